use super::Oracle;
use crate::board::{Board, Problem, Square};
use crate::contest::{Format, Pair};
use crate::options::Coordinates;
use crate::options::grid::writing::MapSigns;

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
    /// How a pair's squares were written, and so how its answer names them.
    pub coordinates: Coordinates,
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
        let (coordinates, signs) = (Coordinates::Chess, MapSigns::OURS);
        Self { line, format, start, target, coordinates, is_counted: false, signs, oracle }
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
