//! A best-first search in which someone else chooses the next square, and so breaks the ties.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::board::{Problem, Side, Square};
use crate::search::Estimator;
use crate::search::best_first::Order;

#[derive(Clone, Debug)]
pub(super) struct Frontier {
    problem: Problem,
    side: Side,
    order: Order,
    estimator: Option<Estimator>,
    /// The latest entry for each square, taken or not.
    entries: FxHashMap<Square, Queued>,
    /// The entries that are waiting, in the order that our own search would take them.
    waiting: Vec<Queued>,
}

/// A square as it joined the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Queued {
    pub(crate) square: Square,
    pub(crate) parent: Option<Square>,
    pub(crate) cost: u32,
    /// 0 unless the search uses one.
    pub(crate) estimate: u32,
    pub(crate) priority: u32,
}

impl Frontier {
    /// A search whose queue holds the start.
    pub(super) fn new(problem: &Problem, order: Order) -> Self {
        Self::for_side(problem, order, Side::Start)
    }

    /// A whole search back from the target. A square's cost is that of its cheapest way to the
    /// target, and its parent is the next square on that way.
    pub(super) fn back_from_target(problem: &Problem) -> Self {
        let mut search = Self::for_side(problem, Order::Cost, Side::Target);
        while let Some(next) = search.first() {
            search.take(next.square);
        }
        search
    }

    fn for_side(problem: &Problem, order: Order, side: Side) -> Self {
        let (estimator, entries, waiting) =
            (order.estimator(problem), FxHashMap::default(), Vec::new());
        let mut search =
            Self { problem: problem.clone(), side, order, estimator, entries, waiting };
        search.discover(
            if side == Side::Start { problem.start() } else { problem.target() },
            None,
            0,
        );
        search
    }

    pub(super) fn entry(&self, square: Square) -> Option<Queued> {
        self.entries.get(&square).copied()
    }

    pub(super) fn is_waiting(&self, square: Square) -> bool {
        self.waiting.iter().any(|entry| entry.square == square)
    }

    /// The square that our own search would take next. Any other of its priority is as right.
    pub(super) fn first(&self) -> Option<Queued> {
        self.waiting.first().copied()
    }

    /// The waiting squares, in the order that our own search has them.
    pub(super) fn waiting(&self) -> Vec<Queued> {
        self.waiting.clone()
    }

    /// Takes a waiting square, and discovers those one move from it. A search ends at its target.
    pub(super) fn take(&mut self, square: Square) {
        self.waiting.retain(|entry| entry.square != square);
        if self.side == Side::Start && square == self.problem.target() {
            return;
        }
        let (board, so_far) = (self.problem.board().clone(), self.entries[&square].cost);
        for next in board.neighbours(square, self.side) {
            let cost = so_far + board.cost(if self.side == Side::Start { next } else { square });
            if self.entry(next).is_none_or(|known| cost < known.cost && self.order.requeues()) {
                self.discover(next, Some(square), cost);
            }
        }
    }

    fn rank(&self, entry: &Queued) -> (u32, Reverse<u32>) {
        (entry.priority, Reverse(self.order.precedence(entry.cost)))
    }

    fn discover(&mut self, square: Square, parent: Option<Square>, cost: u32) {
        let estimate = self.estimator.map_or(0, |estimator| estimator.moves_left(square));
        let priority = self.order.priority(cost, estimate);
        let entry = Queued { square, parent, cost, estimate, priority };
        if self.entries.insert(square, entry).is_some() {
            self.waiting.retain(|old| old.square != square);
        }
        let place = self.waiting.partition_point(|ahead| self.rank(ahead) <= self.rank(&entry));
        self.waiting.insert(place, entry);
    }
}
