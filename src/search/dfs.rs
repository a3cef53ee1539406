//! Depth-first branch and bound.
//!
//! ```text
//! best ← bound + 1; enter(start, 0)
//! enter(square, depth):
//!   if depth ≥ best: turn back
//!   if square is the target: best ← depth; turn back
//!   for each move from square to next:
//!     if next is blocked or on the path: skip it
//!     enter(next, depth + 1)
//!   turn back
//! ```
//!
//! It remembers only its current path, so it needs little memory and enters the same squares
//! again and again.

use super::{
    Entry, Event, Grain, Inspect, MOST_DISCOVERIES, Parent, SkipReason, Stack, State, Strategy,
    Waiting,
};
use crate::board::{Hop, Moves, Outcome, Problem, Side, Square, Status};

#[derive(Clone, Debug)]
pub(super) struct Dfs {
    /// Only the squares on the stack are marked.
    state: State,
    stack: Stack,
    /// The moves of the best path so far, or one more than the bound.
    best: u32,
    best_path: Vec<Square>,
    /// Whether `best` ever cut a path short. If so, finding nothing does not prove there is no way.
    was_turned_back: bool,
    /// The coarsest step that the last event completed.
    completed: Grain,
}

impl Dfs {
    pub(super) fn new(problem: &Problem, Strategy { bound, .. }: Strategy) -> Self {
        Self {
            state: State::new(problem),
            stack: Stack::default(),
            best: u32::from(bound) + 1,
            best_path: Vec::new(),
            was_turned_back: false,
            completed: Grain::Move,
        }
    }
}

impl Iterator for Dfs {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.state.is_decided() {
            return self.state.announce();
        }
        self.completed = Grain::Move;
        let Some(Entry { square, distance: depth }) = self.stack.top() else {
            return Some(self.enter(None, self.state.problem.start(), Parent::NONE));
        };
        Some(match self.stack.next_move(self.state.board()) {
            Some(hop) => self.try_move(hop),
            None if square == self.state.problem.target() && depth < self.best => {
                self.improve(square, depth)
            }
            None => self.leave(square, depth),
        })
    }
}

impl Dfs {
    fn enter(&mut self, from: Option<Square>, square: Square, parent: Parent) -> Event {
        let depth = self.stack.len() as u32;
        let is_too_deep = depth >= self.best;
        self.was_turned_back |= is_too_deep;
        let moves = if is_too_deep || square == self.state.problem.target() {
            Moves::default()
        } else {
            Moves::new(self.state.board(), square, Side::Start)
        };
        self.stack.push(square, moves);
        self.state.marks.discover(square, Side::Start, depth, parent);
        self.state.count_discovery(self.stack.len());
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

    fn improve(&mut self, square: Square, depth: u32) -> Event {
        self.best = depth;
        self.best_path = self.state.path_to(square);
        self.completed = Grain::Layer;
        Event::Improve { side: Side::Start, square, depth }
    }

    fn leave(&mut self, square: Square, depth: u32) -> Event {
        self.stack.pop();
        self.state.marks.forget(square);
        if self.stack.is_empty() {
            self.state.decide(self.conclusion());
        }
        Event::Leave { side: Side::Start, square, depth }
    }

    fn conclusion(&self) -> Outcome {
        if !self.best_path.is_empty() {
            Outcome::found(self.best_path.clone())
        } else if self.was_turned_back {
            Outcome::without_path(Status::BeyondBound)
        } else {
            Outcome::without_path(Status::Unreachable)
        }
    }
}

impl Inspect for Dfs {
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

    fn best(&self) -> &[Square] {
        &self.best_path
    }
}
