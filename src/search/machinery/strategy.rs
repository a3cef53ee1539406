use std::fmt::{self, Display};

use crate::board::Board;
use crate::search::{Algorithm, Estimate, Exactness, Weight};

/// When breadth-first search ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Stop {
    /// Once the target joins the queue, which compares fairly with bidirectional search.
    #[default]
    Discovered,
    /// Once the target is taken from the queue, as in most contest programs.
    Dequeued,
}

impl Stop {
    pub(crate) const NAMES: [&str; 2] = ["discovered", "dequeued"];
}

impl Display for Stop {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(Self::NAMES[*self as usize])
    }
}

/// An algorithm and its settings. Each algorithm heeds only those that it has a use for.
///
/// It is written as its name, and then each of those settings that is not the default.
///
/// ```
/// # use knight_moves::{Estimate, Strategy};
/// let strategy: Strategy = "astar:manhattan:2".parse()?;
/// assert_eq!((strategy.estimate, strategy.weight.get()), (Estimate::Manhattan, 2));
/// assert_eq!("dfs:6".parse::<Strategy>()?.to_string(), "dfs");
/// # Ok::<(), knight_moves::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Strategy {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The most moves that depth-first branch and bound may use.
    pub bound: u16,
    /// When breadth-first search ends.
    pub stop: Stop,
    /// How A* and greedy search estimate what is left.
    pub estimate: Estimate,
    /// How many times A* counts its estimate.
    pub weight: Weight,
}

impl Strategy {
    /// Whether a path that it finds on `board` is sure to be a cheapest one. A mistake's never is.
    pub fn is_exact(self, board: &Board) -> bool {
        match self.algorithm.nature().exactness {
            Exactness::Always => true,
            Exactness::InMoves => !board.has_costs(),
            Exactness::UnlessEstimateIsHigh => !self.may_overestimate(board),
            Exactness::Never => false,
        }
    }

    /// Whether its estimate, times its weight, may be above the true cost from some square.
    pub(crate) fn may_overestimate(self, board: &Board) -> bool {
        self.algorithm.uses_weight() && self.weight.get() > 1
            || self.algorithm.uses_estimate() && !self.estimate.is_never_too_high(board.piece())
    }
}

impl Default for Strategy {
    fn default() -> Self {
        let (algorithm, stop, estimate, weight) = Default::default();
        Self { algorithm, bound: 6, stop, estimate, weight }
    }
}

impl Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (algorithm, usual) = (self.algorithm, Self::default());
        let settings: [(bool, &dyn Display); 4] = [
            (algorithm.uses_bound() && self.bound != usual.bound, &self.bound),
            (algorithm.uses_stop() && self.stop != usual.stop, &self.stop),
            (algorithm.uses_estimate() && self.estimate != usual.estimate, &self.estimate),
            (algorithm.uses_weight() && self.weight != usual.weight, &self.weight),
        ];
        let mut unusual = settings.iter().filter(|(is_unusual, _)| *is_unusual);
        write!(out, "{algorithm}")?;
        unusual.try_for_each(|(_, setting)| write!(out, ":{setting}"))
    }
}
