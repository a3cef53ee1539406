//! All that concerns someone's own program: contest formats, test cases, verdicts and logs.
//!
//! Nothing here does I/O. UTF-8 is pushed in pieces of any size, and what comes out is data whose
//! `Display` is its English, so the command and the page share every rule and every sentence.

mod cases;
pub mod challenge;
mod check;
pub mod diagram;
mod format;
mod input;
mod lines;
pub mod log;
mod rectangles;
mod report;
mod sentence;
mod trial;
mod words;

pub use cases::{Cases, MOST_CASES, Unfit, walled_problems};
pub use check::{
    Answer, Finding, Fit, Grader, Headline, MOST_OUTPUT, Misplaced, Misplacement, Pattern, Reading,
    Slip, SlipCount, Standing, Unanswered, Verdict,
};
pub use format::Format;
pub use input::{Case, Cause, Doubt, Entry, MOST_MESSAGES, Reader};
pub use lines::{Quote, is_garbled};
pub use rectangles::blocked_list;
pub use report::{GARBLED, Report, encoding_hint};
pub use sentence::{write_number, write_sentence, write_sentence_about};
pub use trial::{Captured, Diagnosis, Ending, Program, try_program};
pub use words::{counted, grouped, printable};

/// A start and a target.
pub type Pair = [crate::board::Square; 2];
