use std::fmt::{self, Display};
use std::str::FromStr;

use crate::board::options::read;
use crate::board::{Fault, FaultCode, OptionError, Options, text};

const GREATEST_BOUND: u32 = 1000;

/// A way to search, or one of the classic mistakes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search.
    #[default]
    Bfs,
    /// Breadth-first search from both ends, a whole layer at a time.
    Bidirectional,
    /// Depth-first branch and bound.
    Dfs,
    /// A*, guided by a lower bound on the moves that are left.
    Astar,
    /// A mistake: BFS that remembers only the start. Right answers, exponential work.
    BfsUnmarked,
    /// A mistake: the start's side queues squares with the other side's depth.
    BidirectionalWrongDepth,
    /// A mistake: the sides take turns after one square. It can be one move too long.
    BidirectionalBySquare,
}

const ALGORITHMS: [(Algorithm, &str); 7] = [
    (Algorithm::Bfs, "bfs"),
    (Algorithm::Bidirectional, "bidirectional"),
    (Algorithm::Dfs, "dfs"),
    (Algorithm::Astar, "astar"),
    (Algorithm::BfsUnmarked, "bfs-unmarked"),
    (Algorithm::BidirectionalWrongDepth, "bidirectional-wrong-depth"),
    (Algorithm::BidirectionalBySquare, "bidirectional-by-square"),
];

impl Algorithm {
    /// Whether it is one of the mistakes, whose answer should be shown beside the true one.
    pub fn is_mistake(self) -> bool {
        matches!(
            self,
            Self::BfsUnmarked | Self::BidirectionalWrongDepth | Self::BidirectionalBySquare
        )
    }
}

impl FromStr for Algorithm {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Ok(ALGORITHMS[text::choose(typed, &ALGORITHMS.map(|(_, name)| name))?].0)
    }
}

impl Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(ALGORITHMS[*self as usize].1)
    }
}

/// When breadth-first search ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Stop {
    /// Once the target joins the queue, which compares fairly with bidirectional search.
    #[default]
    Discovered,
    /// Once the target is taken from the queue, as in most contest programs.
    Dequeued,
}

impl FromStr for Stop {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Ok([Self::Discovered, Self::Dequeued][text::choose(typed, &["discovered", "dequeued"])?])
    }
}

/// An algorithm and its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The most moves that depth-first search may use.
    pub bound: u16,
    /// When breadth-first search ends.
    pub stop: Stop,
}

impl Default for Strategy {
    fn default() -> Self {
        Self { algorithm: Algorithm::default(), bound: 6, stop: Stop::default() }
    }
}

impl Options {
    /// The strategy that `algorithm`, `bound` and `stop` describe.
    ///
    /// # Errors
    ///
    /// If one of them is bad. The error names the option and its value.
    pub fn strategy(&self) -> Result<Strategy, OptionError> {
        let usual = Strategy::default();
        Ok(Strategy {
            algorithm: read("algorithm", self.algorithm.as_ref())?.unwrap_or(usual.algorithm),
            bound: read("bound", self.bound.as_ref())?.map_or(usual.bound, |Bound(bound)| bound),
            stop: read("stop", self.stop.as_ref())?.unwrap_or(usual.stop),
        })
    }
}

struct Bound(u16);

impl FromStr for Bound {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        match text::number(&text::tidy(typed)) {
            Some(bound) if bound <= GREATEST_BOUND.into() => Ok(Self(bound as u16)),
            _ => Err(Fault::past(FaultCode::BoundLimit, &typed, &GREATEST_BOUND)),
        }
    }
}
