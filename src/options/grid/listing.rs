//! Lines of two numbers, which may be a list of the blocked squares.

use super::rows::Found;
use super::{Flaw, Grid};
use crate::board::Size;
use crate::options::text;

const LONGEST_SIDE: u64 = 1000;

/// What each line of two numbers is. Both kinds of square count from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Listing {
    /// A wall's column, then its row.
    Xy,
    /// A wall's row, then its column.
    RowColumn,
    /// A row of a grid that is two wide.
    Rows,
}

/// The numbers of each line, under a header if there is one, if they could be squares.
pub(super) fn pairs(found: &Found) -> Option<Vec<[usize; 2]>> {
    let mut lines = found.rows.iter().map(|row| text::words(row.text, b" ,;\t\"")).peekable();
    let is_header = !found.rows[0]
        .text
        .contains(|sign: char| !sign.is_alphabetic() && !" ,;\t\"".contains(sign));
    lines.next_if(|_| is_header);
    let mut pairs = Vec::new();
    for mut words in lines {
        let Some(first) = words.next() else { continue };
        let number =
            |word| text::number(word).filter(|&it| it < LONGEST_SIDE).map(|it| it as usize);
        pairs.push([number(first)?, number(words.next()?)?]);
        if words.next().is_some() {
            return None;
        }
    }
    let is_binary = pairs.iter().flatten().all(|&number| number <= 1);
    (found.heading.is_empty() && pairs.len() > 2 && !is_binary).then_some(pairs)
}

impl Listing {
    /// The smallest grid that has a wall on each of these squares.
    pub(super) fn grid(self, pairs: &[[usize; 2]], found: &Found) -> Result<Grid, Flaw> {
        let squares = || pairs.iter().map(|&[x, y]| if self == Self::Xy { [y, x] } else { [x, y] });
        let [ranks, files] = [0, 1].map(|axis| squares().map(|at| at[axis] + 1).max().unwrap_or(1));
        let line = found.rows[0].line;
        let size = Size::new(files as u64, ranks as u64).map_err(|fault| Flaw { fault, line })?;
        let mut cells = vec![0; size.area()];
        for [row, column] in squares() {
            cells[row * files + column] = 1;
        }
        Ok(Grid::of(size, cells, &[".", "#"], vec![line; ranks]))
    }
}
