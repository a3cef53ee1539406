//! The knight's distances on an open board, without a search.

use super::moves_like_a_knight;
use crate::board::{Board, Size, Square};

/// On a narrower board the edges force detours.
const NARROWEST: u16 = 5;

/// The closed form, for a board on which it holds.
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
        let (files, ranks) = (from.file.abs_diff(to.file), from.rank.abs_diff(to.rank));
        if files + ranks <= 4 {
            match (files, ranks) {
                (0, 1) | (1, 0) => return Some(3),
                (2, 2) => return Some(4),
                // Both two-move paths would leave the board.
                (1, 1) if self.is_corner(from) || self.is_corner(to) => return Some(4),
                _ => {}
            }
        }
        Some(lower_bound(files, ranks))
    }

    /// The greatest distance from `from`, which is on the board.
    pub(super) fn farthest(self, from: Square) -> u32 {
        let corner = self.0.far_corner();
        let files = from.file.max(corner.file - from.file);
        let ranks = from.rank.max(corner.rank - from.rank);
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

/// A knight needs at least this many moves to cross so many files and ranks, on any board.
///
/// A move covers at most 2 along one axis and 3 along both, and always changes colour.
#[inline]
#[expect(clippy::manual_div_ceil, reason = "`div_ceil` also computes a remainder")]
pub(super) fn lower_bound(files: u16, ranks: u16) -> u32 {
    let (longer, both) = (u32::from(files.max(ranks)), u32::from(files) + u32::from(ranks));
    let moves = ((longer + 1) / 2).max((both + 2) / 3);
    moves + ((moves ^ both) & 1)
}
