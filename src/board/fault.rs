use std::fmt::{self, Display};

use super::text::excerpt;

/// What kind of thing is wrong with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, strum::IntoStaticStr, tsify::Tsify),
    strum(serialize_all = "kebab-case"),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum FaultCode {
    /// No option has this name.
    UnknownOption,
    /// A JavaScript value is neither text nor a number.
    WrongType,
    /// The text is none of a fixed set of words.
    NotAChoice,
    /// The text does not name a square.
    NotASquare,
    /// The square lies outside the board.
    OffBoard,
    /// The square is blocked.
    Blocked,
    /// The text is not a size.
    NotASize,
    /// A side is 0 or too long.
    SizeLimit,
    /// The text is not a piece.
    NotAPiece,
    /// A move is too long.
    OffsetLimit,
    /// A piece has too many moves.
    MoveLimit,
    /// The text is not an item of a `blocked` list.
    NotAnItem,
    /// A `blocked` list has too many items.
    ItemLimit,
    /// A `blocked` list paints too many squares.
    AreaLimit,
    /// The text is not a whole number within the limit for a bound.
    BoundLimit,
    /// Too many algorithms are compared.
    CompareLimit,
    /// The searches would need too much memory.
    MemoryLimit,
    /// A square is given as a pair of numbers, but no [`Coordinates`](crate::Coordinates) are.
    NeedsCoordinates,
    /// Text pasted from a program is neither pairs nor two arrays.
    NotAMoveList,
    /// The two arrays of a list of moves differ in length.
    UnequalArrays,
    /// There is no target, and the algorithm, view or task needs one.
    NeedsTarget,
    /// The text is not a ring, a label or an arrow.
    NotAMark,
    /// The text is not a part of the board to show.
    NotAZoom,
    /// The board is too large for a task.
    PracticeLimit,
    /// A task's target cannot be reached.
    Unreachable,
    /// A task's piece has nowhere to go, or is already at its target.
    NothingToPractise,
}

/// What is wrong with a value, as data, so that any language can word it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Fault {
    /// The kind of fault.
    pub code: FaultCode,
    /// The part of the value that is wrong, cut short if it is long.
    pub part: String,
    /// The limit that was passed, or the choices there are. Empty if neither applies.
    pub limit: String,
}

impl Fault {
    pub(crate) fn new(code: FaultCode, part: &dyn Display) -> Self {
        Self::past(code, part, &"")
    }

    pub(crate) fn past(code: FaultCode, part: &dyn Display, limit: &dyn Display) -> Self {
        Self { code, part: excerpt(&part.to_string()), limit: limit.to_string() }
    }

    /// Says which option held the value.
    pub(crate) fn in_option(self, option: &str, value: &str) -> OptionError {
        OptionError { option: option.to_owned(), value: value.to_owned(), fault: self }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before, between, after) = match self.code {
            FaultCode::UnknownOption => ("\"", "\" is not an option; the options are ", ""),
            FaultCode::WrongType => ("expected text or a number, not ", "", ""),
            FaultCode::NotAChoice => ("\"", "\" is not one of ", ""),
            FaultCode::NotASquare => {
                ("\"", "\" is not a square; write a file and a rank, such as e2", "")
            }
            FaultCode::OffBoard => ("", " is off the ", " board"),
            FaultCode::Blocked => ("", " is blocked", ""),
            FaultCode::NotASize => ("\"", "\" is not a size; write one such as 8 or 9x10", ""),
            FaultCode::SizeLimit => ("a side of ", " is outside the limit of 1 to ", ""),
            FaultCode::NotAPiece => (
                "\"",
                "\" is not a piece; write ",
                ", a leaper such as 1,4, or moves such as 1,2 2,-1",
            ),
            FaultCode::OffsetLimit => ("the move ", " is past the limit of ±", ""),
            FaultCode::MoveLimit => ("", " moves are past the limit of ", ""),
            FaultCode::NotAnItem => {
                ("\"", "\" is not an item such as b3, d1-e6, !c4 or random:20:7", "")
            }
            FaultCode::ItemLimit => ("", " items are past the limit of ", ""),
            FaultCode::AreaLimit => ("painting ", " squares is past the limit of ", ""),
            FaultCode::BoundLimit => ("\"", "\" is not a whole number from 0 to ", ""),
            FaultCode::CompareLimit => ("", " algorithms are past the limit of ", ""),
            FaultCode::MemoryLimit => {
                ("this may need ", " MB of memory, past the limit of ", " MB")
            }
            FaultCode::NeedsCoordinates => {
                ("to read the pair ", ", set coordinates to one of ", "")
            }
            FaultCode::NotAMoveList => (
                "\"",
                "\" is not a list of moves; write pairs such as {{1,2},{2,1}}, \
                 or two arrays of three or more numbers",
                "",
            ),
            FaultCode::UnequalArrays => ("one array has ", " numbers and the other has ", ""),
            FaultCode::NeedsTarget => ("", " needs a target", ""),
            FaultCode::NotAMark => (
                "\"",
                "\" is not a mark such as d4, d4=A (up to three characters) or b2>c4:red \
                 (green, red, blue or yellow)",
                "",
            ),
            FaultCode::NotAZoom => ("\"", "\" is not auto, all or a rectangle such as c3-h8", ""),
            FaultCode::PracticeLimit => {
                ("the ", " board is too large for a task; the limit is ", "")
            }
            FaultCode::Unreachable => ("a task needs a path, and ", " cannot be reached from ", ""),
            FaultCode::NothingToPractise => {
                ("a task needs a target at least one move from ", "", "")
            }
        };
        write!(out, "{before}{}{between}{}{after}", self.part, self.limit)
    }
}

/// A [`Fault`] and the option it was found in.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub struct OptionError {
    /// The option's name, such as `from`.
    pub option: String,
    /// Its whole value, as given.
    pub value: String,
    /// What is wrong with it.
    pub fault: Fault,
}

impl OptionError {
    pub(crate) fn message(&self) -> String {
        format!("{}=\"{}\": {}", self.option, excerpt(&self.value), self.fault)
    }
}
