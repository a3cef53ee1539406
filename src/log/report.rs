//! What the referee found in a log.

use crate::board::{Side, Size, Square};
use crate::contest::is_garbled;
use crate::options::Coordinates;

/// The steps that were right, and how the log ended. Its `Display` is in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct LogReport {
    /// Every step before the first bad one.
    #[cfg_attr(feature = "wasm", serde(skip))]
    pub steps: Vec<LogStep>,
    /// Whether the log is a breadth-first search.
    pub verdict: LogVerdict,
    /// Whether any line is from the target's side.
    pub is_bidirectional: bool,
    /// What became of the numbers beside the squares.
    pub depths: Depths,
    /// The first step that keeps to its layer, but not to the order of a queue.
    pub overtaking: Option<Overtaking>,
    /// How many lines were passed over, not being blank or steps.
    pub skipped: u32,
    /// Another way to read the numbers, under which a bad log does better.
    pub other_system: Option<OtherSystem>,
    /// How its numbers were read.
    pub coordinates: Coordinates,
    #[cfg_attr(feature = "wasm", serde(skip))]
    pub(super) size: Size,
}

impl LogReport {
    pub(super) fn of(verdict: LogVerdict, coordinates: Coordinates, size: Size) -> Self {
        Self {
            steps: Vec::new(),
            verdict,
            is_bidirectional: false,
            depths: Depths::None,
            overtaking: None,
            skipped: 0,
            other_system: None,
            coordinates,
            size,
        }
    }

    /// Whether the log, whose text is `log`, fails on bytes that could not be decoded.
    pub fn is_garbled(&self, log: &str) -> bool {
        match &self.verdict {
            LogVerdict::Wrong(bad) => is_garbled(&bad.text),
            LogVerdict::NoSquares => is_garbled(log),
            _ => false,
        }
    }

    /// Whether every step is right and the search is finished.
    pub fn is_right(&self) -> bool {
        matches!(self.verdict, LogVerdict::Right { .. })
    }
}

/// What became of the numbers beside a log's squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Depths {
    /// There are none.
    None,
    /// They are not plainly depths.
    NotChecked,
    /// They were checked as depths.
    FromZero,
    /// They were checked as depths that give a side's first square 1.
    FromOne,
}

impl Depths {
    /// Whether the numbers were checked.
    pub fn are_checked(self) -> bool {
        matches!(self, Self::FromZero | Self::FromOne)
    }
}

/// Two squares of one layer that a queue would have given the other way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Overtaking {
    /// The one that was taken.
    pub square: Square,
    /// The one that was discovered before it.
    pub waiting: Square,
}

/// A square that was rightly taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogStep {
    /// Its line, from 1.
    pub line: u32,
    /// The square.
    pub square: Square,
    /// Its moves from that side's first square.
    pub depth: u32,
    /// The side that took it.
    pub side: Side,
    /// The square that discovered it. A side's first square has none.
    pub parent: Option<Square>,
}

/// How a log ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"),
    tsify(missing_as_null)
)]
pub enum LogVerdict {
    /// Every step is right, and the search is finished.
    Right {
        /// The fewest moves, or `None` if a queue ran out.
        moves: Option<u32>,
    },
    /// Every step is right, but the target is not discovered, or the sides have not met.
    EndsEarly {
        /// What could come next on the last step's side.
        expected: Vec<Square>,
    },
    /// A step is bad.
    Wrong(BadStep),
    /// No line holds a square.
    NoSquares,
    /// It is past [`MOST_BYTES`](super::MOST_BYTES) or [`MOST_SQUARES`](super::MOST_SQUARES).
    TooLong,
}

/// The first step that no breadth-first search would take.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct BadStep {
    /// Its line, from 1.
    pub line: u32,
    /// The text of that line, cut short if it is long.
    pub text: String,
    /// Its square, if that is on the board.
    pub square: Option<Square>,
    /// What the square is called, even off the board. Empty if the line is unreadable.
    pub name: String,
    /// The side that it claims.
    pub side: Side,
    /// The squares of which one should have come. Empty if the queue is, or for a wrong depth.
    pub expected: Vec<Square>,
    /// What is wrong with it.
    pub flaw: Flaw,
}

/// What is wrong with a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"),
    tsify(missing_as_null)
)]
pub enum Flaw {
    /// The line has several squares, or numbers that do not make squares.
    Unreadable,
    /// The square is a pair of numbers, and the system is `chess`.
    NeedsCoordinates,
    /// The side does not begin with its own end.
    WrongFirst,
    /// The square is off the board.
    OffBoard {
        /// Its file and rank, from 0 at a1.
        place: [i32; 2],
    },
    /// The square is blocked.
    Blocked,
    /// No square that the side has taken has a move to it.
    NotAMove {
        /// A square taken that would have one, and the blocked leg that stops it.
        leg: Option<[Square; 2]>,
    },
    /// The side has taken it before.
    Twice {
        /// Where it did.
        first_line: u32,
        /// What else is known.
        cause: Repeat,
    },
    /// A square of the layer before is still waiting.
    TooEarly {
        /// That square.
        waiting: Square,
        /// Whether the side's whole log is in an order that a stack gives.
        fits_stack: bool,
        /// Moves, in the log's system, without which the side's whole order is right.
        untried: Vec<[i32; 2]>,
    },
    /// The square is right and its depth is not.
    WrongDepth {
        /// The depth in the log.
        given: i32,
        /// The right one, counted as the log counts.
        right: i32,
        /// The square that discovered it.
        parent: Option<Square>,
        /// Whether the log itself calls the number a depth.
        is_named: bool,
    },
    /// The other side has not finished its layer.
    MidLayer {
        /// That layer.
        layer: u32,
    },
}

/// What is known about a square that comes twice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"),
    tsify(missing_as_null)
)]
pub enum Repeat {
    /// Nothing more.
    Unknown,
    /// The whole log is that of a BFS that leaves its first square unmarked.
    StartUnmarked {
        /// The square that queued it again.
        from: Square,
    },
    /// Two squares taken both have a move to it.
    TwoParents {
        /// The first two.
        parents: [Square; 2],
        /// Whether the whole log has no bad step once its repeats are left out.
        is_only_waste: bool,
    },
    /// The two lines are worded differently, so the program may print in two places.
    TwoPrints,
}

/// How a log does when its numbers are read in another system.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct OtherSystem {
    /// That system.
    pub coordinates: Coordinates,
    /// Whether no step is bad.
    pub is_legal: bool,
    /// How many steps are right.
    pub steps: u32,
}
