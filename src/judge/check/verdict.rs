use super::{Fit, Misplaced, Pattern, Reading, Slip, Unanswered};
use crate::board::Square;
use crate::judge::Quote;
use crate::judge::lines::Line;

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
    /// No line is wrong, but some of the 4,096 pairs are missing, and the input is not known.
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
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct Verdict {
    /// What it comes to.
    pub standing: Standing,
    /// Whether the input is known. If not, the cases are taken to be all the pairs.
    pub has_cases: bool,
    /// How many cases there are.
    pub cases: u64,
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
    /// Whether the output passed its limit.
    pub is_endless: bool,
    /// The wrong answer whose case takes the fewest moves.
    pub simplest: Option<Answer>,
    /// The first wrong answer.
    #[cfg_attr(feature = "wasm", serde(skip))]
    pub first_wrong: Option<Answer>,
    /// The last wrong answer.
    #[cfg_attr(feature = "wasm", serde(skip))]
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
    /// The first line that is blank, or has blanks at an end. Pasting adds these, so they pass.
    pub stray_space: Option<u64>,
}

/// One line's answer beside the true one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Answer {
    /// The line.
    pub quote: Quote,
    /// How many answers come before it.
    pub place: usize,
    /// Where the knight starts.
    pub start: Square,
    /// Where it must get to.
    pub target: Square,
    /// The moves that the line claims, or `None` if it says that there is no way.
    pub claimed: Option<i64>,
    /// The true number of moves.
    pub moves: u32,
    /// A shortest path.
    pub path: Vec<Square>,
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
