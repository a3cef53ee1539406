//! Which lines of a log are steps, and the ways in which they can be read.
//!
//! The steps are told from titles and closing remarks by their shape: most lines come from one
//! print statement, and so have the same words.

use std::collections::BTreeMap;

use super::line::{Entry, Line};
use super::scan::{Scan, Spot};
use super::{LogVerdict, MOST_BYTES, MOST_SQUARES};
use crate::board::{Problem, Side, Size};
use crate::options::Coordinates;
use crate::options::text;

/// Room for a title and closing remarks beside the most squares.
const MOST_LINES: usize = MOST_SQUARES + 100;

pub(super) struct Log<'a> {
    /// Never empty.
    lines: Vec<Line<'a>>,
    /// One of the lines of the commonest shape.
    usual: Line<'a>,
    /// How many lines are not blank. A log on one line counts as many as it has squares.
    pub(super) filled_lines: u32,
}

impl<'a> Log<'a> {
    pub(super) fn read(log: &'a str, size: Size) -> Result<Self, LogVerdict> {
        if log.len() > MOST_BYTES {
            return Err(LogVerdict::TooLong);
        }
        let (mut lines, mut filled_lines) = (Vec::new(), 0);
        let mut shapes = BTreeMap::<u64, u32>::new();
        for (number, text) in (1..).zip(log.lines().flat_map(|line| line.split('\r'))) {
            if text::is_blank(text) {
                continue;
            }
            filled_lines += 1;
            let line = Line::new(number, text, &Scan::new(text, size));
            if line.count > MOST_SQUARES || lines.len() > MOST_LINES {
                return Err(LogVerdict::TooLong);
            }
            if line.count > 0 {
                *shapes.entry(line.shape).or_default() += 1;
                lines.push(line);
            }
        }
        let rank = |line: &&Line| (shapes[&line.shape], line.is_one_square(), line.spot.is_some());
        let mut usual = *lines.iter().max_by_key(rank).ok_or(LogVerdict::NoSquares)?;
        if let Some(only) = only_line(&lines).filter(|_| shapes[&usual.shape] == 1) {
            lines = only.split(size);
            (usual, filled_lines) = (lines[0], filled_lines - 1 + lines.len() as u32);
        }
        lines.retain(|line| line.spot.is_some() || usual.spot.is_none());
        let last = lines.iter().rposition(|line| line.shape == usual.shape).unwrap_or(0);
        let remarks: Vec<_> = lines.drain(last + 1..).filter(Line::may_be_step).collect();
        lines.extend(remarks);
        if lines.iter().filter(|line| line.shape == usual.shape).count() > MOST_SQUARES {
            return Err(LogVerdict::TooLong);
        }
        Ok(Self { lines, usual, filled_lines })
    }

    pub(super) fn has_pairs(&self) -> bool {
        !matches!(self.usual.spot, Some(Spot::Name(..)))
    }

    /// Each way to read the numbers, the documented ones first.
    pub(super) fn readings(
        &self,
        problem: &Problem,
        coordinates: Coordinates,
    ) -> impl Iterator<Item = Vec<Entry<'a>>> {
        let offsets: &[u8] = match (self.usual.spot, self.usual.length) {
            (None, 3) => &[0, 1],
            (None, 4) => &[1, 0, 2],
            _ => &[0],
        };
        let readings = offsets.iter().flat_map(|&offset| [(offset, true), (offset, false)]);
        readings.filter_map(move |(offset, leads_with_side)| {
            if leads_with_side && self.usual.entry(offset).lead.is_none() {
                return None;
            }
            let mut entries = self.entries(offset, problem, coordinates);
            let is_possible = if leads_with_side {
                read_sides(&mut entries, problem)
            } else {
                // The first of three numbers is passed over only if it can be a counter.
                (offset, self.usual.length) != (1, 3)
                    || steps(&entries).is_sorted_by_key(|at| at.lead)
            };
            is_possible.then_some(entries)
        })
    }

    /// The steps, when a pair without brackets begins at number `offset` of its line.
    fn entries(&self, offset: u8, problem: &Problem, coordinates: Coordinates) -> Vec<Entry<'a>> {
        let is_usual = |line: &Line| line.shape == self.usual.shape;
        let square = |entry: &Entry| entry.spot?.square(coordinates, problem.board().size());
        let is_sure = |line: &Line| is_usual(line) || line.is_one_square() && !line.has_words;
        let sure = self.lines.iter().position(is_sure).unwrap_or(0);
        // The start may have a print statement of its own. All before it is a title.
        let is_start = |line: &Line| square(&line.entry(offset)) == Some(problem.start());
        let first = self.lines[..=sure].iter().rposition(is_start).unwrap_or(sure);
        let last = self.lines.iter().rposition(is_usual).unwrap_or(0);
        let mut side = Side::Start;
        let read = |(place, line): (usize, &Line<'a>)| {
            let entry = line.entry(offset);
            let may_be_remark = place > last && !is_sure(line);
            side = self.usual.side.and(line.side).filter(|_| !may_be_remark).unwrap_or(side);
            Entry { square: square(&entry), side, may_be_remark, ..entry }
        };
        self.lines.iter().enumerate().skip(first).map(read).collect()
    }
}

/// The line that holds the whole log, if the others can be a title and closing remarks.
fn only_line<'a>(lines: &[Line<'a>]) -> Option<Line<'a>> {
    let longest = *lines.iter().max_by_key(|line| (!line.has_words, line.count))?;
    let is_prose = |line: &Line| line.has_words || line.number == longest.number;
    let fewest = if longest.has_words && lines.len() > 1 { 3 } else { 2 };
    (longest.count >= fewest && lines.iter().all(is_prose)).then_some(longest)
}

fn steps<'a>(entries: &'a [Entry]) -> impl Iterator<Item = &'a Entry<'a>> {
    entries.iter().filter(|entry| !entry.may_be_remark)
}

/// Sets the sides from the leading numbers, if those are all 0 or 1, or all 1 or 2.
fn read_sides(entries: &mut [Entry], problem: &Problem) -> bool {
    let all_in =
        |low| steps(entries).all(|entry| entry.lead == Some(low) || entry.lead == Some(low + 1));
    if !(all_in(0) || all_in(1)) {
        return false;
    }
    let (lead, square) = (entries[0].lead, entries[0].square);
    let is_backwards = square == Some(problem.target()) && square != Some(problem.start());
    for entry in entries.iter_mut().filter(|entry| !entry.may_be_remark) {
        entry.side = if (entry.lead == lead) == is_backwards { Side::Target } else { Side::Start };
        entry.lead = None;
    }
    true
}
