//! Verdicts on someone's own program: `check` grades its output, and `trial` runs it on cases.

mod check;
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command words a diagnosis"))]
mod trial;

pub use check::{
    Answer, Finding, Fit, Grader, Headline, MOST_OUTPUT, Misplaced, Misplacement, Pattern, Reading,
    Slip, SlipCount, Standing, Unanswered, Verdict,
};
pub use trial::{Captured, Diagnosis, Ending, Program, try_program};
#[cfg(feature = "cli")]
pub(crate) use trial::{Evidence, LONGEST_INPUT, Reproduction};
