//! The knight on a board of up to 8×8, where any set of squares is one word.
//!
//! ```text
//! rank 8   56 57 58 59 60 61 62 63
//!           ⋮                    ⋮
//! rank 2    8  9 10 11 12 13 14 15
//! rank 1    0  1  2  3  4  5  6  7
//!           a  b  c  d  e  f  g  h
//! ```
//!
//! A shift by 1 moves every square one file, and a shift by 8 one rank.

use super::{free_run, moves_like_a_knight};
use crate::board::{Board, Square};

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILES_AB: u64 = FILE_A * 0b11;

/// The free squares of a small board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bitboard(u64);

impl Bitboard {
    pub(super) fn new(board: &Board) -> Option<Self> {
        let size = board.size();
        if size.files().max(size.ranks()) > 8 || !moves_like_a_knight(board) {
            return None;
        }
        let mut free = 0;
        for rank in 0..size.ranks() {
            free |= free_run(board, Square::new(0, rank)) << (8 * rank);
        }
        Some(Self(free))
    }

    /// The fewest moves, if both squares are free and a path joins them.
    #[inline]
    pub(super) fn distance(self, from: Square, to: Square) -> Option<u32> {
        let (mut layer, target) = (self.bit(from), self.bit(to));
        let mut undiscovered = self.0;
        let mut depth = 0;
        while layer & target == 0 {
            undiscovered ^= layer;
            layer = spread(layer) & undiscovered;
            depth += 1;
            if layer == 0 {
                return None;
            }
        }
        Some(depth)
    }

    /// The distances from `from` to every square.
    pub(super) fn field(self, from: Square) -> SmallField {
        let mut field = SmallField { marks: [0; 64], farthest: 0, reached: 0 };
        let (mut layer, mut undiscovered, mut depth) = (self.bit(from), self.0, 0);
        while layer != 0 {
            let mut rest = layer;
            while rest != 0 {
                field.marks[rest.trailing_zeros() as usize] = depth + 1;
                rest &= rest - 1;
            }
            field.farthest = depth.into();
            undiscovered ^= layer;
            layer = spread(layer) & undiscovered;
            depth += 1;
        }
        field.reached = (self.0 ^ undiscovered).count_ones();
        field
    }

    /// The bit of `square`, or 0 unless it is free.
    #[inline]
    fn bit(self, square: Square) -> u64 {
        place(square).map_or(0, |place| self.0 & 1 << place)
    }
}

/// A finished distance field of a small board.
#[derive(Clone, Debug)]
pub(super) struct SmallField {
    /// Each square's distance plus 1, or 0 if there is no path.
    marks: [u8; 64],
    pub(super) farthest: u32,
    pub(super) reached: u32,
}

impl SmallField {
    #[inline]
    pub(super) fn get(&self, square: Square) -> Option<u32> {
        u32::from(self.marks[place(square)?]).checked_sub(1)
    }
}

#[inline]
fn place(Square { file, rank }: Square) -> Option<usize> {
    (file < 8 && rank < 8).then(|| usize::from(rank) * 8 + usize::from(file))
}

/// The squares one move from any of `squares`. The masks keep a shift from wrapping round an edge.
#[inline]
fn spread(squares: u64) -> u64 {
    let one_file = (squares << 1 & !FILE_A) | (squares & !FILE_A) >> 1;
    let two_files = (squares << 2 & !FILES_AB) | (squares & !FILES_AB) >> 2;
    one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8
}
