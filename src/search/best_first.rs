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
//!
//! Where breadth-first search has a depth, these have the cost so far, and it goes by that name.

use super::{
    Algorithm, Entry, Estimator, Event, Grain, Method, OpenList, PATIENCE, Parent, Settings,
    SkipReason, State, Stepwise, Waiting, Weight,
};
use crate::board::{Hop, Moves, Problem, Side, Square};

/// Which waiting square is taken next. This is all that tells the three searches apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// Dijkstra's. No waiting square is cheaper than the one taken, so none leads to it for less.
    Cost,
    /// Greedy. It heads for the target, and promises nothing about the way.
    Estimate,
    /// A*. With weight 1 a priority never exceeds the cost of a whole path through its square, so
    /// the target is taken by a cheapest path. A greater weight gives that up to save work.
    Total(Weight),
}

impl Order {
    /// The order of an algorithm that uses costs.
    pub(crate) fn of(algorithm: Algorithm, weight: Weight) -> Self {
        match algorithm {
            Algorithm::Greedy => Self::Estimate,
            Algorithm::Astar => Self::Total(weight),
            _ => Self::Cost,
        }
    }

    /// The least is taken first.
    pub(crate) fn priority(self, cost: u32, estimate: u32) -> u32 {
        match self {
            Self::Cost => cost,
            Self::Estimate => estimate,
            Self::Total(weight) => cost + u32::from(weight.get()) * estimate,
        }
    }

    /// Among equal priorities the greatest of these is taken first, and then the first queued.
    pub(crate) fn precedence(self, cost: u32) -> u32 {
        match self {
            Self::Cost | Self::Estimate => 0,
            Self::Total(_) => cost,
        }
    }

    /// Whether a cheaper way to a discovered square queues it again.
    pub(crate) fn requeues(self) -> bool {
        self != Self::Estimate
    }
}

#[derive(Clone, Debug)]
pub(super) struct BestFirst {
    /// Holds the cost and parent of each discovered square.
    state: State,
    order: Order,
    estimator: Estimator,
    open: OpenList,
    /// The priority and cost of the square that was taken last, and its moves still to be tried.
    priority: u32,
    cost: u32,
    moves: Moves,
}

impl Method for BestFirst {
    fn new(problem: &Problem, Settings { algorithm, weight, .. }: Settings) -> Self {
        let mut search = Self {
            state: State::new(problem),
            order: Order::of(algorithm, weight),
            estimator: Estimator::new(problem),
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
            return self.state.run_dry();
        };
        (self.priority, self.cost) = (priority, entry.depth);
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
            && !(cost < known.depth() && self.order.requeues())
        {
            return Event::skip(Side::Start, hop, SkipReason::Discovered);
        }
        self.discover(hop.to, cost, Parent::before(hop));
        Event::discover(Side::Start, hop, cost)
    }

    fn discover(&mut self, square: Square, cost: u32, parent: Parent) {
        let priority = self.order.priority(cost, self.estimator.moves_left(square));
        let entry = Entry { square, depth: cost };
        self.open.add(entry, priority, self.order.precedence(cost), &self.state.marks);
        self.state.marks.discover(square, Side::Start, cost, parent);
        self.state.count_discovery(self.open.len());
        self.state.give_up_past(PATIENCE);
    }
}

impl Stepwise for BestFirst {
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
        (self.order != Order::Cost).then(|| self.estimator.moves_left(square))
    }
}
