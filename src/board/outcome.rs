use std::fmt::{self, Display};

use super::{Board, Square};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Status {
    /// There is a path.
    Found,
    /// There is no path.
    Unreachable,
    /// There is no path within the bound; there may be a longer one.
    BeyondBound,
    /// The search discovered too many squares to go on.
    GaveUp,
}

impl Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Found => "found",
            Self::Unreachable => "unreachable",
            Self::BeyondBound => "beyond-bound",
            Self::GaveUp => "gave-up",
        })
    }
}

/// The answer to a problem.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Outcome {
    /// Whether a path was found, or why not.
    pub status: Status,
    /// The number of moves, if found. For a mistake it is what the mistake claims.
    pub moves: Option<u32>,
    /// The squares from start to target, both included. Empty unless found.
    pub path: Vec<Square>,
}

impl Outcome {
    /// What its path costs on `board`, if one was found.
    pub fn cost(&self, board: &Board) -> Option<u32> {
        (self.status == Status::Found).then(|| board.path_cost(&self.path))
    }

    pub(crate) fn found(path: Vec<Square>) -> Self {
        Self { status: Status::Found, moves: Some(path.len() as u32 - 1), path }
    }

    pub(crate) fn without_path(status: Status) -> Self {
        Self { status, moves: None, path: Vec::new() }
    }
}
