//! Bidirectional search with a slip of copy and paste: one side reads the other's depth.
//!
//! ```diff
//!   latest[side] ← depth[square] + 1
//!   if the other side has next: answer latest[start] + latest[target]
//! - add next to this side's queue, at latest[side]
//! + add next to this side's queue, at latest[target]
//! ```
//!
//! It takes the same squares in the same order and finds a shortest path, but miscounts its moves.

use super::Mistake;
use crate::board::{Problem, Side};
use crate::search::bidirectional::Bidirectional;
use crate::search::{Event, Strategy};

#[derive(Clone, Debug, Default)]
pub(in crate::search) struct WrongDepth {
    /// The depth at which each side last reached a new square.
    latest: [u32; 2],
}

impl Mistake for WrongDepth {
    type Right = Bidirectional;

    fn begin(problem: &Problem, strategy: Strategy) -> Bidirectional {
        Bidirectional::new(problem, strategy)
    }

    fn alter(&mut self, search: &mut Bidirectional, mut event: Event) -> Event {
        match &mut event {
            Event::Discover { side, square, depth, .. } => {
                self.latest[*side as usize] = *depth;
                *depth = self.latest[Side::Target as usize];
                search.state.marks.set_distance(*square, *depth);
                if let Some(newest) = search.queues[*side as usize].back_mut() {
                    newest.distance = *depth;
                }
            }
            Event::Meet { side, depth, moves, .. } => {
                self.latest[*side as usize] = *depth;
                *moves = self.latest[0] + self.latest[1];
                search.state.claim(*moves);
            }
            _ => {}
        }
        event
    }
}
