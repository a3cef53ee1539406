//! Marks each line on its own: is its number right, and its form?

use super::claim::{self, Claim};
use super::{Answer, Slip, Verdict};
use crate::board::Board;
use crate::judge::Pair;
use crate::judge::lines::Line;
use crate::solve::Solver;

/// A line that answers a pair.
#[derive(Clone, Copy)]
pub(super) struct Marked {
    pub(super) line: u32,
    pub(super) pair: Pair,
    /// `None` if the line says that there is no way.
    pub(super) claimed: Option<i64>,
    /// The true number of moves.
    pub(super) moves: u8,
    pub(super) is_well_formed: bool,
}

impl Marked {
    pub(super) fn is_right(&self) -> bool {
        self.claimed == Some(self.moves.into())
    }
}

/// What a line holds.
#[derive(Clone, Copy, Default)]
struct Content {
    claim: Option<Claim>,
    slip: Option<Slip>,
    has_stray_space: bool,
}

pub(super) struct Marker {
    pub(super) verdict: Verdict,
    pub(super) claims: Vec<Marked>,
    pub(super) is_strict: bool,
    solver: Solver,
    /// Endless output is one line over and over, which is read only once.
    previous: (Vec<u8>, Content),
    /// The first of the blank lines since the last line with text, and how many they are.
    blank: Option<(u64, u64)>,
}

impl Default for Marker {
    fn default() -> Self {
        Self {
            verdict: Verdict::default(),
            claims: Vec::new(),
            is_strict: false,
            solver: Solver::new(&Board::default()),
            previous: (Vec::new(), Content { has_stray_space: true, ..Content::default() }),
            blank: None,
        }
    }
}

impl Marker {
    pub(super) fn mark(&mut self, line: Line, is_ended: bool) {
        let may_be_title = !self.is_strict && self.verdict.lines() == 0;
        if may_be_title
            && self.verdict.title.is_none()
            && !line.bytes.is_empty()
            && claim::is_title(&line.text())
        {
            self.verdict.title = Some(line.quote());
            return;
        }
        let Content { claim, slip, has_stray_space } = self.read(line, is_ended);
        if claim.is_none() && slip.is_none() {
            self.verdict.stray_space.get_or_insert(line.number);
            self.blank.get_or_insert((line.number, 0)).1 += 1;
            return;
        }
        if let Some((number, lines)) = self.blank.take().filter(|_| self.is_strict) {
            self.verdict.stray_space.take_if(|first| *first == number);
            self.verdict.count_slip(Slip::Blank, lines, Line { number, bytes: &[] });
            self.verdict.malformed += lines;
        }
        if has_stray_space {
            self.verdict.stray_space.get_or_insert(line.number);
        }
        let is_wrong = claim.is_some_and(|claim| !self.weigh(claim, slip.is_none(), line));
        if let Some(slip) = slip {
            self.verdict.count_slip(slip, 1, line);
        }
        *match (is_wrong, slip) {
            (true, _) => &mut self.verdict.wrong,
            (false, Some(_)) => &mut self.verdict.malformed,
            (false, None) => &mut self.verdict.right,
        } += 1;
    }

    fn read(&mut self, line: Line, is_ended: bool) -> Content {
        if let Some(claim) = claim::read_clean(line.bytes) {
            return Content { claim: Some(claim), ..Content::default() };
        }
        if !is_ended && self.verdict.lines() > 0 && claim::is_cut_short(line.bytes) {
            return Content { slip: Some(Slip::CutShort), ..Content::default() };
        }
        if self.previous.0 != line.bytes {
            self.previous = (line.bytes.to_vec(), self.read_afresh(line));
        }
        self.previous.1
    }

    fn read_afresh(&self, line: Line) -> Content {
        // Copying from a web page turns spaces into non-breaking ones, and indents lines.
        let text = line.text();
        let text = if self.is_strict { text } else { text.replace('\u{a0}', " ").into() };
        let trimmed = if self.is_strict { text.trim_ascii_end() } else { text.trim() };
        let has_stray_space = trimmed != text && !line.is_too_long();
        if trimmed.is_empty() && !line.is_too_long() {
            return Content::default();
        }
        let (claim, slip) = claim::read(trimmed, line.is_too_long());
        Content { claim, slip, has_stray_space }
    }

    /// Records what a line claims, and says whether that is true.
    fn weigh(&mut self, claim: Claim, is_well_formed: bool, line: Line) -> bool {
        let Claim { start, target, moves: claimed } = claim;
        // A knight reaches every square of the open 8×8 board.
        let moves = self.solver.distance(start, target).unwrap_or_default();
        let (place, pair) = (self.claims.len(), [start, target]);
        let marked =
            Marked { line: line.number as u32, pair, claimed, moves: moves as u8, is_well_formed };
        self.claims.push(marked);
        if marked.is_right() {
            return true;
        }
        let quote = line.quote();
        let answer = Answer { quote, place, start, target, claimed, moves, path: Vec::new() };
        if self.verdict.simplest.as_ref().is_none_or(|simplest| moves < simplest.moves) {
            self.verdict.simplest = Some(answer.clone());
        }
        self.verdict.first_wrong.get_or_insert_with(|| answer.clone());
        self.verdict.last_wrong = Some(answer);
        false
    }
}
