use std::fmt::Debug;

use crate::board::Problem;
use crate::search::{Algorithm, Event, Stepwise, Stop, Weight};

/// One way to search. Its [`Iterator`] is the algorithm, and its [`Stepwise`] shows it.
pub(in crate::search) trait Method:
    Iterator<Item = Event> + Stepwise + Clone + Debug
{
    /// A search that has done no work yet.
    fn new(problem: &Problem, settings: Settings) -> Self;
}

/// All that a search is told besides its problem. Each takes what it needs.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Settings {
    pub(in crate::search) algorithm: Algorithm,
    pub(in crate::search) bound: u16,
    pub(in crate::search) stop: Stop,
    pub(in crate::search) weight: Weight,
}
