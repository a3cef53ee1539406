//! Which blank rows and columns around a grid are not squares.

use std::ops::Range;

use super::cells::{BLANK, Cells};
use super::customs::is_end;

/// How far a row's signs go.
pub(super) fn filled_length(row: &[u8]) -> usize {
    row.iter().rposition(|&sign| sign != BLANK).map_or(0, |last| last + 1)
}

impl Cells<'_> {
    /// From the first column that has a sign to the last.
    pub(super) fn filled_columns(&self) -> Range<usize> {
        let rows = || self.rows.iter().map(|(row, _)| row);
        let start = rows().filter_map(|row| row.iter().position(|&sign| sign != BLANK)).min();
        start.unwrap_or(0)..rows().map(|row| filled_length(row)).max().unwrap_or(0)
    }

    /// Where blanks are the floor, a margin is what lies beyond a wall, and what only some rows have.
    pub(super) fn without_margins(mut self, has_floor: bool) -> Self {
        let columns = self.filled_columns();
        let filled =
            || self.rows.iter().map(|(row, _)| &row[..]).filter(|row| filled_length(row) > 0);
        let [left, right, top, bottom] = if has_floor {
            [true; 4]
        } else {
            self.closed_sides(&filled().collect::<Vec<_>>(), &columns)
        };
        let length = filled().next().map_or(0, <[u8]>::len);
        let first = if left { columns.start } else { 0 };
        let past =
            if right || filled().any(|row| row.len() != length) { columns.end } else { length };

        let (count, mut above) = (filled().count(), 0);
        self.rows.retain(|(row, _)| {
            let is_filled = filled_length(row) > 0;
            above += usize::from(is_filled);
            let is_outside = above == 0 && top || above == count && bottom || left && right;
            is_filled || !is_outside && row.len() >= past
        });
        for (row, _) in &mut self.rows {
            row.truncate(past);
            row.drain(..first.min(row.len()));
        }
        self
    }

    /// Whether a wall closes the left, the right, the top and the bottom. It may have openings if
    /// it goes all the way round.
    fn closed_sides(&self, rows: &[&[u8]], columns: &Range<usize>) -> [bool; 4] {
        let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else { return [true; 4] };
        let is_wall = |row: &[u8], column: usize| {
            row.get(column)
                .is_some_and(|&sign| sign != BLANK && !is_end(self.signs[usize::from(sign)]))
        };
        let down = |column| (rows.iter().filter(|row| is_wall(row, column)).count(), rows.len());
        let along =
            |row| (columns.clone().filter(|&column| is_wall(row, column)).count(), columns.len());
        let sides = [down(columns.start), down(columns.end - 1), along(top), along(bottom)];
        let is_enclosed = sides.iter().all(|(walls, length)| 2 * walls > *length);
        sides.map(|(walls, length)| is_enclosed || walls == length)
    }
}
