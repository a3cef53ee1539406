use std::fmt::Debug;

use super::{Algorithm, Event, Stepwise, Stop, Weight};
use crate::board::Problem;

/// One way to search. Its [`Iterator`] is the algorithm, and its [`Stepwise`] shows it.
pub(super) trait Method: Iterator<Item = Event> + Stepwise + Clone + Debug {
    /// A search that has done no work yet.
    fn new(problem: &Problem, settings: Settings) -> Self;
}

/// All that a search is told besides its problem. Each takes what it needs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    pub(super) algorithm: Algorithm,
    pub(super) bound: u16,
    pub(super) stop: Stop,
    pub(super) weight: Weight,
}
