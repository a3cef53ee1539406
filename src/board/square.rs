use std::fmt::{self, Display, Write};

use super::{Move, Size};

/// A square, counted from 0 at a1 in the bottom left corner.
///
/// Files run a…z, aa, ab…. Parsing forgives capitals, full-width forms, spaces and quotes.
///
/// ```
/// # use knight_moves::Square;
/// assert_eq!("E2".parse(), Ok(Square::new(4, 1)));
/// assert_eq!(Square::new(999, 999).to_string(), "all1000");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(4))]
pub struct Square {
    /// The column: 0 is file a.
    pub file: u16,
    /// The row: 0 is rank 1.
    pub rank: u16,
}

impl Square {
    /// The square on this file and rank, both counted from 0.
    pub const fn new(file: u16, rank: u16) -> Self {
        Self { file, rank }
    }

    /// Where `step` lands. Going below zero wraps to far beyond any board.
    #[inline]
    pub(crate) fn plus(self, step: Move) -> Self {
        Self::new(
            self.file.wrapping_add_signed(step.file),
            self.rank.wrapping_add_signed(step.rank),
        )
    }

    /// Like `plus` in one addition, which is right only if the move stays on the board.
    #[inline]
    pub(crate) fn plus_within_board(self, step: Move) -> Self {
        let here = u32::from(self.rank) << 16 | u32::from(self.file);
        let there = here.wrapping_add_signed((i32::from(step.rank) << 16) + i32::from(step.file));
        Self::new(there as u16, (there >> 16) as u16)
    }

    /// The move that goes from here to `other`.
    pub(crate) fn move_to(self, other: Self) -> Move {
        Move {
            file: other.file.wrapping_sub(self.file) as i16,
            rank: other.rank.wrapping_sub(self.rank) as i16,
        }
    }

    /// The square of `size` nearest to this one.
    pub(crate) fn clamped(self, size: Size) -> Self {
        let corner = size.far_corner();
        Self::new(self.file.min(corner.file), self.rank.min(corner.rank))
    }
}

impl Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_file(self.file, out)?;
        write!(out, "{}", u32::from(self.rank) + 1)
    }
}

fn write_file(file: u16, out: &mut impl Write) -> fmt::Result {
    if file >= 26 {
        write_file(file / 26 - 1, out)?;
    }
    out.write_char(char::from(b'a' + (file % 26) as u8))
}

#[cfg(feature = "wasm")]
impl serde::Serialize for Square {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
