use std::str::FromStr;

use crate::board::{Board, Fault, FaultCode, OptionError, Size};
use crate::options::text;
use crate::search::Strategy;

/// A longer axis has a point at only every second place, or third, and so on.
pub(super) const MOST_INTERVALS: u32 = 64;
const MOST_PAIRS: u16 = 1000;
const LONGEST_SIDE: u16 = 300;
const MOST_SQUARES_FOR_ALL_PAIRS: usize = 100;
const SMALLEST_SIDE: u16 = 4;

/// What to measure.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    /// What changes from one point to the next.
    pub over: Over,
    /// How many pairs each point gets.
    pub pairs: Pairs,
}

/// What changes from one point to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Over {
    /// The fewest moves between a pair.
    #[default]
    Distance,
    /// The side of an open square board, from 4 up to this board's shorter side.
    Size,
    /// The bound of depth-first search, from 0 up to its own.
    Bound,
}

/// How many pairs each point gets. A pair is a start and a target that it can reach, or itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairs {
    /// A sample, which is the same every time.
    UpTo(u16),
    /// Every one.
    All,
}

impl Default for Pairs {
    fn default() -> Self {
        Self::UpTo(50)
    }
}

impl Pairs {
    pub(super) fn most(self) -> usize {
        match self {
            Self::UpTo(count) => count.into(),
            Self::All => usize::MAX,
        }
    }
}

impl FromStr for Over {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let place = text::choose(typed, &["distance", "size", "bound"])?;
        Ok([Self::Distance, Self::Size, Self::Bound][place])
    }
}

impl FromStr for Pairs {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let word = text::tidy(typed);
        match text::number(&word) {
            Some(count) if (1..=MOST_PAIRS.into()).contains(&count) => Ok(Self::UpTo(count as u16)),
            _ if word == "all" => Ok(Self::All),
            _ => Err(Fault::past(FaultCode::PairLimit, typed, MOST_PAIRS)),
        }
    }
}

impl Plan {
    pub(crate) fn check(self, size: Size, strategies: &[Strategy]) -> Result<(), OptionError> {
        if size.files().max(size.ranks()) > LONGEST_SIDE {
            let fault = Fault::past(FaultCode::GrowthLimit, size.in_full(), LONGEST_SIDE);
            return Err(fault.in_option("view", "growth"));
        }
        if self.pairs == Pairs::All && size.area() > MOST_SQUARES_FOR_ALL_PAIRS {
            let fault =
                Fault::past(FaultCode::AllPairsLimit, size.area(), MOST_SQUARES_FOR_ALL_PAIRS);
            return Err(fault.in_option("pairs", "all"));
        }
        if self.over == Over::Bound && greatest_bound(strategies).is_none() {
            return Err(Fault::new(FaultCode::NeedsBound, "dfs").in_option("over", "bound"));
        }
        Ok(())
    }
}

/// The open square boards for `board`'s piece, up to the largest that fits in it.
pub(super) fn open_boards(board: &Board) -> Vec<Board> {
    let side = board.size().files().min(board.size().ranks());
    spaced(SMALLEST_SIDE.min(side).into(), side.into())
        .filter_map(|side| Size::new(side.into(), side.into()).ok())
        .map(|size| Board::open(size, board.piece().clone()))
        .collect()
}

pub(super) fn bounds(strategies: &[Strategy]) -> impl Iterator<Item = u32> {
    spaced(0, greatest_bound(strategies).unwrap_or(0).into())
}

fn greatest_bound(strategies: &[Strategy]) -> Option<u16> {
    let bounded = strategies.iter().filter(|strategy| strategy.algorithm.uses_bound());
    bounded.map(|strategy| strategy.bound).max()
}

/// Both ends, and evenly spaced places between them.
fn spaced(first: u32, last: u32) -> impl Iterator<Item = u32> {
    let stride = (last - first).div_ceil(MOST_INTERVALS).max(1);
    (0..=(last - first).div_ceil(stride)).map(move |place| last.min(first + place * stride))
}
