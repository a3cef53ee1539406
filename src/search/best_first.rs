//! Dijkstra's algorithm, greedy search and A*: one loop, and three priorities.
//!
//! ```text
//! open ← [start]; cost[start] ← 0
//! while open is not empty:
//!   square ← take the one of least priority
//!   if square is the target: follow the parents home
//!   for each move from square to next:
//!     if next is blocked, or no cheaper this way: skip it
//!     cost[next] ← cost[square] + the cost of landing on next; parent[next] ← square
//!     add next to open
//! ```

use super::{
    Algorithm, Entry, Estimate, Estimator, Event, Grain, Inspect, MOST_DISCOVERIES, OpenList,
    Parent, SkipReason, State, Strategy, Waiting, Weight,
};
use crate::board::{Hop, Moves, Problem, Side, Square};

/// Which waiting square is taken next. This is all that tells the three searches apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// Dijkstra's. No waiting square is cheaper than the one taken, so none leads to it for less.
    Cost,
    /// Greedy. It heads for the target, and promises nothing about the way.
    Estimate(Estimate),
    /// A*. While the weighted estimate is never too high, a priority never exceeds the cost of a
    /// whole path through its square, so the target is taken by a cheapest path. A higher one gives
    /// that up to save work.
    Total(Estimate, Weight),
}

impl Order {
    /// The order of an algorithm that uses costs.
    pub(crate) fn of(Strategy { algorithm, estimate, weight, .. }: Strategy) -> Self {
        match algorithm {
            Algorithm::Greedy => Self::Estimate(estimate),
            Algorithm::Astar => Self::Total(estimate, weight),
            _ => Self::Cost,
        }
    }

    /// What makes its estimates, if it has any.
    pub(crate) fn estimator(self, problem: &Problem) -> Option<Estimator> {
        match self {
            Self::Cost => None,
            Self::Estimate(estimate) | Self::Total(estimate, _) => {
                Some(Estimator::new(problem, estimate))
            }
        }
    }

    /// The least is taken first.
    pub(crate) fn priority(self, cost: u32, estimate: u32) -> u32 {
        match self {
            Self::Cost => cost,
            Self::Estimate(_) => estimate,
            Self::Total(_, weight) => cost + u32::from(weight.get()) * estimate,
        }
    }

    /// Among equal priorities the greatest of these is taken first, and then the first queued.
    pub(crate) fn precedence(self, cost: u32) -> u32 {
        match self {
            Self::Cost | Self::Estimate(_) => 0,
            Self::Total(..) => cost,
        }
    }

    /// Whether a cheaper way to a discovered square queues it again.
    pub(crate) fn requeues(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }
}

#[derive(Clone, Debug)]
pub(super) struct BestFirst {
    /// Holds the cost and parent of each discovered square.
    state: State,
    order: Order,
    estimator: Option<Estimator>,
    open: OpenList,
    /// The priority and cost of the square that was taken last, and its moves still to be tried.
    priority: u32,
    cost: u32,
    moves: Moves,
}

impl BestFirst {
    pub(super) fn new(problem: &Problem, strategy: Strategy) -> Self {
        let order = Order::of(strategy);
        let mut search = Self {
            state: State::new(problem),
            order,
            estimator: order.estimator(problem),
            open: OpenList::default(),
            priority: 0,
            cost: 0,
            moves: Moves::default(),
        };
        search.discover(problem.start(), 0, Parent::NONE);
        search
    }
}

impl Iterator for BestFirst {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.state.is_decided() {
            return self.state.announce();
        }
        match self.moves.next(self.state.board()) {
            Some(hop) => Some(self.try_move(hop)),
            None => self.take_square(),
        }
    }
}

impl BestFirst {
    fn take_square(&mut self) -> Option<Event> {
        let Some((priority, entry)) = self.open.take(&self.state.marks) else {
            return self.state.end_unreachable();
        };
        (self.priority, self.cost) = (priority, entry.distance);
        self.moves = Moves::new(self.state.board(), entry.square, Side::Start);
        // Unlike breadth-first search, it must wait: a cheaper way to the target may yet turn up.
        if entry.square == self.state.problem.target() {
            self.state.follow_parents_home();
        }
        Some(self.state.expand(Side::Start, entry))
    }

    #[inline]
    fn try_move(&mut self, hop: Hop) -> Event {
        if let Some(obstacle) = hop.obstacle {
            return Event::skip(Side::Start, hop, obstacle);
        }
        let cost = self.cost + self.state.board().cost(hop.to);
        if let Some(known) = self.state.marks.get(hop.to)
            && !(cost < known.distance() && self.order.requeues())
        {
            return Event::skip(Side::Start, hop, SkipReason::Discovered);
        }
        self.discover(hop.to, cost, Parent::before(hop));
        Event::discover(Side::Start, hop, cost)
    }

    fn discover(&mut self, square: Square, cost: u32, parent: Parent) {
        let priority = self.order.priority(cost, self.estimate(square).unwrap_or(0));
        let entry = Entry { square, distance: cost };
        self.open.add(entry, priority, self.order.precedence(cost), &self.state.marks);
        self.state.marks.discover(square, Side::Start, cost, parent);
        self.state.count_discovery(self.open.len());
        self.state.give_up_past(MOST_DISCOVERIES);
    }
}

impl Inspect for BestFirst {
    fn state(&self) -> &State {
        &self.state
    }

    fn completed(&self) -> Grain {
        if !self.moves.is_empty() {
            return Grain::Move;
        }
        match self.open.least_priority() {
            Some(next) if next == self.priority => Grain::Square,
            Some(_) => Grain::Layer,
            None => Grain::Move,
        }
    }

    fn waiting(&self, side: Side, ends: usize) -> Waiting {
        match side {
            Side::Start => self.open.waiting(ends, &self.state.marks),
            Side::Target => Waiting::default(),
        }
    }

    fn queue_bytes(&self) -> usize {
        self.open.bytes()
    }

    fn estimate(&self, square: Square) -> Option<u32> {
        Some(self.estimator?.moves_left(square))
    }
}
