use crate::board::{Problem, Square};
use crate::search::Strategy;
use crate::search::best_first::Order;
use crate::solve::Remaining;

/// Finds the squares whose estimate, as a search counts it, is above the true cost from there.
pub(crate) struct Overestimates {
    remaining: Remaining,
    order: Order,
}

impl Overestimates {
    pub(crate) fn new(problem: &Problem, strategy: Strategy) -> Self {
        Self { remaining: Remaining::new(problem), order: Order::of(strategy) }
    }

    /// Does about `budget` squares of work, and says whether it is finished.
    pub(crate) fn advance(&mut self, budget: u32) -> bool {
        self.remaining.advance(budget)
    }

    /// The true cost from `square`, if its `estimate` counts for more than that.
    pub(super) fn truth(&self, square: Square, estimate: u32) -> Option<u32> {
        self.remaining.get(square).filter(|&truth| truth < self.order.priority(0, estimate))
    }
}
