//! The library, through its public names. One program compiles much sooner than many.

mod any_piece;
mod coordinates;
mod costs;
mod growth;
mod imports;
mod inspecting;
#[cfg(feature = "judge")]
mod log;
mod options;
mod referee;
mod search;
mod search_rules;
mod shortest_paths;
mod solver;
#[path = "../support/mod.rs"]
mod support;
mod timeline;
#[cfg(feature = "judge")]
mod trace;
mod walls;
