//! Squares as a figure holds them.

use serde::Serialize;
use tsify::{Tsify, declare};

use crate::board::Square;

/// A square as one number: the rank in the high half, the file in the low, both from 0.
#[declare]
pub type PackedSquare = u32;

pub(super) fn pack(square: Square) -> PackedSquare {
    u32::from(square.rank) << 16 | u32::from(square.file)
}

pub(super) fn unpack(square: PackedSquare) -> Square {
    Square::new(square as u16, (square >> 16) as u16)
}

pub(super) fn pack_all(squares: &[Square]) -> Vec<PackedSquare> {
    squares.iter().copied().map(pack).collect()
}

/// A list of squares, as a plain array.
#[derive(Serialize, Tsify)]
pub struct Squares(pub(super) Vec<PackedSquare>);

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().map(pack).collect())
    }
}
