//! Which moves are legal, and what they cost: squares, pieces, walls and the board that joins them.

mod blocked;
mod costs;
mod fault;
mod maze;
mod moves;
mod outcome;
mod pattern;
mod piece;
mod problem;
mod rectangle;
pub(crate) mod scatter;
mod size;
mod square;
mod step;
mod walls;

use std::sync::Arc;

pub use blocked::Blocked;
pub(crate) use blocked::{Item, Painter};
pub use costs::Costs;
pub(crate) use costs::{CostItem, GREATEST_COST};
#[cfg(feature = "judge")]
pub(crate) use fault::excerpt;
pub use fault::{Fault, FaultCode, OptionError};
pub(crate) use moves::{Hop, Moves, Obstacle};
pub use outcome::{Outcome, Status};
pub(crate) use pattern::Pattern;
pub use piece::Piece;
pub(crate) use piece::{LONGEST_OFFSET, MOST_MOVES};
pub use problem::{Problem, Side};
pub(crate) use rectangle::{Patch, Rectangle};
pub use size::Size;
pub use square::Square;
pub use step::Move;
pub(crate) use walls::Walls;

/// A rectangle of squares, some of them blocked or costly, and the piece that moves on it.
///
/// The default is the open 8×8 board with a knight. Clones share their squares.
#[derive(Clone, Debug, Default)]
pub struct Board {
    size: Size,
    piece: Piece,
    /// `None` when no square is blocked.
    walls: Option<Arc<Walls>>,
    /// Rank by rank from a1. `None` when every square costs 1.
    costs: Option<Arc<[u8]>>,
}

impl Board {
    /// A board with no blocked square.
    pub fn open(size: Size, piece: Piece) -> Self {
        Self { size, piece, walls: None, costs: None }
    }

    /// A board whose `blocked` squares cannot be landed on. Random items and mazes leave
    /// `spared` free.
    ///
    /// # Errors
    ///
    /// If an item lies off the board, or the list paints more than 2²⁶ squares in all.
    pub fn new(
        size: Size,
        piece: Piece,
        blocked: &Blocked,
        spared: &[Square],
    ) -> Result<Self, Fault> {
        let walls = Painter::default().paint(size, blocked, spared)?;
        Ok(Self::with_walls(piece, walls))
    }

    pub(crate) fn with_walls(piece: Piece, walls: Walls) -> Self {
        Self { size: walls.size(), piece, walls: walls.any().then(|| Arc::new(walls)), costs: None }
    }

    /// The board for a piece that lacks `step`, unless that would leave it no move.
    #[cfg(feature = "judge")]
    pub(crate) fn without_move(&self, step: Move) -> Option<Self> {
        Some(Self { piece: self.piece.without(step)?, ..self.clone() })
    }

    /// How many files and ranks it has.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The piece that moves on it.
    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    pub(crate) fn walls(&self) -> Option<&Walls> {
        self.walls.as_deref()
    }

    /// Whether `square` is on the board and blocked.
    #[inline]
    pub fn is_blocked(&self, square: Square) -> bool {
        self.walls().is_some_and(|walls| walls.contains(square))
    }

    /// Checks that the piece can stand on `square`.
    ///
    /// # Errors
    ///
    /// If the square is off the board or blocked.
    pub fn check(&self, square: Square) -> Result<(), Fault> {
        if self.is_blocked(square) {
            return Err(Fault::new(FaultCode::Blocked, square));
        }
        self.size.check(square)
    }

    /// The squares one legal move from `square`, in the order they are tried.
    ///
    /// ```
    /// # use knight_moves::Board;
    /// let board = Board::default();
    /// let names: Vec<_> = board.destinations("a1".parse()?).map(|to| to.to_string()).collect();
    /// assert_eq!(names, ["b3", "c2"]);
    /// # Ok::<(), knight_moves::Fault>(())
    /// ```
    pub fn destinations(&self, square: Square) -> impl Iterator<Item = Square> {
        self.neighbours(square, Side::Start)
    }

    /// Like [`Self::destinations`], but the target's side walks the moves backwards.
    pub(crate) fn neighbours(&self, square: Square, side: Side) -> impl Iterator<Item = Square> {
        let mut moves = Moves::new(self, square, side);
        std::iter::from_fn(move || moves.next(self))
            .filter(|hop| hop.obstacle.is_none())
            .map(|hop| hop.to)
    }
}
