//! What only the page asks: edits, traces, worksheets, and a board as a grid.

mod edits;
mod grid;
mod names;
mod scatter;
mod trace;
mod worksheet;
