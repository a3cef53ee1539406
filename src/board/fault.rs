use std::fmt::{self, Display};

/// How many characters of a value a message quotes.
const LONGEST_QUOTE: usize = 60;

/// What kind of thing is wrong with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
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
    /// A list has too many items.
    ItemLimit,
    /// A `blocked` list paints too many squares.
    AreaLimit,
    /// The text is not a whole number within the limit for a bound.
    BoundLimit,
    /// The text is not a number of pairs, or `all`.
    PairLimit,
    /// The board is too large for all its pairs to be measured.
    AllPairsLimit,
    /// The board is too large for the growth view.
    GrowthLimit,
    /// A chart goes over bounds, and no search has one.
    NeedsBound,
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
    /// The text is not an item of a `costs` list, or a cost is not 1 to 9.
    NotACost,
    /// The board is too large to have costs.
    CostsLimit,
    /// The text is not a weight.
    NotAWeight,
    /// An algorithm is given a setting that it has no use for, or the same kind twice.
    NeedlessSetting,
    /// The text is not two or more rows of a grid.
    NotAGrid,
    /// A row of a grid is longer or shorter than the others.
    UnevenRow,
    /// A row of a grid has a sign that could mean several things.
    UnknownSign,
    /// A grid marks two starts.
    SecondStart,
    /// A grid marks two targets.
    SecondTarget,
    /// A grid is all walls.
    NoFreeSquare,
    /// A grid of over a million squares has more separate walls than a list may.
    GridLimit,
    /// The text is too long to be read.
    TextLimit,
    /// A grid has too many different signs.
    SignLimit,
    /// The numbers above a grid are not its sides.
    WrongSides,
    /// A pattern has more or fewer digits than its rectangle needs.
    PatternLength,
    /// The text is not an attempt at this task.
    NotAnAttempt,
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
    pub(crate) fn new(code: FaultCode, part: impl Display) -> Self {
        Self::past(code, part, "")
    }

    pub(crate) fn past(code: FaultCode, part: impl Display, limit: impl Display) -> Self {
        Self { code, part: excerpt(&part.to_string()), limit: limit.to_string() }
    }

    /// Says which option held the value.
    pub(crate) fn in_option(self, option: &str, value: &str) -> OptionError {
        OptionError { option: option.to_owned(), value: value.to_owned(), fault: self }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        use FaultCode as Code;
        let Self { code, part, limit } = self;
        out.write_str(&match code {
            Code::UnknownOption => format!("\"{part}\" is not an option; the options are {limit}"),
            Code::WrongType => format!("expected text or a number, not {part}"),
            Code::NotAChoice => format!("\"{part}\" is not one of {limit}"),
            Code::NotASquare => {
                format!("\"{part}\" is not a square; write a file and a rank, such as e2")
            }
            Code::OffBoard => format!("{part} is off the {limit} board"),
            Code::Blocked => format!("{part} is blocked"),
            Code::NotASize => format!("\"{part}\" is not a size; write one such as 8 or 9x10"),
            Code::SizeLimit => format!("a side of {part} is outside the limit of 1 to {limit}"),
            Code::NotAPiece => format!(
                "\"{part}\" is not a piece; write {limit}, a leaper such as 1,4, \
                 or moves such as 1,2 2,-1"
            ),
            Code::OffsetLimit => format!("the move {part} is past the limit of ±{limit}"),
            Code::MoveLimit => format!("{part} moves are past the limit of {limit}"),
            Code::NotAnItem => {
                format!("\"{part}\" is not an item such as b3, d1-e6, !c4, random:20:7 or maze:7")
            }
            Code::ItemLimit => format!("{part} items are past the limit of {limit}"),
            Code::AreaLimit => format!("painting {part} squares is past the limit of {limit}"),
            Code::BoundLimit => format!("\"{part}\" is not a whole number from 0 to {limit}"),
            Code::PairLimit => {
                format!("\"{part}\" is not a whole number from 1 to {limit}, or all")
            }
            Code::AllPairsLimit => format!("all pairs need at most {limit} squares, not {part}"),
            Code::GrowthLimit => format!("growth is measured up to {limit}×{limit}, not on {part}"),
            Code::NeedsBound => format!("a chart over bounds needs {part}, branch and bound"),
            Code::CompareLimit => format!("{part} algorithms are past the limit of {limit}"),
            Code::MemoryLimit => {
                format!("this may need {part} MB of memory, past the limit of {limit} MB")
            }
            Code::NeedsCoordinates => {
                format!("to read the pair {part}, set coordinates to one of {limit}")
            }
            Code::NotAMoveList => format!(
                "\"{part}\" is not a list of moves; write pairs such as {{{{1,2}},{{2,1}}}}, \
                 or two arrays of three or more numbers"
            ),
            Code::UnequalArrays => {
                format!("one array has {part} numbers and the other has {limit}")
            }
            Code::NeedsTarget => format!("{part} needs a target"),
            Code::NotAMark => format!(
                "\"{part}\" is not a mark such as d4, d4=A (up to three characters) or b2>c4:red \
                 (green, red, blue or yellow)"
            ),
            Code::NotAZoom => format!("\"{part}\" is not auto, all or a rectangle such as c3-h8"),
            Code::PracticeLimit => {
                format!("the {part} board is too large for a task; the limit is {limit}")
            }
            Code::Unreachable => {
                format!("a task needs a path, and {part} cannot be reached from {limit}")
            }
            Code::NothingToPractise => {
                format!("a task needs a target at least one move from {part}")
            }
            Code::NotACost => {
                format!("\"{part}\" is not a cost from 1 to {limit}, such as d4=5 or d1-e6=5")
            }
            Code::CostsLimit => {
                format!("the {part} board is too large for costs; the limit is {limit}")
            }
            Code::NotAWeight => format!("\"{part}\" is not a whole number from 1 to {limit}"),
            Code::NeedlessSetting => format!("\"{part}\" is one setting more than {limit} takes"),
            Code::NotAGrid => {
                "this is not a grid; paste two or more rows such as S.#. or 0,0,1".into()
            }
            Code::UnevenRow => {
                format!("row {part} does not have {limit} squares, as other rows do")
            }
            Code::UnknownSign => format!(
                "\"{part}\" in row {limit} could mean several things; write . for a free square, \
                 # for a wall, S for the start, T for the target, or a cost from 2 to 9"
            ),
            Code::SecondStart => {
                format!("row {part} has a second start; the first is in row {limit}")
            }
            Code::SecondTarget => {
                format!("row {part} has a second target; the first is in row {limit}")
            }
            Code::NoFreeSquare => "every square of the grid is a wall".into(),
            Code::GridLimit => {
                format!("the {part} grid has over a million squares and {limit} separate walls")
            }
            Code::TextLimit => format!("{part} MB of text is past the limit of {limit} MB"),
            Code::SignLimit => format!("\"{part}\" is past the limit of {limit} different signs"),
            Code::WrongSides => format!("\"{part}\" are not the sides of the {limit} grid below"),
            Code::PatternLength => {
                format!("the pattern \"{part}\" should have a length of {limit}")
            }
            Code::NotAnAttempt => format!("\"{part}\" is not a step of an attempt at this task"),
        })
    }
}

/// A [`Fault`] and the option it was found in.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{option}=\"{}\": {fault}", excerpt(value))]
#[non_exhaustive]
pub struct OptionError {
    /// The option's name, such as `from`.
    pub option: String,
    /// Its whole value, as given.
    pub value: String,
    /// What is wrong with it.
    pub fault: Fault,
}

/// `text` cut short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
