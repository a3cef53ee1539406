use std::fmt::{self, Display};
use std::ops::Neg;

/// How far one move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "judge-wasm", derive(serde::Serialize, tsify::Tsify))]
#[repr(align(4))]
pub struct Move {
    /// Files to the right; negative goes left.
    pub file: i16,
    /// Ranks up; negative goes down.
    pub rank: i16,
}

impl Move {
    /// The move that goes `file` files to the right and `rank` ranks up.
    pub const fn new(file: i16, rank: i16) -> Self {
        Self { file, rank }
    }

    /// The first step of a horse's move: one square in its long direction.
    pub(crate) fn leg(self) -> Self {
        Self { file: self.file / 2, rank: self.rank / 2 }
    }

    /// The most files or ranks that it crosses.
    pub(super) fn reach(self) -> u16 {
        self.file.unsigned_abs().max(self.rank.unsigned_abs())
    }

    pub(super) fn turned_clockwise(self) -> Self {
        Self { file: self.rank, rank: -self.file }
    }
}

impl Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.file, self.rank)
    }
}

impl Neg for Move {
    type Output = Self;

    fn neg(self) -> Self {
        Self { file: self.file.wrapping_neg(), rank: self.rank.wrapping_neg() }
    }
}
