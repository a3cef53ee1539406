//! What people type, turned into squares, pieces, boards, problems and strategies.

mod all;
mod coordinates;
pub(crate) mod edits;
#[cfg(any(feature = "editor", feature = "grid-wasm", feature = "judge"))]
pub(crate) mod grid;
mod lists;
pub(crate) mod marks;
mod pasted;
mod patterns;
mod piece;
#[cfg(any(feature = "editor", feature = "grid-wasm", feature = "judge"))]
mod rectangles;
mod squares;
mod strategy;
pub(crate) mod text;
pub(crate) mod zoom;

use std::str::FromStr;

pub use all::Options;
pub use coordinates::Coordinates;

use crate::board::{Fault, OptionError};

/// The value of an option, or `None` if it is absent or blank.
pub(crate) fn read<T: FromStr<Err = Fault>>(
    option: &str,
    value: Option<&String>,
) -> Result<Option<T>, OptionError> {
    read_by(option, value, str::parse)
}

/// Like [`read`], for a value that `parse` reads.
pub(crate) fn read_by<T>(
    option: &str,
    value: Option<&String>,
    parse: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<Option<T>, OptionError> {
    match value {
        Some(value) if !text::is_blank(value) => {
            parse(value).map(Some).map_err(|fault| fault.in_option(option, value))
        }
        _ => Ok(None),
    }
}
