//! Breadth-first search that remembers only the start.
//!
//! ```diff
//! - if next is blocked or discovered: skip it
//! + if next is blocked or the start: skip it
//! ```
//!
//! Squares still leave the queue in order of depth, so the answer is right. But a square is queued
//! once for every walk that reaches it, and the number of walks grows exponentially.

use super::Mistake;
use crate::board::Problem;
use crate::search::bfs::Bfs;
use crate::search::{Event, SkipReason, Strategy};

/// The queue holds nearly all of these, so it gives up sooner than other searches do.
const MOST_DISCOVERIES: u32 = 5_000_000;

#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Unmarked;

impl Mistake for Unmarked {
    type Right = Bfs;

    fn begin(problem: &Problem, strategy: Strategy) -> Bfs {
        Bfs::new(problem, strategy)
    }

    fn alter(&mut self, search: &mut Bfs, mut event: Event) -> Event {
        if let Event::Skip { side, from, square, reason: SkipReason::Discovered } = event
            && square != search.state.problem.start()
        {
            let depth = search.depth + 1;
            search.enqueue(square, depth);
            event = Event::Discover { side, from, square, depth };
        }
        search.state.give_up_past(MOST_DISCOVERIES);
        event
    }
}
