use super::bitboard::Bitboard;
use super::field::Field;
use super::formula::Formula;
use super::meeting::Meeting;
use super::{descend, moves_like_a_knight};
use crate::board::{Board, Outcome, Problem, Side, Square, Status};

/// Some shortest path, or `Unreachable`.
pub fn solve(problem: &Problem) -> Outcome {
    let (board, start, target) = (problem.board(), problem.start(), problem.target());
    let downhill = |to_target: &dyn Fn(Square) -> Option<u32>| {
        let mut path = vec![start];
        descend(board, &mut path, to_target(start)?, &|at, depth| to_target(at) == Some(depth));
        Some(path)
    };
    let path = if let Some(formula) = Formula::new(board) {
        downhill(&|square| formula.distance(square, target))
    } else if moves_like_a_knight(board) {
        Meeting::new(board).path(start, target)
    } else {
        let mut field = Field::new(board, Side::Target);
        field.distance(target, start);
        downhill(&|square| field.depths.get(square))
    };
    path.map_or(Outcome::without_path(Status::Unreachable), Outcome::found)
}

/// Answers many questions about one board, and keeps its memory between them.
///
/// ```
/// # use knight_moves::{Board, Solver};
/// let mut solver = Solver::new(&Board::default());
/// assert_eq!(solver.distance("a1".parse()?, "h8".parse()?), Some(6));
/// assert_eq!(solver.distance("a1".parse()?, "h9".parse()?), None);
/// # Ok::<(), knight_moves::Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver(Method);

#[derive(Clone, Debug)]
enum Method {
    Formula(Formula),
    Small(Bitboard),
    Tiles(Box<Meeting>),
    Squares(Box<Field>),
}

impl Solver {
    /// A solver for `board`.
    pub fn new(board: &Board) -> Self {
        Self(if let Some(formula) = Formula::new(board) {
            Method::Formula(formula)
        } else if let Some(bitboard) = Bitboard::new(board) {
            Method::Small(bitboard)
        } else if moves_like_a_knight(board) {
            Method::Tiles(Box::new(Meeting::new(board)))
        } else {
            Method::Squares(Box::new(Field::new(board, Side::Start)))
        })
    }

    /// The fewest moves. `None` if there is no path, or a square is blocked or off the board.
    #[inline]
    pub fn distance(&mut self, from: Square, to: Square) -> Option<u32> {
        match &mut self.0 {
            Method::Formula(formula) => formula.distance(from, to),
            Method::Small(bitboard) => bitboard.distance(from, to),
            Method::Tiles(meeting) => meeting.distance(from, to),
            Method::Squares(field) => field.distance(from, to),
        }
    }
}
