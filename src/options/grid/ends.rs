//! Where a grid's search starts and ends, and what says so.

use super::rows::Row;
use super::{Flaw, Grid, Meaning};
use crate::board::{Fault, FaultCode, Square};
use crate::options::text;

/// What programs and tables call the start, and the target.
pub(crate) const END_NAMES: [&[&str]; 2] = [
    &["start", "from", "source", "src", "begin", "entrance", "起点"],
    &["target", "to", "end", "destination", "dest", "dst", "goal", "exit", "finish", "终点"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct End {
    pub(crate) square: Square,
    pub(crate) source: Source,
}

/// How an end was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub(crate) enum Source {
    /// A sign marks it.
    Marked,
    /// The text around the grid gives its row and column.
    Stated,
    /// It is a gap in the wall round the grid.
    Opening,
    /// It is the first free square in reading order, or the last.
    Order,
}

/// A square as in `start = (0, 4)`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Statement {
    row_and_column: [i32; 2],
    pub(super) line: usize,
}

/// The start and the target that these lines give. Each name takes the next pair on its line, so
/// `start, end = (0, 0), (4, 4)` gives both.
pub(super) fn stated(lines: &[Row]) -> [Option<Statement>; 2] {
    let mut ends = [None; 2];
    for &Row { text: mut rest, line } in lines {
        let mut named = Vec::new();
        while let Some(at) = rest.find(|sign: char| sign.is_alphanumeric() || sign == '-') {
            rest = &rest[at..];
            if let Some((pair, after)) = text::pair(rest) {
                if !named.is_empty() {
                    let end: &mut Option<_> = &mut ends[named.remove(0)];
                    end.get_or_insert(Statement { row_and_column: pair.map(text::integer), line });
                }
                rest = after;
                continue;
            }
            let length = rest.find(|sign: char| !sign.is_alphanumeric()).unwrap_or(rest.len());
            let is_named = |names: &&[&str]| {
                names.iter().any(|name| name.eq_ignore_ascii_case(&rest[..length]))
            };
            named.extend(END_NAMES.iter().position(is_named).filter(|end| !named.contains(end)));
            rest = &rest[length.max(1)..];
        }
    }
    ends
}

impl Grid {
    /// The start and the target, as its signs now have them.
    pub(crate) fn ends(&self) -> Result<[End; 2], Flaw> {
        let given = |end: usize, meaning, code| {
            let marked = self.only(meaning, code)?.map(|cell| (cell, Source::Marked));
            Ok(marked.or_else(|| Some((self.stated_cell(end)?.ok()?, Source::Stated))))
        };
        let start = given(0, Meaning::Start, FaultCode::SecondStart)?;
        let target = given(1, Meaning::Target, FaultCode::SecondTarget)?;
        let start = start.or_else(|| self.chosen(target, false)).or(target);
        let start =
            start.ok_or_else(|| self.flaw_at(0, |_| Fault::new(FaultCode::NoFreeSquare, "")))?;
        let target =
            target.or_else(|| self.chosen(Some(start), true)).unwrap_or((start.0, Source::Order));
        Ok([start, target].map(|(cell, source)| End { square: self.square_at(cell), source }))
    }

    /// Why a stated end cannot be used, unless a sign marks that end anyway.
    pub(crate) fn misstatement(&self) -> Option<Flaw> {
        let unmarked =
            |&end: &usize| self.sign_for([Meaning::Start, Meaning::Target][end]).is_none();
        (0..2).filter(unmarked).find_map(|end| self.stated_cell(end)?.err())
    }

    /// In a grid of 0s and 1s whose stated ends are both on 1s, the 1s are the floor.
    pub(super) fn free_stated_ends(&mut self) {
        let is_on_wall = |end| matches!(self.stated_cell(end), Some(Err(flaw)) if flaw.fault.code == FaultCode::Blocked);
        let is_binary = self.signs.iter().all(|sign| matches!(sign.text.as_str(), "0" | "1"));
        if is_binary && is_on_wall(0) && is_on_wall(1) {
            for sign in &mut self.signs {
                sign.meaning = if sign.text == "1" { Meaning::Free } else { Meaning::Wall };
            }
        }
    }

    /// The one cell with this meaning, if there is any.
    fn only(&self, meaning: Meaning, code: FaultCode) -> Result<Option<usize>, Flaw> {
        let Some(first) = self.sign_for(meaning).map(|sign| sign.first) else { return Ok(None) };
        let signs = self.signs.iter().filter(|sign| sign.meaning == meaning);
        if signs.map(|sign| sign.count).sum::<usize>() == 1 {
            return Ok(Some(first));
        }
        let second = (first + 1..self.cells.len()).find(|&cell| self.meaning_at(cell) == meaning);
        Err(self.flaw_at(second.unwrap_or(first), |row| Fault::past(code, row, self.row_of(first))))
    }

    fn stated_cell(&self, end: usize) -> Option<Result<usize, Flaw>> {
        let Statement { row_and_column: [row, column], line } = self.stated[end]?;
        let (files, name) = (i32::from(self.size.files()), format!("({row},{column})"));
        if !(0..self.size.ranks().into()).contains(&row) || !(0..files).contains(&column) {
            return Some(Err(Flaw { fault: self.size.off_board(name), line }));
        }
        let cell = (row * files + column) as usize;
        let blocked = Flaw { fault: Fault::new(FaultCode::Blocked, name), line };
        Some(if self.is_free(cell) { Ok(cell) } else { Err(blocked) })
    }

    fn is_free(&self, cell: usize) -> bool {
        self.meaning_at(cell) != Meaning::Wall
    }

    /// The first cell, or the last, that could be an end beside the `other`.
    fn chosen(&self, other: Option<(usize, Source)>, is_last: bool) -> Option<(usize, Source)> {
        let other = other.map(|(cell, _)| cell);
        let mut openings = self.openings();
        // One opening may be several squares wide.
        let distance = |one: usize, other: usize| {
            let [one, other] = [one, other].map(|cell| self.square_at(cell));
            usize::from(one.file.abs_diff(other.file) + one.rank.abs_diff(other.rank))
        };
        let count = openings.len();
        openings.retain(|&cell| other.is_none_or(|other| distance(cell, other) >= count));
        let opening = if is_last { openings.last() } else { openings.first() };
        let mut free =
            (0..self.cells.len()).filter(|&cell| self.is_free(cell) && Some(cell) != other);
        let mut in_order = || if is_last { free.next_back() } else { free.next() };
        opening.map(|&cell| (cell, Source::Opening)).or_else(|| Some((in_order()?, Source::Order)))
    }

    /// The free cells of the border in reading order, if nearly all of it is wall.
    fn openings(&self) -> Vec<usize> {
        let [files, ranks] = [self.size.files(), self.size.ranks()].map(usize::from);
        if files < 3 || ranks < 3 {
            return Vec::new();
        }
        let sides = (1..ranks - 1).flat_map(|row| [row * files, (row + 1) * files - 1]);
        let border = (0..files).chain(sides).chain((ranks - 1) * files..ranks * files);
        let free: Vec<_> = border.filter(|&cell| self.is_free(cell)).collect();
        if 4 * free.len() <= 2 * (files + ranks) - 4 { free } else { Vec::new() }
    }
}
