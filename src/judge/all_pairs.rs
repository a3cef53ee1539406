//! The ordered pairs of squares of the 8×8 board.

use crate::board::Square;

/// How many there are.
pub const PAIRS: usize = 64 * 64;

/// Every pair, one a line, from `a1 a1` to `h8 h8`.
pub fn all_cases() -> String {
    let square = |index: usize| Square::new(index as u16 / 8, index as u16 % 8);
    let line = |pair| format!("{} {}\n", square(pair / 64), square(pair % 64));
    (0..PAIRS).map(line).collect()
}

/// The line of [`all_cases`] that holds this pair, counted from 0.
#[inline]
pub(super) fn place_among_cases(start: Square, target: Square) -> Option<usize> {
    let index = |square: Square| usize::from(square.file) * 8 + usize::from(square.rank);
    let is_within = start.file | start.rank | target.file | target.rank < 8;
    is_within.then(|| index(start) * 64 + index(target))
}
