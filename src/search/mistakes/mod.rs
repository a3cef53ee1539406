//! The classic mistakes. Each runs the right search and departs from it in one place.

mod by_square;
mod unmarked;
mod wrong_depth;

use std::fmt::Debug;

pub(super) use by_square::BySquare;
pub(super) use unmarked::Unmarked;
pub(super) use wrong_depth::WrongDepth;

use super::{Event, Grain, Method, Settings, State, Stepwise, Waiting};
use crate::board::{Problem, Side};

/// How a faulty search differs from the right one.
pub(super) trait Mistake: Clone + Debug + Default {
    type Right: Method;

    /// Sees each `event` of the right search, and may change both it and the search.
    fn depart(&mut self, search: &mut Self::Right, event: Event) -> Event;
}

/// A search that makes the mistake `M`.
#[derive(Clone, Debug)]
pub(super) struct Making<M: Mistake> {
    search: M::Right,
    mistake: M,
}

impl<M: Mistake> Method for Making<M> {
    fn new(problem: &Problem, settings: Settings) -> Self {
        Self { search: M::Right::new(problem, settings), mistake: M::default() }
    }
}

impl<M: Mistake> Iterator for Making<M> {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        let event = self.search.next()?;
        Some(self.mistake.depart(&mut self.search, event))
    }
}

impl<M: Mistake> Stepwise for Making<M> {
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
