//! Tries a program on its cases, and hunts for a short input that shows what goes wrong.
//!
//! Starting the program is the caller's part: see [`Program`].

mod diagnosis;
mod experiment;
mod runner;

pub use diagnosis::{Diagnosis, try_program};
#[cfg(feature = "cli")]
pub(crate) use experiment::{Evidence, LONGEST_INPUT, Reproduction};
pub use runner::{Captured, Ending, Program};
