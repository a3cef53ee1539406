//! Contest input, read as it arrives.

mod case;
mod columns;
mod doubt;
mod entry;
mod map;
mod opening;
mod oracle;
mod pairs;
mod poj;
mod reader;

pub use case::Case;
pub use doubt::{Cause, Doubt};
pub use entry::{Entry, MOST_MESSAGES};
pub(crate) use oracle::Oracle;
pub use reader::Reader;

pub(crate) use crate::options::grid::writing::MapSigns;
