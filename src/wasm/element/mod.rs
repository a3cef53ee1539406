//! What the element's state calls: it asks, and gets plain data.

mod attempt;
mod checked_problem;
mod distance_map;
mod frame;
mod page;
mod picture;
mod search_timeline;
