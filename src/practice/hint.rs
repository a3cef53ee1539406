//! Help that first nudges and then shows.

use super::{Practice, Task};
use crate::board::Square;

/// Help with the next pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// The square to look from: a right pick is one move from it.
    pub(crate) from: Square,
    /// How many right picks are one move from `from`. For a route, the fewest moves that are left,
    /// or 0 if one-way moves have led where the target cannot be reached.
    pub(crate) count: u32,
    /// A right pick, once a second hint is asked for.
    pub(crate) square: Option<Square>,
}

impl Practice {
    /// Asks for more help, which the [view](Self::view) has until the next step.
    pub(crate) fn hint(&mut self) {
        let most = if self.next_move().is_some() { 2 } else { 1 };
        if !self.is_done() && self.help < most {
            self.help += 1;
            self.tally.hints += 1;
        }
    }

    pub(super) fn hint_given(&self) -> Option<Hint> {
        if self.help == 0 {
            return None;
        }
        let Some((from, square)) = self.next_move() else {
            return Some(Hint { from: self.last_picked(), count: 0, square: None });
        };
        let count = if self.task == Task::Route {
            self.solution.depth(from)?
        } else {
            let moves = self.problem.board().destinations(from);
            moves.filter(|&to| self.judge(to).is_ok()).count() as u32
        };
        Some(Hint { from, count, square: (self.help > 1).then_some(square) })
    }

    /// A right pick, after the square that it is one move from.
    pub(super) fn next_move(&self) -> Option<(Square, Square)> {
        let next = match self.task {
            Task::Route => {
                return Some((self.last_picked(), self.solution.parent(self.last_picked())?));
            }
            Task::Queue => self.referee.first_waiting(),
            Task::Layers => {
                let (layer, mut target) = (self.layer(), None);
                for found in self.solution.discovered() {
                    // The target ends the task, so it comes last in its layer.
                    if found.depth == layer && found.square == self.problem.target() {
                        target = Some(*found);
                    } else if found.depth == layer && !self.picked.contains(&found.square) {
                        return Some((found.parent, found.square));
                    }
                }
                target
            }
        };
        next.map(|found| (found.parent, found.square))
    }
}
