use super::Oracle;
use crate::board::{Board, Problem, Square};
use crate::contest::{Format, Pair};

/// The signs that a map is drawn with, so that it can be drawn again for a program that knows
/// no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MapSigns {
    pub(crate) wall: char,
    /// `None` if the target is left to be the top-left square.
    pub(crate) target: Option<char>,
}

impl MapSigns {
    pub(crate) const OURS: Self = Self { wall: '#', target: Some('T') };
}

/// One question of the input. Its start is a free square of its board, and so is its target,
/// unless a map left that to be its top-left square.
pub struct Case<'a> {
    /// The line it begins on.
    pub line: u64,
    /// How it was written.
    pub format: Format,
    /// Where the piece starts.
    pub start: Square,
    /// Where it must get to.
    pub target: Square,
    /// Whether the input begins with its count.
    pub(crate) is_counted: bool,
    pub(crate) signs: MapSigns,
    pub(crate) oracle: &'a mut Oracle,
}

impl<'a> Case<'a> {
    #[inline]
    pub(super) fn new(
        line: u64,
        format: Format,
        [start, target]: Pair,
        oracle: &'a mut Oracle,
    ) -> Self {
        Self { line, format, start, target, is_counted: false, signs: MapSigns::OURS, oracle }
    }

    /// The board it is asked on.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.oracle.board
    }

    /// The fewest moves or, where there are costs, the least cost. `None` if there is no way.
    #[inline]
    pub fn distance(&mut self) -> Option<u32> {
        self.oracle.answer([self.start, self.target])
    }

    /// The same question, for a search to work on, or `None` if the target is blocked.
    pub fn problem(&self) -> Option<Problem> {
        Problem::new(self.board().clone(), self.start, self.target).ok()
    }
}
