//! What only the page asks: edits, grids, traces and worksheets.

mod edits;
mod grid;
mod names;
mod scatter;
mod trace;
mod worksheet;
