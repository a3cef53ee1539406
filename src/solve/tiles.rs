//! A large board as tiles of 16 files by 8 ranks, two words each.
//!
//! A knight changes colour on every move, so a layer is all of one colour, and a word holds the
//! 64 squares of one colour in a tile. These are the dark word's bits; the light word has the same
//! numbers on the dots above or below them:
//!
//! ```text
//! rank 8    . 49  . 51  . 53  . 55  . 57  . 59  . 61  . 63
//! rank 7   48  . 50  . 52  . 54  . 56  . 58  . 60  . 62  .
//! rank 6    . 33  . 35  . 37  . 39  . 41  . 43  . 45  . 47
//! rank 5   32  . 34  . 36  . 38  . 40  . 42  . 44  . 46  .
//! rank 4    . 17  . 19  . 21  . 23  . 25  . 27  . 29  . 31
//! rank 3   16  . 18  . 20  . 22  . 24  . 26  . 28  . 30  .
//! rank 2    .  1  .  3  .  5  .  7  .  9  . 11  . 13  . 15
//! rank 1    0  .  2  .  4  .  6  .  8  . 10  . 12  . 14  .
//!           a  b  c  d  e  f  g  h  i  j  k  l  m  n  o  p
//! ```
//!
//! A shift by 1 moves every square one file, and a shift by 16 one pair of ranks.

use super::free_run;
use crate::board::{Board, Size, Square};

pub(super) const TILE_FILES: u16 = 16;
pub(super) const TILE_RANKS: u16 = 8;

const FILE_A: u64 = 0x0001_0001_0001_0001;
const FILES_AB: u64 = FILE_A * 0b11;
/// Files a, c, e…, where the dark square of a pair of ranks is the lower one.
const DARK_IS_LOWER: u64 = 0x5555_5555_5555_5555;

/// Where each square's word is: tiles run left to right, then bottom to top, dark word first.
///
/// An empty border lets a move leave the board unchecked. One column of it serves both sides.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tiling {
    pub(super) size: Size,
    /// From a word to the word of the tile above.
    pub(super) stride: usize,
}

impl Tiling {
    pub(super) fn new(size: Size) -> Self {
        Self { size, stride: 2 * (usize::from(size.files().div_ceil(TILE_FILES)) + 1) }
    }

    /// How many words there are, with the border.
    pub(super) fn words(self) -> usize {
        (usize::from(self.size.ranks().div_ceil(TILE_RANKS)) + 2) * self.stride + 2
    }

    #[inline]
    pub(super) fn word(self, Square { file, rank }: Square) -> usize {
        let (column, row) = (usize::from(file / TILE_FILES), usize::from(rank / TILE_RANKS));
        (row + 1) * self.stride + 2 * (column + 1) + usize::from((file ^ rank) & 1)
    }

    /// The square with this word and bit.
    pub(super) fn square(self, word: usize, bit: u32) -> Square {
        let (column, row) = (word % self.stride / 2 - 1, word / self.stride - 1);
        let file = column as u16 * TILE_FILES + bit as u16 % 16;
        let lower = row as u16 * TILE_RANKS + bit as u16 / 16 * 2;
        Square::new(file, lower + ((file ^ word as u16) & 1))
    }
}

/// Which bit of its word `square` is.
#[inline]
pub(super) fn bit(Square { file, rank }: Square) -> u32 {
    u32::from(rank % TILE_RANKS / 2 * 16 + file % TILE_FILES)
}

/// The free dark and light squares of the tile whose bottom left square is `corner`.
#[inline]
pub(super) fn free_squares(board: &Board, corner: Square) -> [u64; 2] {
    let mut pair = [0; 2];
    for rank in 0..TILE_RANKS.min(board.size().ranks() - corner.rank) {
        let run = free_run(board, Square::new(corner.file, corner.rank + rank));
        pair[usize::from(rank % 2)] |= run << (rank / 2 * 16);
    }
    let [lower, upper] = pair;
    let swapped = (lower ^ upper) & DARK_IS_LOWER;
    [upper ^ swapped, lower ^ swapped]
}

/// The first half of a move. For the tile to the left, this tile and the tile to the right:
/// `squares` moved sideways by one file, and by two.
#[inline]
pub(super) fn sideways(squares: u64) -> [(u64, u64); 3] {
    let one_file = (squares << 1 & !FILE_A) | (squares & !FILE_A) >> 1;
    let two_files = (squares << 2 & !FILES_AB) | (squares & !FILES_AB) >> 2;
    [
        ((squares & FILE_A) << 15, (squares & FILES_AB) << 14),
        (one_file, two_files),
        (squares >> 15 & FILE_A, squares >> 14 & FILES_AB),
    ]
}

/// The second half of a move from `word`: where it lands in the tile below, level and above.
///
/// Two ranks up or down is always the next pair of ranks. One rank is the same pair in one
/// direction and the next pair in the other.
#[inline]
pub(super) fn up_and_down(word: usize, (one_file, two_files): (u64, u64)) -> [u64; 3] {
    let lower = DARK_IS_LOWER << (word & 1);
    let (down, up) = (one_file | two_files & lower, one_file | two_files & !lower);
    [down << 48, down >> 16 | two_files | up << 16, up >> 48]
}
