//! Breadth-first search.
//!
//! ```text
//! queue ← [start]; depth[start] ← 0
//! while queue is not empty:
//!   square ← take from the front
//!   for each move from square to next:
//!     if next is blocked or discovered: skip it
//!     depth[next] ← depth[square] + 1; parent[next] ← square
//!     add next to the back
//!     if next is the target: follow the parents home
//! ```
//!
//! Squares leave the queue in order of depth, so the first path to reach a square is a shortest
//! one. Each call to `next` does one line's worth: it takes a square, or tries one move.

use std::collections::VecDeque;

use super::{Entry, Event, Grain, PATIENCE, SkipReason, State, Stepwise, Stop, Waiting};
use crate::board::{Hop, Moves, Problem, Side};

/// Without marks the queue itself grows exponentially, so that mistake gives up sooner.
const UNMARKED_PATIENCE: u32 = 5_000_000;

/// Which squares the search refuses to queue again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remembers {
    EverySquare,
    /// The `bfs-unmarked` mistake.
    OnlyTheStart,
}

#[derive(Clone, Debug)]
pub(super) struct Bfs {
    state: State,
    queue: VecDeque<Entry>,
    /// The depth of the square being expanded, and its moves that are still to be tried.
    depth: u32,
    moves: Moves,
    stop: Stop,
    remembers: Remembers,
}

impl Bfs {
    pub(super) fn new(problem: &Problem, stop: Stop, remembers: Remembers) -> Self {
        let mut state = State::new(problem);
        let mut queue = VecDeque::new();
        queue.push_back(state.begin(Side::Start));
        if stop == Stop::Discovered && problem.start() == problem.target() {
            state.decide_found();
        }
        Self { state, queue, depth: 0, moves: Moves::default(), stop, remembers }
    }

    #[inline]
    fn take_square(&mut self) -> Option<Event> {
        let Some(entry) = self.queue.pop_front() else {
            return self.state.run_dry();
        };
        self.depth = entry.depth;
        self.moves = Moves::new(self.state.problem.board(), entry.square, Side::Start);
        if entry.square == self.state.problem.target() {
            self.state.decide_found();
        }
        Some(self.state.expand(Side::Start, entry))
    }

    #[inline]
    fn try_move(&mut self, hop: Hop) -> Event {
        if let Some(obstacle) = hop.obstacle {
            return Event::skip(Side::Start, hop, obstacle);
        }
        let (next, depth) = (hop.to, self.depth + 1);
        if self.state.marks.get(next).is_none() {
            self.state.marks.discover(next, Side::Start, depth, hop.index);
        } else if self.remembers == Remembers::EverySquare || next == self.state.problem.start() {
            return Event::skip(Side::Start, hop, SkipReason::Discovered);
        }
        self.queue.push_back(Entry { square: next, depth });
        self.state.count_discovery(self.queue.len(), self.patience());
        if self.stop == Stop::Discovered && next == self.state.problem.target() {
            self.state.decide_found();
        }
        Event::discover(Side::Start, hop, depth)
    }

    fn patience(&self) -> u32 {
        match self.remembers {
            Remembers::EverySquare => PATIENCE,
            Remembers::OnlyTheStart => UNMARKED_PATIENCE,
        }
    }
}

impl Iterator for Bfs {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.state.is_decided() {
            return self.state.announce();
        }
        match self.moves.next(self.state.problem.board()) {
            Some(hop) => Some(self.try_move(hop)),
            None => self.take_square(),
        }
    }
}

impl Stepwise for Bfs {
    fn state(&self) -> &State {
        &self.state
    }

    fn completed(&self) -> Grain {
        if !self.moves.is_empty() {
            return Grain::Move;
        }
        match self.queue.front() {
            Some(next) if next.depth == self.depth => Grain::Square,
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
