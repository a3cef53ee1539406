use super::Distances;
use crate::board::{Problem, Side, Square};

/// The least cost that is left from each square to the target, found a slice at a time.
#[derive(Clone, Debug)]
pub(crate) struct Remaining {
    problem: Problem,
    backwards: Distances,
}

impl Remaining {
    pub(crate) fn new(problem: &Problem) -> Self {
        let backwards = Distances::in_costs(problem.board(), problem.target(), Side::Target);
        Self { problem: problem.clone(), backwards }
    }

    /// Does about `budget` squares of work, and says whether it is finished.
    pub(crate) fn advance(&mut self, budget: u32) -> bool {
        self.backwards.advance(budget)
    }

    /// `None` until it is known, and where there is no way.
    pub(crate) fn get(&self, square: Square) -> Option<u32> {
        // Walking backwards pays for `square` and not for the target. The piece does the opposite.
        let board = self.problem.board();
        Some(self.backwards.get(square)? + board.cost(self.problem.target()) - board.cost(square))
    }
}
