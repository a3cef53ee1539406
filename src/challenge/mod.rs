//! The challenges of Write: the cases that a learner's search is tried on, and their marking.

mod question;
mod remark;
mod replies;
mod table;

pub use question::{Question, Reply, ReplyFlaw};
pub use remark::{Ask, OrderRemark, Shortfall};
pub use replies::{Clues, Replies, Work};
pub use table::{MoveTable, Staging};

use crate::board::{Piece, Problem};
use crate::contest::Recipe;
use crate::options::Coordinates;

/// The search that a learner is asked to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Challenge {
    /// The fewest moves.
    Bfs,
    /// The fewest moves, with less work than breadth-first search.
    Bidirectional,
    /// The least cost.
    Dijkstra,
    /// The least cost, with less work than Dijkstra's search.
    Astar,
    /// The fewest knight moves, on a bare grid.
    Grid,
}

impl Challenge {
    /// Its tests, from small to large. They are the same every time.
    pub fn tests(self, coordinates: Coordinates) -> Vec<Question> {
        let mut problems = self.problems();
        problems.sort_by_key(|problem| problem.board().size().area());
        problems.into_iter().map(|problem| Question::new(self, problem, coordinates)).collect()
    }

    fn uses_costs(self) -> bool {
        matches!(self, Self::Dijkstra | Self::Astar)
    }

    /// With `board.moves` a search knows no chess, so it must be right for any piece. The horse
    /// has one-way moves, and only the king has ways that differ by a single move.
    fn tests_by_piece(self) -> &'static [(&'static str, usize)] {
        match self {
            Self::Grid => &[("knight", 600)],
            Self::Bidirectional => &[("knight", 100), ("horse", 100), ("king", 340), ("wazir", 60)],
            _ => &[("knight", 150), ("horse", 150), ("king", 150), ("wazir", 150)],
        }
    }

    fn problems(self) -> Vec<Problem> {
        let recipe = |count| Recipe {
            count,
            // A knight needs more room than a king for a way of over 255 moves.
            winding_side: if self == Self::Grid { 30 } else { 26 },
            has_costs: self.uses_costs(),
            may_estimate: self == Self::Astar,
            may_meet: self == Self::Bidirectional,
            has_own_moves: self == Self::Grid,
        };
        let make = |&(name, count)| recipe(count).problems(&Piece::named(name).unwrap_or_default());
        self.tests_by_piece().iter().flat_map(make).collect()
    }
}
