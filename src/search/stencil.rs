use super::grid::TILE_SIDE;
use crate::board::{Piece, Square};

/// A piece's moves, each worked out in advance as one addition.
#[derive(Clone, Debug)]
pub(super) struct Stencil {
    /// To add to a square whose rank is written above its file.
    on_board: [u32; Self::MOST_MOVES],
    /// To add to a place in a tile.
    pub(super) in_tile: [u16; Self::MOST_MOVES],
    pub(super) count: usize,
    /// The most files or ranks that one move crosses.
    pub(super) reach: u16,
}

impl Stencil {
    pub(super) const MOST_MOVES: usize = u32::BITS as usize;

    pub(super) fn new(piece: &Piece) -> Self {
        let (mut on_board, mut in_tile) = ([0; Self::MOST_MOVES], [0; Self::MOST_MOVES]);
        let moves = piece.moves();
        for index in 0..moves.len() {
            let (file, rank) = (i32::from(moves[index].file), i32::from(moves[index].rank));
            on_board[index] = ((rank << 16) + file) as u32;
            in_tile[index] = (rank * TILE_SIDE as i32 + file) as u16;
        }
        Self { on_board, in_tile, count: moves.len(), reach: piece.reach() }
    }

    /// One bit for each move.
    #[inline]
    pub(super) fn all_moves(&self) -> u32 {
        u32::MAX >> (Self::MOST_MOVES - self.count)
    }

    /// Where move number `index` lands, which must be on the board.
    #[inline(always)]
    pub(super) fn landing(&self, from: Square, index: usize) -> Square {
        let here = u32::from(from.rank) << 16 | u32::from(from.file);
        let there = here.wrapping_add(self.on_board[index]);
        Square::new(there as u16, (there >> 16) as u16)
    }
}
