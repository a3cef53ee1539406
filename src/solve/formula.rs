//! The knight's and the king's distances on an open board, without a search.

use super::moves_like_a_knight;
use crate::board::{Board, Size, Square};

/// On a narrower board the edges force detours.
const NARROWEST: u16 = 5;

/// The knight's closed form, for a board on which it holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Formula(Size);

impl Formula {
    pub(super) fn new(board: &Board) -> Option<Self> {
        let size = board.size();
        let is_wide = size.files().min(size.ranks()) >= NARROWEST;
        (is_wide && board.walls().is_none() && moves_like_a_knight(board)).then_some(Self(size))
    }

    /// The fewest moves, unless a square is off the board.
    #[inline]
    pub(super) fn distance(self, from: Square, to: Square) -> Option<u32> {
        if !(self.0.contains(from) && self.0.contains(to)) {
            return None;
        }
        let (files, ranks) = apart(from, to);
        let is_near = files + ranks <= 4;
        Some(lower_bound(files, ranks) + if is_near { self.detour(from, to) } else { 0 })
    }

    /// How many moves more than the lower bound it takes. Only near squares take any.
    #[inline(never)]
    fn detour(self, from: Square, to: Square) -> u32 {
        match apart(from, to) {
            (0, 1) | (1, 0) | (2, 2) => 2,
            // Both two-move paths would leave the board.
            (1, 1) if self.is_corner(from) || self.is_corner(to) => 2,
            _ => 0,
        }
    }

    /// The greatest distance from `from`, which is on the board.
    pub(super) fn farthest(self, from: Square) -> u32 {
        let corner = self.0.far_corner();
        let files = u32::from(from.file.max(corner.file - from.file));
        let ranks = u32::from(from.rank.max(corner.rank - from.rank));
        // A square beside the farthest corner has the other colour, so it can be one move farther.
        let beside = lower_bound(files - 1, ranks).max(lower_bound(files, ranks - 1));
        // Some square is two along a diagonal, which takes four moves.
        lower_bound(files, ranks).max(beside).max(4)
    }

    fn is_corner(self, square: Square) -> bool {
        let corner = self.0.far_corner();
        (square.file == 0 || square.file == corner.file)
            && (square.rank == 0 || square.rank == corner.rank)
    }
}

/// The king crosses a file and a rank with each move, and no edge is ever in its way.
#[derive(Clone, Copy, Debug)]
pub(super) struct KingFormula(Size);

impl KingFormula {
    pub(super) fn new(board: &Board) -> Option<Self> {
        let is_king = board.piece().reach() == 1 && board.piece().moves().len() == 8;
        (is_king && board.walls().is_none()).then_some(Self(board.size()))
    }

    /// The fewest moves, unless a square is off the board.
    #[inline]
    pub(super) fn distance(self, from: Square, to: Square) -> Option<u32> {
        let (files, ranks) = apart(from, to);
        (self.0.contains(from) && self.0.contains(to)).then_some(files.max(ranks))
    }
}

/// How many files and ranks lie between two squares.
#[inline]
pub(super) fn apart(from: Square, to: Square) -> (u32, u32) {
    let gap = |one: u16, other: u16| (i32::from(one) - i32::from(other)).unsigned_abs();
    (gap(from.file, to.file), gap(from.rank, to.rank))
}

/// A knight needs at least this many moves to cross so many files and ranks, on any board.
///
/// Each move changes colour, so the count is `both` less an even number. That number is limited
/// because a move covers at most 3 along both axes, and at most 2 along the longer.
#[inline]
pub(super) fn lower_bound(files: u32, ranks: u32) -> u32 {
    let (shorter, both) = (files.min(ranks), files + ranks);
    both - 2 * (both / 3).min((both + shorter) / 4)
}
