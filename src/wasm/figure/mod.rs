//! What a figure's state calls: it asks, and gets plain data.

mod attempt;
pub(super) mod checked_problem;
mod distance_map;
mod frame;
pub(super) mod grain;
mod growth;
mod names;
mod search_timeline;
