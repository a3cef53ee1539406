//! What only the page asks: edits, grids, traces and worksheets.

#[cfg(feature = "figure")]
mod edits;
#[cfg(feature = "judge-wasm")]
mod grid;
#[cfg(feature = "figure")]
mod trace;
#[cfg(feature = "figure")]
mod worksheet;
