use super::flood::Flood;
use crate::board::{Board, Outcome, Problem, Side, Square, Status};

/// Some shortest path, or `Unreachable`.
pub fn solve(problem: &Problem) -> Outcome {
    let mut solver = Solver::new(problem.board());
    let Some(moves) = solver.distance(problem.start(), problem.target()) else {
        return Outcome::without_path(Status::Unreachable);
    };
    let mut path = vec![problem.target()];
    for depth in (0..moves).rev() {
        let mut earlier = problem.board().neighbours(path[path.len() - 1], Side::Target);
        path.extend(earlier.find(|&square| solver.flood.get(square) == Some(depth)));
    }
    path.reverse();
    Outcome::found(path)
}

/// Answers many questions about one board, and keeps its memory between them.
#[derive(Clone, Debug)]
pub struct Solver {
    board: Board,
    flood: Flood,
}

impl Solver {
    /// A solver for `board`.
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), flood: Flood::new(board, Side::Start) }
    }

    /// The fewest moves. `None` if there is no path, or a square is blocked or off the board.
    pub fn distance(&mut self, from: Square, to: Square) -> Option<u32> {
        let is_free = |square| self.board.size().contains(square) && !self.board.is_blocked(square);
        if !(is_free(from) && is_free(to)) {
            return None;
        }
        self.flood.begin(from);
        while self.flood.get(to).is_none() && !self.flood.advance(16) {}
        self.flood.get(to)
    }
}
