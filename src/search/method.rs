use std::fmt::Debug;

use super::{Event, Stepwise, Strategy};
use crate::board::Problem;

/// One way to search. Its [`Iterator`] is the algorithm, and its [`Stepwise`] shows it.
pub(super) trait Method: Iterator<Item = Event> + Stepwise + Clone + Debug {
    const NATURE: Nature = Nature::USUAL;

    /// A search that has done no work yet.
    fn new(problem: &Problem, strategy: Strategy) -> Self;
}

/// The next event. WebAssembly's callers share one copy of the search, to keep the module small.
#[cfg_attr(target_family = "wasm", inline(never))]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn next_of(search: &mut impl Method) -> Option<Event> {
    search.next()
}

/// What other code may need to know about an algorithm, so that it never asks which one it has.
#[expect(clippy::struct_excessive_bools, reason = "the facts are independent of one another")]
pub(crate) struct Nature {
    pub(crate) is_mistake: bool,
    pub(crate) uses_bound: bool,
    pub(crate) uses_stop: bool,
    /// Whether it cannot simply explore a board that has no target.
    pub(crate) needs_target: bool,
    /// Whether it comes to a square again and again, so that the times are worth counting.
    pub(crate) repeats_squares: bool,
    /// Whether what waits is a stack, not a queue.
    pub(crate) has_stack: bool,
    /// Whether it also searches from the target.
    pub(crate) has_two_sides: bool,
}

impl Nature {
    pub(super) const USUAL: Self = Self {
        is_mistake: false,
        uses_bound: false,
        uses_stop: false,
        needs_target: true,
        repeats_squares: false,
        has_stack: false,
        has_two_sides: false,
    };
}
