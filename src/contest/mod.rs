//! Contest formats: reading their input, making cases, and writing their answers.
//!
//! Nothing here does I/O. UTF-8 is pushed in pieces of any size, and what comes out is data whose
//! `Display` is its English, so the command and the page share every rule and every sentence.

pub(crate) mod cases;
mod format;
pub(crate) mod input;
pub(crate) mod lines;
mod rectangles;
mod sentence;
mod words;

pub use cases::{CaseMaker, Cases, MOST_CASES, Recipe, Unfit};
pub use format::Format;
pub use input::{Case, Cause, Doubt, Entry, MOST_MESSAGES, Reader};
pub use lines::{Quote, is_garbled};
pub use rectangles::blocked_list;
pub use sentence::{write_number, write_sentence, write_sentence_about};
pub use words::{counted, grouped, printable};

/// A start and a target.
pub type Pair = [crate::board::Square; 2];
