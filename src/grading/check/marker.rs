//! Marks each line on its own: is its number right, and its form?

use rustc_hash::FxHashMap;

use super::sentence::{self, Claim};
use super::{Answer, Slip, Verdict, number};
use crate::contest::cases::Question;
use crate::contest::input::Oracle;
use crate::contest::lines::Line;
use crate::contest::{Cases, Pair};
use crate::grading::clues::means;
use crate::options::text;

/// A line that answers a pair.
#[derive(Clone, Copy)]
pub(super) struct Marked {
    pub(super) line: u32,
    pub(super) pair: Pair,
    /// `None` if the line has no number.
    pub(super) claimed: Option<i64>,
    pub(super) truth: Option<u32>,
    pub(super) is_well_formed: bool,
}

impl Marked {
    pub(super) fn is_right(&self) -> bool {
        means(self.claimed, self.truth)
    }
}

/// What a line holds. A blank one has neither a claim nor a slip.
#[derive(Clone, Copy, Default)]
struct Content {
    claim: Option<Claim>,
    slip: Option<Slip>,
    has_stray_space: bool,
}

#[derive(Clone)]
pub(super) struct Marker {
    pub(super) cases: Cases,
    pub(super) verdict: Verdict,
    pub(super) claims: Vec<Marked>,
    /// Bare numbers after the last case's: the first of them, and how many they are.
    pub(super) surplus: Option<(Option<i64>, u64)>,
    /// The place of each pair among the cases, once a line has come out of turn.
    places: Option<FxHashMap<Pair, usize>>,
    oracle: Oracle,
    /// Endless output is one line over and over, which is read only once.
    previous: (Vec<u8>, Content),
    /// The first of the blank lines since the last line with text, and how many they are.
    blank: Option<(u64, u64)>,
    /// Whether a line in the wrong form is taken to answer no case.
    is_wary: bool,
}

/// Only the heading of a copied sample is passed over: a judge would reject a prompt.
fn is_title(line: &str) -> bool {
    let plain = text::tidy(line);
    let words = plain.trim_matches(|letter: char| !letter.is_alphabetic());
    ["output", "sample output", "样例输出", "输出样例", "输出"].contains(&words)
}

impl Marker {
    pub(super) fn new(cases: Cases, has_cases: bool) -> Self {
        Self {
            verdict: Verdict {
                has_cases,
                cases: cases.len() as u64,
                is_plain: cases.is_plain(),
                has_count: cases.begins_with_count(),
                sampled_from: cases.sampled_from(),
                ..Verdict::default()
            },
            claims: Vec::new(),
            surplus: None,
            places: None,
            oracle: Oracle::new(cases.board.clone()),
            previous: Default::default(),
            blank: None,
            is_wary: false,
            cases,
        }
    }

    pub(super) fn wary(self) -> Self {
        Self { is_wary: true, ..self }
    }

    /// Whether the line could pass for a bare number, though it is not one.
    pub(super) fn is_ambiguous(&mut self, line: Line) -> bool {
        self.verdict.is_plain
            && matches!(self.read(line, true), Content { claim: Some(_), slip: Some(_), .. })
    }

    /// How many bare numbers are wrong, missing or too many.
    pub(super) fn misfits(&self) -> u64 {
        let missing = self.verdict.cases - self.claims.len() as u64;
        self.verdict.wrong + missing + self.surplus.map_or(0, |(_, lines)| lines)
    }

    pub(super) fn mark(&mut self, line: Line, is_ended: bool) {
        let is_first = self.verdict.lines() == 0;
        let is_copied_opening = is_first && !self.verdict.is_from_program;
        if is_copied_opening && self.verdict.title.is_none() && is_title(&line.text()) {
            self.verdict.title = Some(line.quote());
            return;
        }
        let Content { mut claim, mut slip, has_stray_space } = self.read(line, is_ended);
        if self.is_wary && slip.is_some() && claim.take().is_some() {
            slip = Some(Slip::NotAnAnswer);
        }
        if claim.is_none() && slip.is_none() {
            self.verdict.stray_space.get_or_insert(line.number);
            self.blank.get_or_insert((line.number, 0)).1 += 1;
            return;
        }
        if let Some((number, lines)) = self.blank.take().filter(|_| !is_copied_opening) {
            self.verdict.count_slip(Slip::Blank, lines, Line { number, bytes: &[] });
            self.verdict.malformed += lines;
        }
        if has_stray_space {
            self.verdict.stray_space.get_or_insert(line.number);
        }
        let mut is_wrong = false;
        if let Some(Claim { pair, moves }) = claim {
            match self.question(pair) {
                Some(question) => (is_wrong, slip) = self.weigh(question, moves, slip, line),
                None if pair.is_some() => slip = Some(Slip::BadSquare),
                None => self.surplus.get_or_insert((moves, 0)).1 += 1,
            }
        }
        if let Some(slip) = slip {
            self.verdict.count_slip(slip, 1, line);
        }
        *match (is_wrong, slip) {
            (true, _) => &mut self.verdict.wrong,
            (false, Some(_)) => &mut self.verdict.malformed,
            (false, None) if self.surplus.is_some() => &mut self.verdict.misplaced,
            (false, None) => &mut self.verdict.right,
        } += 1;
    }

