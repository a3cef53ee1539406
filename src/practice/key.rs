//! The answers that a worksheet's key prints.

use super::frontier::Queued;
use super::{Practice, Task};
use crate::board::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    /// Every layer up to the target's, each sorted by file and then rank.
    pub(crate) layers: Vec<Vec<Square>>,
    /// In `queue` and `priority`, one order in which squares may be taken, ending with the target.
    pub(crate) taken: Vec<Queued>,
    /// The squares that are waiting then, in the order of the queue.
    pub(crate) waiting: Vec<Queued>,
    /// A cheapest route, or the path that the task's search finds.
    pub(crate) route: Vec<Square>,
}

impl Practice {
    /// The key to a task that has not been begun.
    pub(crate) fn key(mut self) -> Key {
        let mut taken: Vec<_> = self.queued(self.problem.start()).into_iter().collect();
        while !self.is_done()
            && let Some((_, square)) = self.next_move()
        {
            taken.extend(self.queued(square));
            self.accept(square);
        }
        let route = if self.task == Task::Route { self.picked.clone() } else { self.found_path() };
        let last_layer = self.layers.depth(self.problem.target()).unwrap_or(0);
        let mut layers = vec![Vec::new(); last_layer as usize + 1];
        for found in self.layers.discovered().iter().filter(|found| found.depth <= last_layer) {
            layers[found.depth as usize].push(found.square);
        }
        for layer in &mut layers {
            layer.sort_unstable();
        }
        Key { layers, taken, waiting: self.waiting(), route }
    }
}
