use std::collections::VecDeque;
use std::fmt::{self, Display};

use crate::board::{Side, Square};
use crate::search::{Entry, Event, State};

/// How much of a search one step is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grain {
    /// One event.
    Move,
    /// One expansion with all its moves. For depth-first search, up to the next square entered.
    Square,
    /// One layer of one side. For a best-first search, one priority; for branch and bound, up to
    /// the next better path; for iterative deepening, a round; for marked depth-first search, up
    /// to the next dead end.
    Layer,
}

impl Grain {
    /// Whether a step of this grain ends with `event`, given the coarsest that it `completed`.
    #[inline]
    pub(crate) fn ends_with(self, event: Event, completed: Self) -> bool {
        // These can end a layer of a depth-first search, but only entering ends its square.
        let is_on_the_way_back = matches!(event, Event::Improve { .. } | Event::Leave { .. });
        completed >= self && !(self == Self::Square && is_on_the_way_back)
    }
}

impl Display for Grain {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(["move", "square", "layer"][*self as usize])
    }
}

/// What a timeline and its picture need from a search, beyond its events.
pub(crate) trait Inspect {
    fn state(&self) -> &State;

    /// The coarsest grain whose step the last event completed, while the outcome is open.
    ///
    /// If `Done` comes next the answer is `Move`, so that `Done` joins the last step.
    fn completed(&self) -> Grain;

    /// What waits on `side`, next out first, with at most `ends` entries from each end.
    fn waiting(&self, side: Side, ends: usize) -> Waiting;

    /// The bytes that its queues take.
    fn queue_bytes(&self) -> usize;

    /// Its estimate of what is left from `square` to the target, if the search uses one.
    fn estimate(&self, _square: Square) -> Option<u32> {
        None
    }

    /// The most moves that this round may use, if the search goes in rounds.
    fn limit(&self) -> Option<u32> {
        None
    }

    /// The best path so far, if the search keeps one.
    fn best(&self) -> &[Square] {
        &[]
    }
}

/// A queue or stack, cut in the middle if it is long.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub(crate) entries: Vec<Entry>,
    /// How many entries there are before the cut is made.
    pub(crate) length: usize,
}

impl Waiting {
    pub(in crate::search) fn of(
        length: usize,
        ends: usize,
        entry: &dyn Fn(usize) -> Entry,
    ) -> Self {
        let head = ends.min(length);
        let places = (0..head).chain(length.saturating_sub(ends).max(head)..length);
        Self { entries: places.map(entry).collect(), length }
    }

    pub(in crate::search) fn in_queue(queue: &VecDeque<Entry>, ends: usize) -> Self {
        Self::of(queue.len(), ends, &|place| queue[place])
    }
}
