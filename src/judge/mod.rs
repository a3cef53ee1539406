//! Contest input, and grading a program's output.
//!
//! Nothing here does I/O. UTF-8 is pushed in pieces of any size, and what comes out is data, so
//! the command and the page share every rule and each words the result in its own way.

mod all_pairs;
mod case;
mod cases;
pub mod challenge;
mod check;
mod doubt;
mod format;
mod lines;
pub mod log;
mod map;
mod opening;
mod output;
mod pairs;
mod poj;
mod reader;
mod rectangles;
mod sentence;

pub use all_pairs::{PAIRS, Pair, all_pairs, as_input};
pub use case::Case;
pub use cases::walled_problems;
pub use check::{
    Answer, Fit, Grader, MOST_CASES, MOST_OUTPUT, Misplaced, Misplacement, Pattern, Reading, Slip,
    SlipCount, Standing, Unanswered, Verdict,
};
pub use doubt::{Cause, Doubt};
pub use format::Format;
pub use lines::{Quote, is_garbled};
pub use output::{Entry, MOST_MESSAGES};
pub use reader::Reader;
pub use rectangles::blocked_list;
pub use sentence::{write_number, write_sentence, write_sentence_about};
