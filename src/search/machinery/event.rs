use std::fmt::{self, Display};

use crate::board::{Hop, Obstacle, Side, Square, Status};

/// One small thing that a search did.
///
/// For an algorithm that [uses costs](crate::Algorithm::uses_costs), `depth` is the cost so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case"),
    tsify(missing_as_null)
)]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
#[non_exhaustive]
pub enum Event {
    /// `square` was taken from a queue, and its moves come next.
    Expand { side: Side, square: Square, depth: u32 },
    /// A move `from` the current square reached `square`, which joined a queue.
    Discover { side: Side, from: Square, square: Square, depth: u32 },
    /// A move `from` the current square to `square` was not taken.
    Skip { side: Side, from: Square, square: Square, reason: SkipReason },
    /// One side reached, at `depth`, a square that the other had discovered: `moves` in all.
    Meet { side: Side, from: Square, square: Square, depth: u32, moves: u32 },
    /// Depth-first search added `square` to its path. Only the start has no `from`, and iterative
    /// deepening begins each round with it.
    Enter { side: Side, from: Option<Square>, square: Square, depth: u32 },
    /// Depth-first search reached the target, `square`, in fewer moves than before.
    Improve { side: Side, square: Square, depth: u32 },
    /// Depth-first search turned back from `square`.
    Leave { side: Side, square: Square, depth: u32 },
    /// The search ended. This is always the last event.
    Done { status: Status, moves: Option<u32> },
}

/// Why a move was not taken, in the order tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum SkipReason {
    /// The horse's leg is blocked.
    Leg,
    /// The square is blocked.
    Blocked,
    /// The square has been discovered already.
    Discovered,
    /// The square is on depth-first search's current path.
    OnPath,
}

impl Display for SkipReason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(["leg", "blocked", "discovered", "on-path"][*self as usize])
    }
}

impl From<Obstacle> for SkipReason {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Leg => Self::Leg,
            Obstacle::Blocked => Self::Blocked,
        }
    }
}

impl Event {
    #[inline]
    pub(in crate::search) fn skip(side: Side, hop: Hop, reason: impl Into<SkipReason>) -> Self {
        Self::Skip { side, from: hop.from, square: hop.to, reason: reason.into() }
    }

    #[inline]
    pub(in crate::search) fn discover(side: Side, hop: Hop, depth: u32) -> Self {
        Self::Discover { side, from: hop.from, square: hop.to, depth }
    }
}
