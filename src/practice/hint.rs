//! Help that first nudges and then shows.

use super::{EntryKind, Practice, Step, Task};
use crate::board::Square;

/// Help with the next pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// The square to look from: a right pick is one move from it.
    pub(crate) from: Square,
    /// How many right picks are one move from `from`. For a route, the least cost that is left, or
    /// 0 if one-way moves have led where the target cannot be reached. In `priority`, the least.
    pub(crate) count: u32,
    /// A right pick, once a second hint is asked for.
    pub(crate) square: Option<Square>,
}

impl Practice {
    /// Asks for more help, which the [view](Self::view) has until a square is accepted. Asking
    /// when there is no more costs nothing, and shows the last again.
    pub(crate) fn hint(&mut self) {
        let most = if self.next_move().is_some() { 2 } else { 1 };
        let is_new = !self.is_done() && self.help < most;
        if is_new || self.mistake.is_some() {
            self.begin(Step::Hint);
        }
        if is_new {
            self.help += 1;
            self.note(EntryKind::Hint, None);
        }
    }

    pub(super) fn hint_given(&self) -> Option<Hint> {
        if self.help == 0 {
            return None;
        }
        let Some((from, square)) = self.next_move() else {
            return Some(Hint { from: self.last_picked(), count: 0, square: None });
        };
        let count = match self.task {
            Task::Route => self.cost_left(from)?,
            Task::Priority => self.layer(),
            Task::Layers | Task::Queue => {
                let moves = self.problem.board().destinations(from);
                moves.filter(|&to| self.judge(to).is_ok()).count() as u32
            }
        };
        Some(Hint { from, count, square: (self.help > 1).then_some(square) })
    }

    /// A right pick, after the square that it is one move from.
    pub(super) fn next_move(&self) -> Option<(Square, Square)> {
        let here = self.last_picked();
        match self.task {
            Task::Route => Some((here, self.ways.entry(here)?.parent?)),
            Task::Priority => {
                self.frontier.first().and_then(|next| Some((next.parent?, next.square)))
            }
            Task::Queue => self.referee.first_waiting().map(|next| (next.parent, next.square)),
            Task::Layers => {
                let layer = self.layer();
                let members = self.layers.discovered().iter().filter(|found| found.depth == layer);
                let missing = members.filter(|found| !self.picked.contains(&found.square));
                // The target ends the task, so it comes last in its layer.
                let next = missing.min_by_key(|found| found.square == self.problem.target());
                next.map(|next| (next.parent, next.square))
            }
        }
    }
}
