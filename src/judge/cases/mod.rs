//! The cases that a program is given.

mod dice;
mod generator;

pub use generator::walled_problems;
