//! Whether a pick is right, and what can truly be said of a wrong one.

use super::{Practice, Task};
use crate::board::{Moves, Obstacle, Side, Square};
use crate::referee::{Referee, Refusal};

/// Why a pick is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub(crate) enum Reason {
    NotAMove,
    Blocked,
    Leg,
    Discovered,
    NotDiscovered,
    Taken,
    TooEarly,
}

/// A wrong pick, with the facts for one sentence about its square. None is a right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub(crate) square: Square,
    pub(crate) reason: Reason,
    /// The square's layer, or in `priority` its priority, if it has been discovered.
    pub(crate) layer: Option<u32>,
    /// The square that discovered it, or the one whose move to it `leg` stops.
    pub(crate) from: Option<Square>,
    /// The blocked square that stops a horse's move.
    pub(crate) leg: Option<Square>,
    /// If it is too early in `queue`: a square taken before `from` whose discoveries still wait.
    pub(crate) ahead: Option<Square>,
}

impl Mistake {
    fn of(square: Square, reason: Reason) -> Self {
        Self { square, reason, layer: None, from: None, leg: None, ahead: None }
    }

    fn about(square: Square, reason: Reason, search: &Referee) -> Self {
        Self {
            layer: search.depth(square),
            from: search.parent(square),
            ..Self::of(square, reason)
        }
    }
}

impl Practice {
    pub(super) fn judge(&self, square: Square) -> Result<(), Mistake> {
        if self.problem.board().is_blocked(square) {
            return Err(Mistake::of(square, Reason::Blocked));
        }
        match self.task {
            Task::Route => self.judge_move(square, &self.sources(), Reason::Leg, Reason::NotAMove),
            Task::Layers if self.picked.contains(&square) => {
                Err(Mistake::about(square, Reason::Discovered, &self.layers))
            }
            Task::Layers => {
                self.judge_move(square, &self.sources(), Reason::NotAMove, Reason::NotAMove)
            }
            Task::Queue => match self.referee.check(square) {
                Ok(()) => Ok(()),
                Err(Refusal::Taken) => Err(Mistake::about(square, Reason::Taken, &self.referee)),
                Err(Refusal::TooEarly) => Err(Mistake {
                    ahead: self.referee.first_waiting().map(|first| first.parent),
                    ..Mistake::about(square, Reason::TooEarly, &self.referee)
                }),
                Err(_) => self.judge_undiscovered(square),
            },
            Task::Priority => {
                let Some(entry) = self.frontier.entry(square) else {
                    return self.judge_undiscovered(square);
                };
                let reason = match self.frontier.is_waiting(square) {
                    true if entry.priority == self.layer() => return Ok(()),
                    true => Reason::TooEarly,
                    false => Reason::Taken,
                };
                let (layer, from) = (Some(entry.priority), entry.parent);
                Err(Mistake { layer, from, ..Mistake::of(square, reason) })
            }
        }
    }

    /// Refuses a square that is not in the queue, and names the horse's leg if that is why.
    fn judge_undiscovered(&self, square: Square) -> Result<(), Mistake> {
        self.judge_move(square, &self.picked, Reason::NotDiscovered, Reason::NotDiscovered)
    }

    /// Accepts a free square that is one legal move from any of `sources`.
    fn judge_move(
        &self,
        square: Square,
        sources: &[Square],
        if_leg: Reason,
        otherwise: Reason,
    ) -> Result<(), Mistake> {
        let (board, mut mistake) = (self.problem.board(), Mistake::of(square, otherwise));
        for &source in sources {
            let mut moves = Moves::new(board, source, Side::Start);
            while let Some(hop) = moves.next(board) {
                if hop.to != square {
                    continue;
                }
                if hop.obstacle != Some(Obstacle::Leg) {
                    return Ok(());
                }
                let leg = source.plus(source.move_to(square).leg());
                mistake =
                    Mistake { from: Some(source), leg: Some(leg), ..Mistake::of(square, if_leg) };
            }
        }
        Err(mistake)
    }

    /// The squares that the next pick must be one move from, where that is not the question.
    pub(super) fn sources(&self) -> Vec<Square> {
        match self.task {
            Task::Route => vec![self.last_picked()],
            Task::Layers => {
                let before = Some(self.layer() - 1);
                self.picked.iter().copied().filter(|&at| self.layers.depth(at) == before).collect()
            }
            Task::Queue | Task::Priority => Vec::new(),
        }
    }
}
