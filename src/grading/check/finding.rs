//! All that is said of an output, as data. `Display` is its one English wording.

use std::fmt::{self, Display};

use super::{Answer, Misplaced, Misplacement, Reading, SlipCount, Standing};
use super::{Unanswered, Verdict};
use crate::contest::{Quote, counted, grouped, printable};
use crate::grading::{Fit, Pattern};

/// What a verdict comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Headline {
    /// The verdict in a word.
    pub standing: Standing,
    /// How many lines are right.
    pub right: u64,
}

/// One thing that is seen in an output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")
)]
#[allow(missing_docs, reason = "`Display` says what each one means")]
pub enum Finding {
    /// `is_first` where bare numbers are out of step with the cases, so that no other is shown.
    Wrong {
        answer: Box<Answer>,
        is_first: bool,
        may_be_right_alone: bool,
    },
    Endless {
        may_run_on: bool,
    },
    NoOutput {
        has_count: bool,
    },
    Reading {
        reading: Reading,
    },
    Miscount {
        answers: u64,
        cases: u64,
    },
    Gap {
        first: Unanswered,
    },
    Misplaced {
        misplaced: Misplaced,
    },
    Fit {
        fit: Fit,
    },
    Pattern {
        pattern: Pattern,
    },
    Slip {
        count: SlipCount,
    },
    Title {
        quote: Quote,
    },
    StraySpace {
        line: u64,
    },
    OutOfOrder {
        misplaced: Misplaced,
    },
    UnknownInput,
    Sample {
        cases: u64,
        pairs: u64,
    },
}

impl Verdict {
    /// What it comes to.
    pub fn headline(&self) -> Headline {
        Headline { standing: self.standing, right: self.right }
    }

    /// What is seen: a wrong line first, then other faults, then notes.
    pub fn findings(&self) -> Vec<Finding> {
        let (is_first, is_explained) = (self.miscount.is_some(), self.reading.is_some());
        let mut all = Vec::new();
        all.extend(self.simplest.clone().map(|answer| Finding::Wrong {
            may_be_right_alone: answer.place > 0 && self.fit.is_none(),
            answer: Box::new(answer),
            is_first,
        }));
        let may_run_on = !self.has_cases && !is_explained;
        all.extend(self.is_endless.then_some(Finding::Endless { may_run_on }));
        let no_output = Finding::NoOutput { has_count: self.has_count };
        all.extend((self.standing == Standing::Empty).then_some(no_output));
        all.extend(self.reading.map(|reading| Finding::Reading { reading }));
        all.extend(self.miscount.map(|answers| Finding::Miscount { answers, cases: self.cases }));
        all.extend(self.gap.map(|first| Finding::Gap { first }));
        let misplacements = self.misplacements.iter().filter(|_| !is_explained).cloned();
        if self.has_cases {
            all.extend(misplacements.clone().map(|misplaced| Finding::Misplaced { misplaced }));
        }
        all.extend(self.fit.clone().map(|fit| Finding::Fit { fit }));
        all.extend(self.pattern.map(|pattern| Finding::Pattern { pattern }));
        all.extend(self.slips.iter().cloned().map(|count| Finding::Slip { count }));
        all.extend(self.title.clone().map(|quote| Finding::Title { quote }));
        all.extend(self.stray_space.map(|line| Finding::StraySpace { line }));
        if !self.has_cases {
            all.extend(misplacements.map(|misplaced| Finding::OutOfOrder { misplaced }));
            let is_unsure = matches!(self.standing, Standing::Partial | Standing::Unordered);
            all.extend((is_unsure && !is_explained).then_some(Finding::UnknownInput));
        }
        let sample = self.sampled_from.filter(|_| self.passes());
        all.extend(sample.map(|pairs| Finding::Sample { cases: self.cases, pairs }));
        all
    }
}

impl Finding {
    /// Whether it is only a remark, which no verdict rests on.
    pub fn is_note(&self) -> bool {
        matches!(
            self,
            Self::Title { .. }
                | Self::StraySpace { .. }
                | Self::OutOfOrder { .. }
                | Self::UnknownInput
                | Self::Sample { .. }
        )
    }
}

