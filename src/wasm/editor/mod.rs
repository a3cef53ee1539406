//! What only the page asks: edits, grids, traces and worksheets.

mod edits;
mod grid;
mod trace;
mod worksheet;