    /// Whether a line with no ending is sure to be all there. A number never is.
    pub(super) fn is_whole(&self, line: Line) -> bool {
        !self.verdict.is_plain && line.bytes.ends_with(b".")
    }

    fn read(&mut self, line: Line, is_ended: bool) -> Content {
        if !self.verdict.is_plain {
            if let Some(claim) = sentence::read_clean(line.bytes) {
                return Content { claim: Some(claim), ..Content::default() };
            }
            if !is_ended && self.verdict.lines() > 0 && sentence::is_cut_short(line.bytes) {
                return Content { slip: Some(Slip::CutShort), ..Content::default() };
            }
        }
        if self.previous.0 != line.bytes {
            self.previous = (line.bytes.to_vec(), self.read_afresh(line));
        }
        self.previous.1
    }

    fn read_afresh(&self, line: Line) -> Content {
        let unreadable = |slip| Content { slip: Some(slip), ..Content::default() };
        let is_exact = self.verdict.is_from_program;
        // Copying from a web page turns spaces into non-breaking ones, and indents lines.
        let text = if is_exact {
            String::from_utf8_lossy(line.bytes)
        } else {
            line.text().replace('\u{a0}', " ").into()
        };
        let trimmed = if is_exact { text.trim_ascii_end() } else { text.trim() };
        if is_exact && text.contains('\0') {
            return unreadable(Slip::Nul);
        } else if text::tidy(trimmed).matches("get from").nth(1).is_some() {
            return unreadable(Slip::RunTogether);
        } else if line.is_too_long() {
            return unreadable(Slip::TooLong);
        } else if trimmed.is_empty() {
            return Content::default();
        }
        let (claim, slip) =
            if self.verdict.is_plain { number::read(trimmed) } else { sentence::read(trimmed) };
        let slip = if trimmed.starts_with('\u{feff}') { Some(Slip::ByteOrderMark) } else { slip };
        Content { claim, slip, has_stray_space: trimmed != text }
    }

    /// What the next answer is an answer to: the pair that it names, or else the next case.
    fn question(&mut self, named: Option<Pair>) -> Option<Question> {
        let list = &self.cases.list;
        let due = list.get(self.claims.len());
        let Some(pair) = named.filter(|&pair| due.is_none_or(|due| due.pair != pair)) else {
            return due.cloned();
        };
        let place_of_each = || list.iter().map(|question| question.pair).zip(0..).collect();
        if let Some(&place) = self.places.get_or_insert_with(place_of_each).get(&pair) {
            return Some(list[place].clone());
        }
        let are_free = pair.iter().all(|&end| self.oracle.board.check(end).is_ok());
        are_free.then(|| Question::new(&mut self.oracle, pair))
    }

    /// Records what a line claims. Says whether that is wrong, and what slip is left to mention.
    fn weigh(
        &mut self,
        question: Question,
        claimed: Option<i64>,
        slip: Option<Slip>,
        line: Line,
    ) -> (bool, Option<Slip>) {
        let Question { pair, truth, .. } = question;
        let is_numbered_no_way = claimed == Some(-1) && truth.is_none() && !self.verdict.is_plain;
        let slip = if is_numbered_no_way { Some(Slip::NoWaySentence) } else { slip };
        let is_well_formed = slip.is_none();
        let marked = Marked { line: line.number as u32, pair, claimed, truth, is_well_formed };
        self.claims.push(marked);
        if marked.is_right() {
            return (false, slip);
        }
        let answer = Answer::new(line.quote(), self.claims.len() - 1, claimed, question);
        let difficulty = |it: &Answer| (it.board().size().area(), it.moves.unwrap_or(u32::MAX));
        if self.verdict.simplest.as_ref().is_none_or(|it| difficulty(&answer) < difficulty(it)) {
            self.verdict.simplest = Some(answer.clone());
        }
        self.verdict.first_wrong.get_or_insert_with(|| answer.clone());
        self.verdict.last_wrong = Some(answer);
        (true, slip.filter(|slip| !matches!(slip, Slip::NoWaySentence | Slip::NoWayNumber)))
    }
}
