//! The ordered pairs of squares of the 8×8 board.

use crate::board::Square;

/// How many there are.
pub const PAIRS: usize = 64 * 64;

/// A start and a target.
pub type Pair = [Square; 2];

/// Every pair, from `a1 a1` to `h8 h8`.
pub fn all_pairs() -> Vec<Pair> {
    let square = |index: usize| Square::new(index as u16 / 8, index as u16 % 8);
    (0..PAIRS).map(|place| [square(place / 64), square(place % 64)]).collect()
}

/// The pairs as UVa 439 input.
pub fn as_input(pairs: &[Pair]) -> String {
    let line = |[start, target]: &Pair| format!("{start} {target}\n");
    pairs.iter().map(line).collect()
}

/// The place of this pair in [`all_pairs`].
#[inline]
pub(super) fn place_among_cases(start: Square, target: Square) -> Option<usize> {
    let index = |square: Square| usize::from(square.file) * 8 + usize::from(square.rank);
    let is_within = start.file | start.rank | target.file | target.rank < 8;
    is_within.then(|| index(start) * 64 + index(target))
}
