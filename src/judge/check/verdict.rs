use super::{Pattern, Slip};
use crate::board::Square;
use crate::judge::Quote;
use crate::judge::lines::Line;

/// What is right and wrong in a program's output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct Verdict {
    /// Lines that a judge accepts.
    pub right: u64,
    /// Lines with the wrong number of moves, whatever their form.
    pub wrong: u64,
    /// Other lines that a judge rejects.
    pub malformed: u64,
    /// Pairs that no line answers.
    pub missing: u64,
    /// The wrong case with the fewest moves; the first wrong one if marks are not cleared.
    pub simplest: Option<Answer>,
    /// The case before that one, if marks are not cleared.
    pub before: Option<Answer>,
    /// What the wrong answers have in common.
    pub pattern: Option<Pattern>,
    /// The faults of form, in the order they were first seen.
    pub slips: Vec<SlipCount>,
    /// A heading such as `Sample Output` that was passed over.
    pub title: Option<Quote>,
    /// The first line that is blank, or has blanks at an end. Pasting adds these, so they pass.
    pub stray_space: Option<u64>,
    /// The first line that answers a pair again.
    pub repeated: Option<Quote>,
    /// Whether every pair is answered, but not in the order of the cases.
    pub is_reordered: bool,
}

/// One line's answer beside the true one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Answer {
    /// The line.
    pub quote: Quote,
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
        self.right + self.wrong + self.malformed
    }

    /// Whether there is at least one line, and every line is right.
    pub fn passes(&self) -> bool {
        self.right > 0 && self.right == self.lines()
    }

    pub(super) fn count_slip(&mut self, slip: Slip, line: Line) {
        match self.slips.iter_mut().find(|count| count.slip == slip) {
            Some(count) => count.lines += 1,
            None => self.slips.push(SlipCount { slip, lines: 1, first: line.quote() }),
        }
    }
}

impl Answer {
    pub(super) fn is_right(&self) -> bool {
        self.claimed == Some(self.moves.into())
    }
}
