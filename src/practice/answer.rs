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
    pub(crate) reason: Reason,
    /// The square's layer, if it has been discovered.
    pub(crate) layer: Option<u32>,
    /// The square that discovered it, or the one whose move to it `leg` stops.
    pub(crate) from: Option<Square>,
    /// The blocked square that stops a horse's move.
    pub(crate) leg: Option<Square>,
    /// If it is too early: a square taken before `from` whose discoveries are still waiting.
    pub(crate) ahead: Option<Square>,
}

impl Mistake {
    fn of(reason: Reason) -> Self {
        Self { reason, layer: None, from: None, leg: None, ahead: None }
    }

    fn about(square: Square, reason: Reason, search: &Referee) -> Self {
        Self { layer: search.depth(square), from: search.parent(square), ..Self::of(reason) }
    }
}

impl Practice {
    pub(super) fn judge(&self, square: Square) -> Result<(), Mistake> {
        if self.problem.board().is_blocked(square) {
            return Err(Mistake::of(Reason::Blocked));
        }
        match self.task {
            Task::Route => self.judge_move(square, &self.sources(), Reason::Leg, Reason::NotAMove),
            Task::Layers if self.picked.contains(&square) => {
                Err(Mistake::about(square, Reason::Discovered, &self.solution))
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
                Err(_) => {
                    let reason = Reason::NotDiscovered;
                    self.judge_move(square, &self.picked, reason, reason)
                }
            },
        }
    }

    /// Accepts a free square that is one legal move from any of `sources`.
    fn judge_move(
        &self,
        square: Square,
        sources: &[Square],
        if_leg: Reason,
        otherwise: Reason,
    ) -> Result<(), Mistake> {
        let (board, mut mistake) = (self.problem.board(), Mistake::of(otherwise));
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
                mistake = Mistake { from: Some(source), leg: Some(leg), ..Mistake::of(if_leg) };
            }
        }
        Err(mistake)
    }

    /// The squares that the next pick must be one move from. In `queue` that is the question.
    pub(super) fn sources(&self) -> Vec<Square> {
        let (mut sources, layer) = (Vec::new(), self.layer());
        match self.task {
            Task::Route => sources.push(self.last_picked()),
            Task::Layers => {
                for &square in &self.picked {
                    if self.solution.depth(square) == Some(layer - 1) {
                        sources.push(square);
                    }
                }
            }
            Task::Queue => {}
        }
        sources
    }
}
