use super::bitboard::Bitboard;
use super::cheapest::Cheapest;
use super::downhill;
use super::formula::{Formula, KingFormula};
use super::guide::Guide;
use super::leaps::Leaps;
use super::probe::Finding;
use super::unguided::Unguided;
use crate::board::{Board, Outcome, Problem, Side, Square, Status};

/// Some cheapest path, or `Unreachable`. On a board without costs, that is a shortest path.
pub fn solve(problem: &Problem) -> Outcome {
    let (board, start, target) = (problem.board(), problem.start(), problem.target());
    let path = if board.has_costs() {
        Cheapest::new(board, start, Side::Start).path(target)
    } else {
        shortest_path(board, start, target)
    };
    path.map_or(Outcome::without_path(Status::Unreachable), Outcome::found)
}

fn shortest_path(board: &Board, start: Square, target: Square) -> Option<Vec<Square>> {
    match Solver::new(board).0 {
        Method::Formula(formula) => downhill(board, start, &|at| formula.distance(at, target)),
        Method::King(formula) => downhill(board, start, &|at| formula.distance(at, target)),
        Method::SmallKnight(_) => Unguided::path(board, start, target),
        Method::Small(leaps) => downhill(board, start, &|at| leaps.distance(at, target)),
        Method::Search(searches) => searches.path(start, target),
    }
}

/// Answers many questions about one board, and keeps its memory between them. It counts moves,
/// whatever they cost.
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
    King(KingFormula),
    SmallKnight(Bitboard),
    Small(Leaps),
    Search(Box<Searches>),
}

/// A guided search, and one that takes over where guidance does not help.
#[derive(Clone, Debug)]
struct Searches {
    board: Board,
    guide: Option<Guide>,
    /// Made when it is first needed, because its memory is in proportion to the board.
    unguided: Option<Unguided>,
}

impl Solver {
    /// A solver for `board`.
    pub fn new(board: &Board) -> Self {
        Self(if let Some(formula) = Formula::new(board) {
            Method::Formula(formula)
        } else if let Some(formula) = KingFormula::new(board) {
            Method::King(formula)
        } else if let Some(bitboard) = Bitboard::new(board) {
            Method::SmallKnight(bitboard)
        } else if let Some(leaps) = Leaps::new(board) {
            Method::Small(leaps)
        } else {
            let guide = Guide::new(board);
            Method::Search(Box::new(Searches { board: board.clone(), guide, unguided: None }))
        })
    }

    /// The fewest moves. `None` if there is no path, or a square is blocked or off the board.
    #[inline]
    pub fn distance(&mut self, from: Square, to: Square) -> Option<u32> {
        match &mut self.0 {
            Method::Formula(formula) => formula.distance(from, to),
            Method::King(formula) => formula.distance(from, to),
            Method::SmallKnight(bitboard) => bitboard.distance(from, to),
            Method::Small(leaps) => leaps.distance(from, to),
            Method::Search(searches) => searches.distance(from, to),
        }
    }

    /// The [`Self::distance`], if this `part` of a guided search finds it. Parts are counted in
    /// squares, and must be given in order from 0.
    #[cfg(feature = "judge")]
    #[expect(clippy::option_option, reason = "that there is no way is an answer too")]
    pub(crate) fn try_distance(
        &mut self,
        [from, to]: [Square; 2],
        part: std::ops::Range<u32>,
    ) -> Option<Option<u32>> {
        let Method::Search(searches) = &mut self.0 else { return Some(self.distance(from, to)) };
        match searches.guide.as_mut()?.search_within(&searches.board, [from, to], Some(part)).0 {
            Finding::Moves(moves) => Some(Some(moves)),
            Finding::Unreachable => Some(None),
            Finding::Unknown => None,
        }
    }

    /// How many squares a guided search is worth, at most.
    #[cfg(feature = "judge")]
    pub(crate) fn patience(&self) -> u32 {
        let Method::Search(searches) = &self.0 else { return 0 };
        let longest = searches.board.size().files().max(searches.board.size().ranks());
        searches.guide.as_ref().map_or(0, |guide| guide.patience(&searches.board, longest.into()))
    }
}

impl Searches {
    fn distance(&mut self, from: Square, to: Square) -> Option<u32> {
        let Self { board, guide, unguided } = self;
        match guide.as_mut().map_or(Finding::Unknown, |guide| guide.search(board, from, to).0) {
            Finding::Moves(moves) => Some(moves),
            Finding::Unreachable => None,
            Finding::Unknown => {
                unguided.get_or_insert_with(|| Unguided::new(board)).distance(from, to)
            }
        }
    }

    fn path(self, from: Square, to: Square) -> Option<Vec<Square>> {
        if let Some(mut guide) = self.guide {
            match guide.search(&self.board, from, to) {
                (Finding::Moves(moves), probe) => return Some(probe.path(&self.board, moves)),
                (Finding::Unreachable, _) => return None,
                (Finding::Unknown, _) => {}
            }
        }
        Unguided::path(&self.board, from, to)
    }
}
