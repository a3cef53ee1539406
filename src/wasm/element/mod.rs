//! What the element's state calls: it asks, and gets plain data.

mod checked_problem;
mod distance_map;
#[cfg(feature = "page")]
mod edits;
mod frame;
mod picture;
mod search_timeline;
mod squares;
