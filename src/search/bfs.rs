//! Breadth-first search.
//!
//! ```text
//! discover(start, depth 0, no parent)
//! while the queue is not empty:
//!   square ← take from the front
//!   for each move from square to next:
//!     if next is blocked or discovered: skip it
//!     discover(next, depth[square] + 1, parent square)
//!
//! discover(square, depth, parent):
//!   remember its depth and parent
//!   add it to the back of the queue
//!   if it is the target: follow the parents home
//! ```
//!
//! Squares leave the queue in the order they joined it, which is the order of their depths. So the
//! first path to reach a square is a shortest one, and no square needs to be discovered twice.
//!
//! The two loops are turned inside out, so that the search can pause: each call to `next` tries one
//! move or, when none is left, takes the next square.

use std::collections::VecDeque;

use super::{Entry, Event, Grain, Inspect, Parent, SkipReason, State, Stop, Strategy, Waiting};
use crate::board::{Hop, Moves, Problem, Side, Square};

#[derive(Clone, Debug)]
pub(super) struct Bfs {
    /// Holds the depth and parent of each discovered square.
    pub(super) state: State,
    queue: VecDeque<Entry>,
    /// The depth of the square that was taken last, and its moves that are still to be tried.
    pub(super) depth: u32,
    moves: Moves,
    stop: Stop,
}

impl Bfs {
    pub(super) fn new(problem: &Problem, Strategy { stop, .. }: Strategy) -> Self {
        let (state, queue) = (State::new(problem), VecDeque::new());
        let mut search = Self { state, queue, depth: 0, moves: Moves::default(), stop };
        search.discover(problem.start(), 0, Parent::NONE);
        search
    }
}

impl Iterator for Bfs {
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

impl Bfs {
    fn take_square(&mut self) -> Option<Event> {
        let Some(entry) = self.queue.pop_front() else {
            return self.state.end_unreachable();
        };
        self.depth = entry.distance;
        self.moves = Moves::new(self.state.board(), entry.square, Side::Start);
        self.stop_at_target(entry.square, Stop::Dequeued);
        Some(self.state.expand(Side::Start, entry))
    }

    #[inline]
    fn try_move(&mut self, hop: Hop) -> Event {
        if let Some(obstacle) = hop.obstacle {
            return Event::skip(Side::Start, hop, obstacle);
        }
        if self.state.marks.is_discovered(hop.to) {
            return Event::skip(Side::Start, hop, SkipReason::Discovered);
        }
        let depth = self.depth + 1;
        self.discover(hop.to, depth, Parent::before(hop));
        Event::discover(Side::Start, hop, depth)
    }

    fn discover(&mut self, square: Square, depth: u32, parent: Parent) {
        self.state.marks.discover(square, Side::Start, depth, parent);
        self.enqueue(square, depth);
        self.stop_at_target(square, Stop::Discovered);
    }

    pub(super) fn enqueue(&mut self, square: Square, depth: u32) {
        self.queue.push_back(Entry { square, distance: depth });
        self.state.count_discovery(self.queue.len());
    }

    /// The search may end when the target joins the queue or when it leaves: the path is the same.
    fn stop_at_target(&mut self, square: Square, moment: Stop) {
        if square == self.state.problem.target() && moment == self.stop {
            self.state.follow_parents_home();
        }
    }
}

impl Inspect for Bfs {
    fn state(&self) -> &State {
        &self.state
    }

    fn completed(&self) -> Grain {
        match self.queue.front().filter(|_| self.moves.is_empty()) {
            Some(next) if next.distance == self.depth => Grain::Square,
            Some(_) => Grain::Layer,
            None => Grain::Move,
        }
    }

    fn waiting(&self, side: Side, ends: usize) -> Waiting {
        match side {
            Side::Start => Waiting::in_queue(&self.queue, ends),
            Side::Target => Waiting::default(),
        }
    }

    fn queue_bytes(&self) -> usize {
        self.queue.capacity() * size_of::<Entry>()
    }
}
