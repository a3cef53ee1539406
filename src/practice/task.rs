use std::str::FromStr;

use crate::board::{Fault, FaultCode, OptionError, Size};
use crate::options::{Options, text};
use crate::search::Algorithm;
use crate::search::best_first::Order;

const LONGEST_SIDE: u16 = 26;
const NAMES: [&str; 4] = ["route", "layers", "queue", "priority"];
const SEARCHES: [Algorithm; 3] = [Algorithm::Dijkstra, Algorithm::Astar, Algorithm::Greedy];

/// What the learner is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub(crate) enum Task {
    /// Move the piece to the target.
    Route,
    /// Pick every square of the next layer, in any order.
    Layers,
    /// Pick the square that BFS takes next.
    Queue,
    /// Pick the square that a best-first search takes next.
    Priority,
}

impl Task {
    pub(super) fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// The rule of the search that `options` names, for `priority`. A route is judged by cost.
    pub(super) fn order(self, options: &Options) -> Result<Order, OptionError> {
        let typed = options.algorithm.as_deref().unwrap_or_default();
        if self != Self::Priority || text::is_blank(typed) {
            return Ok(Order::Cost);
        }
        let strategy = options.strategy().ok().filter(|it| SEARCHES.contains(&it.algorithm));
        strategy.map(Order::of).ok_or_else(|| {
            let names = SEARCHES.map(|algorithm| algorithm.to_string()).join(", ");
            Fault::past(FaultCode::NotAChoice, typed, names).in_option("algorithm", typed)
        })
    }

    pub(super) fn check_size(self, size: Size) -> Result<(), OptionError> {
        if size.files().max(size.ranks()) > LONGEST_SIDE {
            let limit = format!("{LONGEST_SIDE}×{LONGEST_SIDE}");
            return Err(self.refusal(Fault::past(FaultCode::PracticeLimit, size.in_full(), limit)));
        }
        Ok(())
    }

    pub(super) fn refusal(self, fault: Fault) -> OptionError {
        fault.in_option("task", self.name())
    }
}

impl FromStr for Task {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Ok([Self::Route, Self::Layers, Self::Queue, Self::Priority][text::choose(typed, &NAMES)?])
    }
}
