//! Iterative deepening.
//!
//! ```text
//! for limit ← 0, 1, 2…:
//!   enter(start, 0)
//!   if no square was entered at the limit: there is no way
//! enter(square, depth):
//!   if square is the target: the stack is the path
//!   if depth = limit: turn back
//!   for each move from square to next:
//!     if next is blocked or on the path: skip it
//!     enter(next, depth + 1)
//!   turn back
//! ```
//!
//! Each round rules out one more length, so the first path found has the fewest moves, as
//! breadth-first search's has. It remembers only its current path, and pays by repeating itself.

use super::{
    Entry, Event, Grain, Inspect, MOST_DISCOVERIES, Parent, SkipReason, Stack, State, Strategy,
    Waiting,
};
use crate::board::{Hop, Moves, Outcome, Problem, Side, Square, Status};

#[derive(Clone, Debug)]
pub(super) struct Iddfs {
    /// Only the squares on the stack are marked.
    state: State,
    stack: Stack,
    /// The most moves in this round, and whether any path has had so many.
    limit: u32,
    has_reached_limit: bool,
    /// The coarsest step that the last event completed.
    completed: Grain,
}

impl Iddfs {
    pub(super) fn new(problem: &Problem, _: Strategy) -> Self {
        let (state, stack) = (State::new(problem), Stack::default());
        Self { state, stack, limit: 0, has_reached_limit: false, completed: Grain::Move }
    }
}

impl Iterator for Iddfs {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.state.is_decided() {
            return self.state.announce();
        }
        self.completed = Grain::Move;
        let Some(top) = self.stack.top() else {
            return Some(self.begin_round());
        };
        Some(match self.stack.next_move(self.state.board()) {
            Some(hop) => self.try_move(hop),
            None => self.leave(top),
        })
    }
}

impl Iddfs {
    fn begin_round(&mut self) -> Event {
        if self.has_reached_limit {
            (self.limit, self.has_reached_limit) = (self.limit + 1, false);
        }
        self.enter(None, self.state.problem.start(), Parent::NONE)
    }

    fn enter(&mut self, from: Option<Square>, square: Square, parent: Parent) -> Event {
        let depth = self.stack.len() as u32;
        let moves = if depth == self.limit {
            self.has_reached_limit = true;
            Moves::default()
        } else {
            Moves::new(self.state.board(), square, Side::Start)
        };
        self.stack.push(square, moves);
        self.state.marks.discover(square, Side::Start, depth, parent);
        self.state.count_discovery(self.stack.len());
        if square == self.state.problem.target() {
            self.state.follow_parents_home();
        }
        self.state.give_up_past(MOST_DISCOVERIES);
        self.completed = Grain::Square;
        Event::Enter { side: Side::Start, from, square, depth }
    }

    fn try_move(&mut self, hop: Hop) -> Event {
        if let Some(obstacle) = hop.obstacle {
            Event::skip(Side::Start, hop, obstacle)
        } else if self.state.marks.is_discovered(hop.to) {
            Event::skip(Side::Start, hop, SkipReason::OnPath)
        } else {
            self.enter(Some(hop.from), hop.to, Parent::before(hop))
        }
    }

    fn leave(&mut self, Entry { square, distance: depth }: Entry) -> Event {
        self.stack.pop();
        self.state.marks.forget(square);
        if self.stack.is_empty() {
            self.completed = Grain::Layer;
            if !self.has_reached_limit {
                self.state.decide(Outcome::without_path(Status::Unreachable));
            }
        }
        Event::Leave { side: Side::Start, square, depth }
    }
}

impl Inspect for Iddfs {
    fn state(&self) -> &State {
        &self.state
    }

    fn completed(&self) -> Grain {
        self.completed
    }

    fn waiting(&self, side: Side, ends: usize) -> Waiting {
        self.stack.waiting(side, ends)
    }

    fn queue_bytes(&self) -> usize {
        self.stack.bytes()
    }

    fn limit(&self) -> Option<u32> {
        Some(self.limit)
    }
}
