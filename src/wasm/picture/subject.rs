use std::ops::Range;

use wasm_bindgen::prelude::*;

use crate::board::{Board, Square};
use crate::search::Marks;

/// What a square shows. A palette has two shades of each of these, then a ramp for `Distance`.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Empty,
    Blocked,
    Frontier,
    Visited,
    TargetFrontier,
    TargetVisited,
    OnPath,
    Distance,
}

impl Look {
    /// This look at `depth`, as one number: the look in the low byte, and the depth above it.
    #[inline]
    pub(crate) const fn at(self, depth: u32) -> u32 {
        self as u32 | depth << 8
    }

    /// The look's number and the depth that [`Self::at`] put together.
    #[inline]
    pub(super) const fn split(both: u32) -> (u32, u32) {
        (both & 0xff, both >> 8)
    }
}

/// Something that can be drawn on a board.
pub(crate) trait Subject {
    fn board(&self) -> &Board;

    /// Replaces each file in `row` with [`Look::at`] for the square on that file and `rank`.
    /// A blocked square is `Empty` here. A row at a time keeps calls out of the loop over pixels.
    fn read(&self, rank: u16, row: &mut [u32]);

    /// Its marks, if no square's look changes without them.
    fn marks(&self) -> Option<&Marks> {
        None
    }

    /// True only if it has nothing on any of these squares.
    fn is_bare(&self, _files: &Range<u32>, _ranks: &Range<u32>) -> bool {
        false
    }

    /// Whether it is still being worked out, so that its picture only shows how far that has got.
    fn is_in_progress(&self) -> bool {
        false
    }

    /// An estimate of the moves left, or how often the square was queued or entered.
    fn note(&self, _square: Square) -> u32 {
        0
    }

    /// The true cost from `square` to the target, if its estimate counts for more than that.
    fn truth_below_estimate(&self, _square: Square) -> Option<u32> {
        None
    }

    /// The depth at which the ramp ends.
    fn farthest(&self) -> u32 {
        0
    }

    /// Visits the squares that must show even where many share a pixel.
    fn highlights(&self, _visit: &mut dyn FnMut(Square, Look)) {}
}

/// A board with no search on it.
impl Subject for Board {
    fn board(&self) -> &Board {
        self
    }

    fn read(&self, _rank: u16, row: &mut [u32]) {
        row.fill(Look::Empty.at(0));
    }
}
