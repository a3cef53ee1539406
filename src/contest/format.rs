use std::fmt::{self, Display};
use std::str::FromStr;

use crate::board::Fault;
use crate::options::text;

/// A way that contests write their input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Format {
    /// Two squares a line, perhaps after a line with their count.
    Pairs,
    /// A count, then for each case the side, the start and the target as numbers.
    Poj1915,
    /// A picture of the board, perhaps after a line with its dimensions.
    Map,
}

const NAMES: [&str; 3] = ["pairs", "poj1915", "map"];

impl FromStr for Format {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let place = text::choose(typed, &NAMES)?;
        Ok([Self::Pairs, Self::Poj1915, Self::Map][place])
    }
}

impl Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(NAMES[*self as usize])
    }
}
