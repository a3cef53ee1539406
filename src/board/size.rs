use std::fmt::{self, Display};

use super::{Fault, FaultCode, Square};

const LONGEST_SIDE: u16 = 4096;

/// How many files and ranks a board has: `8`, or `9x10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    files: u16,
    ranks: u16,
}

impl Size {
    /// A size of `files` columns and `ranks` rows.
    ///
    /// # Errors
    ///
    /// Unless each side is 1 to 4,096.
    pub fn new(files: u64, ranks: u64) -> Result<Self, Fault> {
        Ok(Self { files: Self::side(files, files)?, ranks: Self::side(ranks, ranks)? })
    }

    /// The number of columns.
    pub const fn files(self) -> u16 {
        self.files
    }

    /// The number of rows.
    pub const fn ranks(self) -> u16 {
        self.ranks
    }

    /// The number of squares.
    pub const fn area(self) -> usize {
        self.files as usize * self.ranks as usize
    }

    /// The square opposite a1.
    pub const fn far_corner(self) -> Square {
        Square::new(self.files - 1, self.ranks - 1)
    }

    /// Whether `square` is on a board of this size.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        square.file < self.files && square.rank < self.ranks
    }

    /// Every square, rank by rank from a1.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> + Clone {
        let files = usize::from(self.files);
        (0..self.area()).map(move |at| Square::new((at % files) as u16, (at / files) as u16))
    }

    pub(crate) fn check(self, square: Square) -> Result<(), Fault> {
        if self.contains(square) {
            return Ok(());
        }
        Err(self.off_board(square))
    }

    pub(crate) fn off_board(self, square: impl Display) -> Fault {
        Fault::past(FaultCode::OffBoard, square, self.in_full())
    }

    /// Both sides, as messages give them: `8×8`.
    pub(crate) fn in_full(self) -> String {
        format!("{}×{}", self.files, self.ranks)
    }

    /// The length of one side, if it is within the limit. A fault quotes it `as_written`.
    pub(crate) fn side(length: u64, as_written: impl Display) -> Result<u16, Fault> {
        if (1..=u64::from(LONGEST_SIDE)).contains(&length) {
            return Ok(length as u16);
        }
        Err(Fault::past(FaultCode::SizeLimit, as_written, LONGEST_SIDE))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { files: 8, ranks: 8 }
    }
}

impl Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.files == self.ranks {
            write!(out, "{}", self.files)
        } else {
            write!(out, "{}x{}", self.files, self.ranks)
        }
    }
}
