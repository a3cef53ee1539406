use super::Format;
use super::all_pairs::{PAIRS, place_among_cases};
use crate::board::{Board, Problem, Square};
use crate::solve::Solver;

/// A board and its solver, kept for as long as the cases stay on that board.
pub(super) struct Ground {
    pub(super) board: Board,
    solver: Option<Solver>,
    /// The answers so far within a1 to h8, where a long input must repeat itself. 0 is unknown.
    known: Box<[u8; PAIRS]>,
}

impl Ground {
    pub(super) fn new(board: Board) -> Self {
        Self { board, solver: None, known: Box::new([0; PAIRS]) }
    }

    #[inline]
    fn distance(&mut self, start: Square, target: Square) -> Option<u32> {
        let place = place_among_cases(start, target);
        match place.map(|place| self.known[place]) {
            Some(moves @ 1..) => Some(moves.into()),
            _ => self.solve(start, target, place),
        }
    }

    #[inline(never)]
    fn solve(&mut self, start: Square, target: Square, place: Option<usize>) -> Option<u32> {
        if self.board.is_blocked(target) {
            return None;
        }
        let solver = self.solver.get_or_insert_with(|| Solver::new(&self.board));
        let moves = solver.distance(start, target)?;
        if let Some(place) = place {
            self.known[place] = moves.try_into().unwrap_or_default();
        }
        Some(moves)
    }
}

/// One question of the input. Its start is a free square of its board, and so is its target,
/// unless a map left that to be its top-left square.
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
        self.ground.distance(self.start, self.target)
    }

    /// The same question, for a search to work on, or `None` if the target is blocked.
    pub fn problem(&self) -> Option<Problem> {
        Problem::new(self.board().clone(), self.start, self.target).ok()
    }
}
