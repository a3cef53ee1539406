//! The answers that a worksheet's key prints.

use crate::board::{Problem, Square};
use crate::referee::Referee;

/// An answer to each of the three tasks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    /// Every layer up to the target's, each sorted by file and then rank.
    pub(crate) layers: Vec<Vec<Square>>,
    /// One order in which BFS may take squares, from the start to the target.
    pub(crate) queue: Vec<Square>,
    /// One shortest path, from the start to the target.
    pub(crate) route: Vec<Square>,
}

impl super::Practice {
    /// The key to this task's problem, whatever the learner has done so far.
    pub(crate) fn key(&self) -> Key {
        Key::new(&self.problem)
    }
}

impl Key {
    fn new(problem: &Problem) -> Self {
        let search = Referee::new(problem.board(), problem.start()).finished();
        let mut route: Vec<_> =
            std::iter::successors(Some(problem.target()), |&at| search.parent(at)).collect();
        route.reverse();
        let (mut layers, mut queue) = (vec![Vec::new(); route.len()], Vec::new());
        for found in search.discovered() {
            if let Some(layer) = layers.get_mut(found.depth as usize) {
                layer.insert(layer.partition_point(|&other| other < found.square), found.square);
            }
            if queue.last() != Some(&problem.target()) {
                queue.push(found.square);
            }
        }
        Self { layers, queue, route }
    }
}
