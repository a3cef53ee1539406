//! The challenges of Write: the cases that a learner's search is tried on, and their marking.

mod question;
mod remark;
mod table;

pub use question::{Question, Reply, ReplyFlaw, Workload};
pub use remark::{Ask, OrderRemark};
pub use table::{MoveTable, Staging};

use super::walled_problems;
use crate::board::scatter::hash;
use crate::board::{Piece, Problem, Square};
use crate::options::Coordinates;

/// How many cases each challenge has.
const CASES: usize = 200;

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
}

impl Challenge {
    /// Its tests, from small to large. They are the same every time.
    pub fn tests(self, coordinates: Coordinates) -> Vec<Question> {
        let pieces = self.pieces();
        let mut problems: Vec<Problem> = (1..)
            .zip(pieces)
            .filter_map(|(seed, name)| Some((seed, name.parse::<Piece>().ok()?)))
            .flat_map(|(seed, piece)| walled_problems(&piece, CASES / pieces.len(), seed))
            .collect();
        problems.sort_by_key(|problem| problem.board().size().area());
        problems
            .into_iter()
            .filter_map(
                |problem| if self.uses_costs() { on_rough_ground(&problem) } else { Some(problem) },
            )
            .map(|problem| Question::new(self, problem, coordinates))
            .collect()
    }

    fn uses_costs(self) -> bool {
        matches!(self, Self::Dijkstra | Self::Astar)
    }

    /// Only the horse has one-way moves, and only the king can meet itself a move too late.
    fn pieces(self) -> &'static [&'static str] {
        match self {
            Self::Bfs => &["knight"],
            Self::Bidirectional => &["knight", "horse", "king", "horse"],
            Self::Dijkstra | Self::Astar => &["wazir", "knight"],
        }
    }
}

/// The problem with a third of its squares made dear. The rest cost 1, so that estimates help.
fn on_rough_ground(problem: &Problem) -> Option<Problem> {
    let seed = problem.board().size().area() as u32;
    let cost = |square: Square| {
        let roll = hash(seed, u32::from(square.rank) << 16 | u32::from(square.file));
        if roll.is_multiple_of(3) { 2 + roll / 3 % 8 } else { 1 }
    };
    let board = problem.board().clone().with_costs_by(cost).ok()?;
    Problem::new(board, problem.start(), problem.target()).ok()
}
