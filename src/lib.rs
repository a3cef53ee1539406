//! Shortest-path searches on a chessboard, one step at a time.
//!
//! A [`Search`] is an iterator of [`Event`]s, for watching. [`solve`] gives the answer alone, fast.
//! Build a [`Board`] from squares and moves, as `examples/own_board.rs` does, or read one from text
//! with [`Options`].
//!
//! ```
//! use knight_moves::{Board, Problem, Search, Strategy, solve};
//!
//! let problem = Problem::new(Board::default(), "a1".parse()?, "h8".parse()?)?;
//! assert_eq!(solve(&problem).moves, Some(6));
//!
//! let mut search = Search::new(&problem, Strategy::default());
//! assert_eq!(search.finish().moves, Some(6));
//! assert_eq!(search.counts().expanded, 55);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The code that wasm-bindgen generates is the one exception.
#![cfg_attr(not(feature = "wasm"), forbid(unsafe_code))]
#![cfg_attr(feature = "wasm", deny(unsafe_code))]
// What only the picture reads has no caller without the bindings. The wasm lint run checks it.
#![cfg_attr(
    not(all(feature = "editor", feature = "grid-wasm", feature = "judge-wasm")),
    allow(dead_code)
)]
#![warn(missing_docs)]

mod board;
#[cfg(feature = "judge")]
#[doc(hidden)]
pub mod challenge;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "judge")]
#[doc(hidden)]
pub mod contest;
#[cfg(feature = "judge")]
#[doc(hidden)]
pub mod grading;
#[doc(hidden)]
pub mod growth;
#[cfg(feature = "judge")]
#[doc(hidden)]
pub mod log;
mod options;
mod practice;
mod referee;
mod search;
mod solve;
mod timeline;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::{
    Blocked, Board, Costs, Fault, FaultCode, Move, OptionError, Outcome, Piece, Problem, Side,
    Size, Square, Status,
};
pub use options::{Coordinates, Options};
pub use referee::{Referee, Refusal};
pub use search::{
    Algorithm, Counts, Estimate, Event, Grain, Search, SkipReason, Stop, Strategy, Weight,
};
pub use solve::{Distances, PathCount, ShortestPaths, Solver, solve};
pub use timeline::Timeline;
#[cfg(feature = "judge")]
#[doc(hidden)]
pub use timeline::trace::{Trace, TraceRow};
