//! Tries a program on its cases, and hunts for a short input that shows what goes wrong.
//!
//! Starting the program is the caller's part: see [`Program`].

mod diagnosis;
mod experiment;
mod runner;
mod wording;

pub use diagnosis::{Diagnosis, try_program};
pub use runner::{Captured, Ending, Program};
