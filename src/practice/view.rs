//! What the learner may see. Nothing here gives an answer away unless a hint was asked for.

use super::{Hint, Practice, Tally, Task};
use crate::board::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    /// The start, and then the accepted squares in order. A route may repeat a square.
    pub(crate) picked: Vec<Cell>,
    /// In `queue`, the squares that are waiting. Their order, layers and parents are the question,
    /// so they are bare squares, rank by rank.
    pub(crate) waiting: Vec<Square>,
    /// The squares that the next pick must be one move from. None in `queue`.
    pub(crate) sources: Vec<Square>,
    /// The layer being picked, or at the end the target's. For a route, the moves made.
    pub(crate) layer: u32,
    /// How many squares of that layer are picked, and how many it has. Both are 0 for a route.
    pub(crate) progress: [u32; 2],
    pub(crate) hint: Option<Hint>,
    pub(crate) tally: Tally,
    pub(crate) can_undo: bool,
    pub(crate) is_done: bool,
    /// Only for a finished route.
    pub(crate) review: Option<Review>,
}

/// A square that has been picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) square: Square,
    /// For a route, the number of the move that landed on it.
    pub(crate) layer: u32,
    /// The square that it was reached from. The start has none.
    pub(crate) parent: Option<Square>,
    /// Whether it belongs to the layer that `layers` is filling. The others are visited.
    pub(crate) is_frontier: bool,
}

/// A finished route beside the best there is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    pub(crate) moves: u32,
    pub(crate) fewest: u32,
    /// A shortest path that follows the learner's for as long as one can.
    pub(crate) shortest: Vec<Square>,
    /// The number, from 1, of the first move that did not bring the target nearer.
    pub(crate) wasted: Option<u32>,
}

impl Practice {
    pub(crate) fn view(&self) -> View {
        let (layer, is_done) = (self.layer(), self.is_done());
        let mut view = View {
            picked: Vec::new(),
            waiting: Vec::new(),
            sources: self.sources(),
            layer,
            progress: [0, 0],
            hint: self.hint_given(),
            tally: self.tally,
            can_undo: !self.history.is_empty(),
            is_done,
            review: (is_done && self.task == Task::Route).then(|| self.review()),
        };
        let search = if self.task == Task::Queue { &self.referee } else { &self.solution };
        let mut previous = None;
        for (moves, &square) in self.picked.iter().enumerate() {
            let mut cell =
                Cell { square, layer: moves as u32, parent: previous, is_frontier: false };
            if self.task != Task::Route {
                cell.layer = search.depth(square).unwrap_or(0);
                cell.parent = search.parent(square);
                cell.is_frontier = self.task == Task::Layers && cell.layer == layer;
                view.progress[0] += u32::from(cell.layer == layer);
            }
            view.picked.push(cell);
            previous = Some(square);
        }
        if self.task != Task::Route {
            for square in self.problem.board().size().squares() {
                view.progress[1] += u32::from(self.solution.depth(square) == Some(layer));
                let is_queued = self.referee.discovery(square).is_some_and(|found| !found.is_taken);
                if self.task == Task::Queue && is_queued && square != self.last_picked() {
                    view.waiting.push(square);
                }
            }
        }
        view
    }

    fn review(&self) -> Review {
        let fewest = self.solution.depth(self.problem.start()).unwrap_or(0);
        let (mut shortest, mut wasted) = (Vec::new(), None);
        for (moves, &square) in self.picked.iter().enumerate() {
            if self.solution.depth(square).map(|left| left + moves as u32) != Some(fewest) {
                wasted = Some(moves as u32);
                break;
            }
            shortest.push(square);
        }
        while let Some(next) = shortest.last().and_then(|&last| self.solution.parent(last)) {
            shortest.push(next);
        }
        Review { moves: self.layer(), fewest, shortest, wasted }
    }
}
