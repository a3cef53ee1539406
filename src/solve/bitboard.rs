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

pub(super) const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILES_AB: u64 = FILE_A * 0b11;

/// The free squares of a small board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bitboard(u64);

impl Bitboard {
    pub(super) fn new(board: &Board) -> Option<Self> {
        if moves_like_a_knight(board) { free_squares(board).map(Self) } else { None }
    }

    /// The fewest moves, if both squares are free and a path joins them.
    #[inline]
    pub(super) fn distance(self, from: Square, to: Square) -> Option<u32> {
        let (mut layer, target) = (bit(from) & self.0, bit(to) & self.0);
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
        let (mut files, mut mark) = ([0; 8], 0);
        let (mut layer, mut undiscovered) = (bit(from) & self.0, self.0);
        while layer != 0 {
            mark += 1;
            // Each square of file a has a byte to itself, so one product writes a file's marks.
            for (file, marks) in files.iter_mut().enumerate() {
                *marks |= (layer >> file & FILE_A) * mark;
            }
            undiscovered ^= layer;
            layer = spread(layer) & undiscovered;
        }
        SmallField {
            marks: files.map(u64::to_le_bytes),
            farthest: (mark as u32).saturating_sub(1),
            reached: (self.0 ^ undiscovered).count_ones(),
        }
    }
}

/// A finished distance field of a small board.
#[derive(Clone, Debug)]
pub(super) struct SmallField {
    /// By file and then rank: each square's distance plus 1, or 0 if there is no path.
    marks: [[u8; 8]; 8],
    pub(super) farthest: u32,
    pub(super) reached: u32,
}

impl SmallField {
    #[inline]
    pub(super) fn get(&self, square: Square) -> Option<u32> {
        let mark = self.marks.get(usize::from(square.file))?.get(usize::from(square.rank))?;
        u32::from(*mark).checked_sub(1)
    }
}

/// The squares that are not blocked, unless the board is too large for one word.
pub(super) fn free_squares(board: &Board) -> Option<u64> {
    let size = board.size();
    if size.files().max(size.ranks()) > 8 {
        return None;
    }
    let mut free = 0;
    for rank in 0..size.ranks() {
        free |= free_run(board, Square::new(0, rank)) << (8 * rank);
    }
    Some(free)
}

/// The bit of a square, or 0 if it lies beyond h8.
#[inline]
pub(super) fn bit(Square { file, rank }: Square) -> u64 {
    if file < 8 && rank < 8 { 1 << (rank * 8 + file) } else { 0 }
}

/// The squares one move from any of `squares`. The masks keep a shift from wrapping round an edge.
#[inline]
fn spread(squares: u64) -> u64 {
    let one_file = (squares << 1 & !FILE_A) | (squares & !FILE_A) >> 1;
    let two_files = (squares << 2 & !FILES_AB) | (squares & !FILES_AB) >> 2;
    one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8
}