impl Display for Headline {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match (self.standing, self.right) {
            (Standing::Accepted, _) => "Every line is right.",
            (Standing::Partial, 1) => "This answer is right, and the other pairs were not tested.",
            (Standing::Partial, right) => &format!(
                "These {} answers are right, and the other pairs were not tested.",
                grouped(right)
            ),
            (Standing::Unordered, _) => {
                "Unconfirmed: the pairs do not come once each, in the order of the cases."
            }
            (Standing::Rejected, _) => "A judge would reject this output.",
            (Standing::Empty, _) => "There is no line to check.",
        };
        out.write_str(sentence)
    }
}

/// A line break stands where a terminal needs one. The line that a `Slip` quotes and the
/// [`Answer`] of `Wrong` are left to whoever lays the finding out.
impl Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let also = |is_so: &bool, sentence| if *is_so { sentence } else { "" };
        match self {
            Self::Wrong { answer, is_first, may_be_right_alone } => write!(
                out,
                "{} wrong case: {} (line {}){}",
                if *is_first { "First" } else { "Simplest" },
                answer.name,
                answer.quote.line,
                also(may_be_right_alone, MAY_BE_RIGHT_ALONE),
            ),
            Self::Endless { may_run_on } => write!(
                out,
                "The output passed the limit of 64 MiB, and the rest was not read.{}",
                also(may_run_on, MAY_RUN_ON)
            ),
            Self::NoOutput { has_count } => write!(
                out,
                "A freopen left in from testing would send the input or the output to a file.\n\
                 The input {}.",
                if *has_count {
                    "begins with the number of cases"
                } else {
                    "has no count of cases"
                }
            ),
            Self::Reading { reading } => reading.fmt(out),
            Self::Miscount { answers, cases } => write!(
                out,
                "The output has {} for {}. A bare number does not name its case,\n\
                 so from some line on the numbers may belong to other cases.",
                counted(*answers, "answer"),
                counted(*cases, "case")
            ),
            Self::Gap { first: Unanswered { place, pair: [start, target] } } => {
                let number = grouped(*place as u64 + 1);
                write!(out, "The first case with no answer is number {number}, {start} {target}.")
            }
            Self::Misplaced { misplaced } => misplaced.fmt(out),
            Self::Fit { fit } => fit.fmt(out),
            Self::Pattern { pattern } => write!(out, "Pattern: {pattern}"),
            Self::Slip { count } => {
                write!(out, "On {}: {}", counted(count.lines, "line"), count.slip)
            }
            Self::Sample { cases, pairs } => write!(
                out,
                "This rests on a sample: {} among the board's {} pairs.\n\
                 A program may still be wrong on others.",
                counted(*cases, "case"),
                grouped(*pairs)
            ),
            Self::Title { quote } => {
                write!(out, "Note: {}: skipped as a title.", printable(&quote.to_string()))
            }
            Self::StraySpace { line } => write!(
                out,
                "Note: blanks at the edge of a line or of the output (first: line {line}) pass \
                 here; a judge may object."
            ),
            Self::OutOfOrder { misplaced } => write_out_of_order(misplaced, out),
            Self::UnknownInput => {
                out.write_str("Note: output alone cannot show what the program was asked.")
            }
        }
    }
}

const MAY_BE_RIGHT_ALONE: &str = "\nIt may be right when run alone, if an earlier case affects it.";
const MAY_RUN_ON: &str = "\nIf the last case is answered over and over, the loop misses the end \
                          of the input:\nscanf returns -1 there, which counts as true.";

/// The input is not known, so nothing is proved.
fn write_out_of_order(misplaced: &Misplaced, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let &Misplaced { kind, line, pair: [start, target], .. } = misplaced;
    match kind {
        Misplacement::Swapped => {
            out.write_str("Note: if the input was our cases, the start and the target are swapped.")
        }
        Misplacement::Repeated => write!(out, "Note: line {line} answers {start} {target} again."),
        Misplacement::Extra | Misplacement::Reordered | Misplacement::Misnamed => {
            write!(out, "Note: line {line} leaves the order of our cases.")
        }
    }
}
