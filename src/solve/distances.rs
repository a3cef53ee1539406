use super::flood::Flood;
use crate::board::{Board, Side, Square};

/// The fewest moves from one square to every other, found a slice at a time.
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
pub struct Distances(Flood);

impl Distances {
    /// A field that knows only `from`. If that is blocked or off the board, it reaches nothing.
    pub fn new(board: &Board, from: Square) -> Self {
        let mut flood = Flood::new(board, Side::Start);
        if board.size().contains(from) && !board.is_blocked(from) {
            flood.begin(from);
        }
        Self(flood)
    }

    /// Does about `budget` squares of work, and says whether the field is finished.
    /// `u32::MAX` finishes it.
    pub fn advance(&mut self, budget: u32) -> bool {
        self.0.advance(budget)
    }

    /// The fewest moves to `square`, if it has been discovered. It never changes afterwards.
    #[inline]
    pub fn get(&self, square: Square) -> Option<u32> {
        self.0.get(square)
    }

    /// The greatest distance so far.
    pub fn farthest(&self) -> u32 {
        self.0.farthest
    }

    /// How many squares have a distance so far, the start included.
    pub fn reached(&self) -> u32 {
        self.0.reached
    }
}
