use std::fmt::{self, Display};

use crate::board::Fault;
use crate::contest::Quote;

/// Something in the input that cannot be trusted, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{quote}: {cause}")]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Doubt {
    /// The line.
    pub quote: Quote,
    /// What is wrong with it.
    pub cause: Cause,
}

/// Why a line is doubtful, as data, so that any language can word it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")
)]
#[allow(missing_docs, reason = "`Display` says what each one means")]
pub enum Cause {
    Value { fault: Fault },
    TooLong,
    NoFormat,
    NoCase,
    OwnBoard,
    Count { read: u64 },
    SquareCount { found: usize },
    IsAnswer,
    NotANumber { part: String },
    ExpectedSide,
    ExpectedCoordinates,
    Incomplete,
    Coordinate { side: u16, lowest: i64, may_count_from_one: bool },
    NoMap,
    AfterMap,
    NoStart,
    NoTarget,
    OpenQuote,
    Undecodable,
}

impl From<Fault> for Cause {
    fn from(fault: Fault) -> Self {
        Self::Value { fault }
    }
}

impl Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match self {
            Self::Value { fault } => &fault.to_string(),
            Self::TooLong => "the line is past the limit of 64 KiB",
            Self::NoFormat => {
                "this is in no known format. The formats are pairs (two squares a line, such as \
                 e2 e4), poj1915 (a count, then a side, a start and a target for each case, as \
                 numbers) and map (rows of . # K T)"
            }
            Self::NoCase => "no case follows; a case is two squares such as e2 e4",
            Self::OwnBoard => {
                "this input sets its own board, so size, blocked and costs are not used"
            }
            Self::Count { read: 1 } => "this count disagrees with the 1 case that was read",
            Self::Count { read } => {
                &format!("this count disagrees with the {read} cases that were read")
            }
            Self::SquareCount { found } => &format!("a case is two squares, but this has {found}"),
            Self::IsAnswer => "this is an answer, not a case",
            Self::NotANumber { part } => &format!("\"{part}\" is not a whole number from 0 up"),
            Self::ExpectedSide => {
                "expected the side of a board: POJ 1915 input is a count, \
                 then a side, a start and a target for each case"
            }
            Self::ExpectedCoordinates => "expected a square as two numbers, such as 0 7",
            Self::Incomplete => {
                "the case that begins here lacks some of its five numbers: \
                 a side, two for the start and two for the target"
            }
            Self::Coordinate { side, lowest, .. } => &format!(
                "off the board: with side {side}, numbers run from {lowest} to {}",
                lowest + i64::from(*side) - 1,
            ),
            Self::NoMap => "this reads as the dimensions of a map, but no map follows",
            Self::AfterMap => "this is no row of the map above it",
            Self::NoStart => "the map that begins here has no start; mark it with K or S",
            Self::NoTarget => "the map that begins here has no target; mark it with T",
            Self::OpenQuote => "a quoted cell that begins here is never closed",
            Self::Undecodable => "this line cannot be read",
        };
        out.write_str(sentence)
    }
}
