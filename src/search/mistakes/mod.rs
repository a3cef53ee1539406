//! The classic mistakes. Each runs the right search and departs from it in one place.

mod by_square;
mod unmarked;
mod wrong_depth;

use std::fmt::Debug;

pub(super) use by_square::BySquare;
pub(super) use unmarked::Unmarked;
pub(super) use wrong_depth::WrongDepth;

use super::{Event, Grain, Inspect, State, Strategy, Waiting};
use crate::board::{Problem, Side};

/// How a faulty search differs from the right one.
pub(super) trait Mistake: Clone + Debug + Default {
    type Right: Iterator<Item = Event> + Inspect + Clone + Debug;

    /// The right search, before any work.
    fn begin(problem: &Problem, strategy: Strategy) -> Self::Right;

    /// Sees each `event` of the right search, and may change both it and the search.
    fn alter(&mut self, search: &mut Self::Right, event: Event) -> Event;
}

/// A search that makes the mistake `M`.
#[derive(Clone, Debug)]
pub(super) struct WithMistake<M: Mistake> {
    search: M::Right,
    mistake: M,
}

impl<M: Mistake> WithMistake<M> {
    pub(super) fn new(problem: &Problem, strategy: Strategy) -> Self {
        Self { search: M::begin(problem, strategy), mistake: M::default() }
    }
}

impl<M: Mistake> Iterator for WithMistake<M> {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        let event = self.search.next()?;
        Some(self.mistake.alter(&mut self.search, event))
    }
}

impl<M: Mistake> Inspect for WithMistake<M> {
    fn state(&self) -> &State {
        self.search.state()
    }

    fn completed(&self) -> Grain {
        self.search.completed()
    }

    fn waiting(&self, side: Side, ends: usize) -> Waiting {
        self.search.waiting(side, ends)
    }

    fn queue_bytes(&self) -> usize {
        self.search.queue_bytes()
    }
}
