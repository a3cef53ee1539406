//! Verdicts on someone's own program: `check` grades its output, and `trial` runs it on cases.

mod check;
mod clues;
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command words a diagnosis"))]
mod trial;

pub use check::{
    Answer, Finding, Grader, Headline, MOST_OUTPUT, Misplaced, Misplacement, Reading, Slip,
    SlipCount, Standing, Unanswered, Verdict,
};
pub(crate) use clues::Said;
pub use clues::{Edge, Fit, Pattern};
pub use trial::{Captured, Diagnosis, Ending, Program, try_program};
#[cfg(feature = "cli")]
pub(crate) use trial::{Evidence, LONGEST_INPUT, Reproduction};
