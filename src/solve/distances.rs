use super::bitboard::{Bitboard, SmallField};
use super::cheapest::Cheapest;
use super::field::Field;
use super::formula::Formula;
use crate::board::{Board, Side, Square};

/// The fewest moves, or the least cost, from one square to every other, found a slice at a time.
///
/// ```
/// # use knight_moves::{Board, Distances};
/// let mut distances = Distances::new(&Board::default(), "a1".parse()?);
/// while !distances.advance(10) {}
/// assert_eq!(distances.get("b2".parse()?), Some(4));
/// assert_eq!((distances.farthest(), distances.reached()), (6, 64));
/// # Ok::<(), knight_moves::Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct Distances(Method);

#[derive(Clone, Debug)]
enum Method {
    Small(SmallField),
    /// Nothing is stored: each distance is worked out when it is asked for.
    Formula {
        formula: Formula,
        from: Square,
        farthest: u32,
        reached: u32,
    },
    Search(Field),
    Costs(Box<Cheapest>),
}

impl Distances {
    /// The field around `from`. If that is blocked or off the board, it reaches nothing.
    pub fn new(board: &Board, from: Square) -> Self {
        Self::in_moves(board, from, Side::Start)
    }

    /// Like [`Self::new`], but each distance is the least cost, not the fewest moves.
    pub fn by_cost(board: &Board, from: Square) -> Self {
        Self::in_costs(board, from, Side::Start)
    }

    /// The target's side walks the moves backwards, which for a knight are the same moves.
    fn in_moves(board: &Board, from: Square, side: Side) -> Self {
        if let Some(bitboard) = Bitboard::new(board) {
            return Self(Method::Small(bitboard.field(from)));
        }
        if let Some(formula) = Formula::new(board).filter(|_| board.size().contains(from)) {
            let (farthest, reached) = (formula.farthest(from), board.size().area() as u32);
            return Self(Method::Formula { formula, from, farthest, reached });
        }
        let mut field = Field::new(board, side);
        field.begin(from);
        Self(Method::Search(field))
    }

    pub(super) fn in_costs(board: &Board, from: Square, side: Side) -> Self {
        if board.has_costs() {
            Self(Method::Costs(Box::new(Cheapest::new(board, from, side))))
        } else {
            Self::in_moves(board, from, side)
        }
    }

    /// Does about `budget` squares of work, and says whether the field is finished.
    /// `u32::MAX` finishes it. A knight on a small or an open board needs no work at all.
    pub fn advance(&mut self, budget: u32) -> bool {
        match &mut self.0 {
            Method::Small(_) | Method::Formula { .. } => true,
            Method::Search(field) => field.advance(budget),
            Method::Costs(field) => field.advance(budget),
        }
    }

    /// The distance to `square`, if it has been discovered. It never changes afterwards.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call for each pixel costs more than the look-up")]
    pub fn get(&self, square: Square) -> Option<u32> {
        match &self.0 {
            Method::Small(field) => field.get(square),
            Method::Formula { formula, from, .. } => formula.distance(*from, square),
            Method::Search(field) => field.depths.get(square),
            Method::Costs(field) => field.costs.get(square),
        }
    }

    /// The greatest distance so far.
    pub fn farthest(&self) -> u32 {
        match &self.0 {
            Method::Small(field) => field.farthest,
            Method::Formula { farthest, .. } => *farthest,
            Method::Search(field) => field.depths.farthest,
            Method::Costs(field) => field.costs.farthest,
        }
    }

    /// How many squares have a distance so far, the start included.
    pub fn reached(&self) -> u32 {
        match &self.0 {
            Method::Small(field) => field.reached,
            Method::Formula { reached, .. } => *reached,
            Method::Search(field) => field.depths.reached,
            Method::Costs(field) => field.costs.reached,
        }
    }
}
