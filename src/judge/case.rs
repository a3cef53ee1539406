use super::Format;
use crate::board::{Board, Problem, Square};
use crate::solve::Solver;

/// A board and its solver, kept for as long as the cases stay on that board.
pub(super) struct Ground {
    pub(super) board: Board,
    solver: Option<Solver>,
}

impl Ground {
    pub(super) fn new(board: Board) -> Self {
        Self { board, solver: None }
    }
}

/// One question of the input. Both its squares are free squares of its board.
pub struct Case<'a> {
    /// The line it begins on.
    pub line: u64,
    /// How it was written.
    pub format: Format,
    /// Where the piece starts.
    pub start: Square,
    /// Where it must get to.
    pub target: Square,
    pub(super) ground: &'a mut Ground,
}

impl Case<'_> {
    /// The board it is asked on.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.ground.board
    }

    /// The fewest moves, or `None` if there is no way.
    #[inline]
    pub fn distance(&mut self) -> Option<u32> {
        let Ground { board, solver } = self.ground;
        solver.get_or_insert_with(|| Solver::new(board)).distance(self.start, self.target)
    }

    /// The same question, for a search to work on.
    pub fn problem(&self) -> Problem {
        Problem::new(self.board().clone(), self.start, self.target).expect("both squares are free")
    }
}
