//! What a program's answers show of its fault, wherever they were collected.

mod fit;
mod pattern;
mod rules;

pub use fit::Fit;
pub use pattern::Pattern;
pub use rules::Edge;

use crate::board::Board;
use crate::contest::Pair;
use crate::contest::cases::corner_diagonals;

/// That fewer answers than this agree is not worth saying.
const WORTH_SAYING: usize = 4;

/// A program's answer to one case.
#[derive(Clone, Copy)]
pub(crate) struct Said<'a> {
    pub(crate) board: &'a Board,
    pub(crate) pair: Pair,
    /// `None` if it gave no number.
    pub(crate) claimed: Option<i64>,
    pub(crate) truth: Option<u32>,
}

/// Whether `claimed` means `answer`. Both -1 and no number mean that there is no way.
pub(super) fn means(claimed: Option<i64>, answer: Option<u32>) -> bool {
    claimed.unwrap_or(-1) == answer.map_or(-1, i64::from)
}

impl Said<'_> {
    fn is_right(&self) -> bool {
        means(self.claimed, self.truth)
    }

    fn is_wrong_off_corners(&self) -> bool {
        !self.is_right() && !corner_diagonals(self.board.size()).contains(&self.pair)
    }

    fn shares_board_with(&self, other: &Self) -> bool {
        std::ptr::eq(self.board, other.board)
    }
}

fn are_many_wrong(answers: &[Said]) -> bool {
    answers.iter().filter(|said| !said.is_right()).count() >= WORTH_SAYING
}
