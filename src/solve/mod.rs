//! Answers without animation: a distance, a path, the distance field and the count of paths.

mod distances;
mod flood;
mod shortest_paths;
mod solver;

pub use distances::Distances;
pub use shortest_paths::{PathCount, ShortestPaths};
pub use solver::{Solver, solve};
