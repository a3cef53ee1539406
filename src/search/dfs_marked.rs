//! Depth-first search, as textbooks have it.
//!
//! ```text
//! enter(start)
//! enter(square):
//!   mark square
//!   if square is the target: the stack is the path
//!   for each move from square to next:
//!     if next is blocked or marked: skip it
//!     enter(next)
//!   turn back
//! ```
//!
//! A square is entered once, for good, so it does no more work than breadth-first search. It finds
//! a path if there is one, but that path may wander over the whole board.

use super::{Entry, Event, Grain, Inspect, Parent, SkipReason, Stack, State, Strategy, Waiting};
use crate::board::{Hop, Moves, Outcome, Problem, Side, Square, Status};

#[derive(Clone, Debug)]
pub(super) struct DfsMarked {
    state: State,
    stack: Stack,
    /// Whether it has entered a square since it last turned back.
    is_descending: bool,
    /// The coarsest step that the last event completed.
    completed: Grain,
}

impl DfsMarked {
    pub(super) fn new(problem: &Problem, _: Strategy) -> Self {
        let (state, stack) = (State::new(problem), Stack::default());
        Self { state, stack, is_descending: false, completed: Grain::Move }
    }
}

impl Iterator for DfsMarked {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.state.is_decided() {
            return self.state.announce();
        }
        self.completed = Grain::Move;
        let Some(top) = self.stack.top() else {
            return Some(self.enter(None, self.state.problem.start(), Parent::NONE));
        };
        Some(match self.stack.next_move(self.state.board()) {
            Some(hop) => self.try_move(hop),
            None => self.leave(top),
        })
    }
}

impl DfsMarked {
    fn enter(&mut self, from: Option<Square>, square: Square, parent: Parent) -> Event {
        let depth = self.stack.len() as u32;
        self.stack.push(square, Moves::new(self.state.board(), square, Side::Start));
        self.state.marks.discover(square, Side::Start, depth, parent);
        self.state.count_discovery(self.stack.len());
        if square == self.state.problem.target() {
            self.state.follow_parents_home();
        }
        (self.is_descending, self.completed) = (true, Grain::Square);
        Event::Enter { side: Side::Start, from, square, depth }
    }

    fn try_move(&mut self, hop: Hop) -> Event {
        if let Some(obstacle) = hop.obstacle {
            Event::skip(Side::Start, hop, obstacle)
        } else if self.state.marks.is_discovered(hop.to) {
            Event::skip(Side::Start, hop, SkipReason::Discovered)
        } else {
            self.enter(Some(hop.from), hop.to, Parent::before(hop))
        }
    }

    fn leave(&mut self, Entry { square, distance: depth }: Entry) -> Event {
        self.stack.pop();
        self.state.marks.visit(square);
        if self.stack.is_empty() {
            self.state.decide(Outcome::without_path(Status::Unreachable));
        }
        // Its layer is one dive, as far as a dead end.
        if self.is_descending {
            (self.is_descending, self.completed) = (false, Grain::Layer);
        }
        Event::Leave { side: Side::Start, square, depth }
    }
}

impl Inspect for DfsMarked {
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
}
