//! Bidirectional search whose sides take turns too soon.
//!
//! ```diff
//! - for each square in that side's layer:
//! + for the first square in that side's queue:
//! ```
//!
//! With a layer half done, a side can meet a square of the other's newer layer while a meeting with
//! the older one is still to come, so the path can be one move too long. A knight hides this: it
//! changes colour on every move, so two of its paths never differ by just one.

use super::Mistake;
use crate::board::Problem;
use crate::search::bidirectional::Bidirectional;
use crate::search::{Event, Strategy};

#[derive(Clone, Debug, Default)]
pub(in crate::search) struct BySquare;

impl Mistake for BySquare {
    type Right = Bidirectional;

    fn begin(problem: &Problem, strategy: Strategy) -> Bidirectional {
        Bidirectional::new(problem, strategy)
    }

    fn alter(&mut self, search: &mut Bidirectional, event: Event) -> Event {
        search.left_in_turn = 0;
        event
    }
}
