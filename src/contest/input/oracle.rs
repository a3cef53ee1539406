use std::sync::Arc;

use crate::board::{Board, Problem, Square};
use crate::contest::Pair;
use crate::solve::{Solver, solve};

/// How many pairs of squares the 8×8 board has.
const PAIRS: usize = 64 * 64;

/// The place of a pair among those from `a1 a1` to `h8 h8`.
#[inline]
fn place_on_8_by_8([start, target]: Pair) -> Option<usize> {
    let index = |square: Square| usize::from(square.file) * 8 + usize::from(square.rank);
    let is_within = start.file | start.rank | target.file | target.rank < 8;
    is_within.then(|| index(start) * 64 + index(target))
}

/// A board and its true answers, kept for as long as the cases stay on that board.
#[derive(Clone)]
pub(crate) struct Oracle {
    pub(crate) board: Arc<Board>,
    solver: Option<Solver>,
    /// The answers so far within a1 to h8, where a long input must repeat itself. 0 is unknown.
    known: Box<[u8; PAIRS]>,
}

impl Oracle {
    pub(crate) fn new(board: Board) -> Self {
        Self { board: Arc::new(board), solver: None, known: Box::new([0; PAIRS]) }
    }

    /// The least cost, or `None` if there is no way.
    #[inline]
    pub(crate) fn answer(&mut self, pair: Pair) -> Option<u32> {
        let place = place_on_8_by_8(pair);
        match place.map(|place| self.known[place]) {
            Some(answer @ 1..) => Some(answer.into()),
            _ => self.solve(pair, place),
        }
    }

    #[inline(never)]
    fn solve(&mut self, [start, target]: Pair, place: Option<usize>) -> Option<u32> {
        let board = &*self.board;
        let answer = if board.is_blocked(target) {
            None
        } else if board.has_costs() {
            solve(&Problem::new(board.clone(), start, target).ok()?).cost(board)
        } else {
            self.solver.get_or_insert_with(|| Solver::new(board)).distance(start, target)
        }?;
        if let Some(place) = place {
            self.known[place] = answer.try_into().unwrap_or_default();
        }
        Some(answer)
    }
}
