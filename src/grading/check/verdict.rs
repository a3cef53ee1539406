use super::{Answer, Misplaced, Reading, Slip};
use crate::contest::lines::Line;
use crate::contest::{Pair, Quote};
use crate::grading::{Fit, Pattern};

/// The verdict in a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Standing {
    /// Every case has its right answer, once and in its place.
    Accepted,
    /// No line is wrong, but some pairs are missing, and the input is not known.
    Partial,
    /// No line is wrong, but the pairs are repeated or in another order, and the input is not known.
    Unordered,
    /// A judge would reject it.
    Rejected,
    /// There is no line.
    #[default]
    Empty,
}

/// What is right and wrong in a program's output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Verdict {
    /// What it comes to.
    pub standing: Standing,
    /// Whether the input is known. If not, the cases are taken to be our own.
    pub has_cases: bool,
    /// Whether answers are bare numbers.
    pub is_plain: bool,
    /// Whether the input begins with its count.
    pub has_count: bool,
    /// Whether the output came straight from a program.
    pub is_from_program: bool,
    /// How many cases there are.
    pub cases: u64,
    /// How many pairs their board has, if the cases are only a sample of those.
    pub sampled_from: Option<u64>,
    /// Lines that a judge accepts.
    pub right: u64,
    /// Lines with the wrong number of moves, whatever their form.
    pub wrong: u64,
    /// Lines that are not in the required form.
    pub malformed: u64,
    /// Lines that would be right, but do not answer the case that is due.
    pub misplaced: u64,
    /// Cases that no line answers.
    pub missing: u64,
    /// The first of those, if the input is known and the gap has no plainer explanation.
    pub gap: Option<Unanswered>,
    /// How many bare numbers there are, if not one for each case and nothing plainer explains it.
    pub miscount: Option<u64>,
    /// Whether the output passed its limit.
    pub is_endless: bool,
    /// The wrong answer whose case has the smallest board, and then the smallest answer.
    pub simplest: Option<Answer>,
    /// The first wrong answer.
    pub first_wrong: Option<Answer>,
    /// The last wrong answer.
    pub last_wrong: Option<Answer>,
    /// What the wrong answers have in common.
    pub pattern: Option<Pattern>,
    /// A faulty search that gives exactly these answers.
    pub fit: Option<Fit>,
    /// What is seen of the loop that reads the cases.
    pub reading: Option<Reading>,
    /// The answers that are out of place, in the order they were first seen.
    pub misplacements: Vec<Misplaced>,
    /// The faults of form, in the order they were first seen.
    pub slips: Vec<SlipCount>,
    /// A heading such as `Sample Output` that was passed over.
    pub title: Option<Quote>,
    /// The first line with blanks at an end, or the first blank line at an end of the output.
    pub stray_space: Option<u64>,
}

/// The first case that has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Unanswered {
    /// Its place among the cases, from 0.
    pub place: usize,
    /// What it asks.
    pub pair: Pair,
}

/// How many lines have one kind of slip.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct SlipCount {
    /// The kind.
    pub slip: Slip,
    /// How many lines have it.
    pub lines: u64,
    /// The first of them.
    pub first: Quote,
}

impl Verdict {
    /// How many lines were graded.
    pub fn lines(&self) -> u64 {
        self.right + self.wrong + self.malformed + self.misplaced
    }

    /// Whether nothing is known to be wrong. Only [`Standing::Accepted`] says that all is right.
    pub fn passes(&self) -> bool {
        !matches!(self.standing, Standing::Rejected | Standing::Empty)
    }

    pub(super) fn weigh(&self) -> Standing {
        if self.lines() == 0 && !self.is_endless {
            Standing::Empty
        } else if self.right < self.lines() || self.is_endless || self.has_cases && self.missing > 0
        {
            Standing::Rejected
        } else if self.missing > 0 {
            Standing::Partial
        } else if self.misplacements.is_empty() {
            Standing::Accepted
        } else {
            Standing::Unordered
        }
    }

    pub(super) fn count_slip(&mut self, slip: Slip, lines: u64, first: Line) {
        match self.slips.iter_mut().find(|count| count.slip == slip) {
            Some(count) => count.lines += lines,
            None => self.slips.push(SlipCount { slip, lines, first: first.quote() }),
        }
    }
}
