//! What a figure's state calls: it asks, and gets plain data.

mod attempt;
mod checked_problem;
mod distance_map;
mod edits;
mod frame;
mod grain;
mod names;
mod scatter;
mod search_timeline;
mod trace;
mod worksheet;
