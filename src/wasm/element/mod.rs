//! What the element's state calls: it asks, and gets plain data.

mod attempt;
pub(super) mod attributes;
mod checked_problem;
mod distance_map;
mod frame;
#[cfg(feature = "page")]
mod page;
mod picture;
mod search_timeline;
pub(super) mod squares;
