//! The challenges of Write: the cases that a learner's search is tried on, and their marking.

mod question;
mod remark;
mod table;

pub use question::{Question, Reply, ReplyFlaw, Workload};
pub use remark::{Ask, OrderRemark};
pub use table::{MoveTable, Staging};

use crate::board::scatter::hash;
use crate::board::{Problem, Square};
use crate::contest::walled_problems;
use crate::options::Coordinates;
use crate::search::{Algorithm, Search, Strategy};
use crate::solve::solve;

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
        let mut problems = self.problems();
        problems.sort_by_key(|problem| problem.board().size().area());
        problems.into_iter().map(|problem| Question::new(self, problem, coordinates)).collect()
    }

    fn uses_costs(self) -> bool {
        matches!(self, Self::Dijkstra | Self::Astar)
    }

    fn problems(self) -> Vec<Problem> {
        match self {
            Self::Bfs => generated("knight", 200),
            // The horse has one-way moves, and the king can meet itself a move too late.
            Self::Bidirectional => {
                let telling = generated("king", 1000).into_iter().filter(needs_whole_layers);
                let usual = [generated("knight", 95), generated("horse", 95)].concat();
                usual.into_iter().chain(telling.take(10)).collect()
            }
            Self::Dijkstra | Self::Astar => {
                let plain = [generated("wazir", 100), generated("knight", 100)].concat();
                plain.iter().filter_map(on_rough_ground).collect()
            }
        }
    }
}

fn generated(piece: &str, count: usize) -> Vec<Problem> {
    walled_problems(&piece.parse().unwrap_or_default(), count, 1)
}

/// Whether changing sides after each square gives a wrong answer.
fn needs_whole_layers(problem: &Problem) -> bool {
    let strategy = Strategy { algorithm: Algorithm::BidirectionalBySquare, ..Strategy::default() };
    Search::new(problem, strategy).finish().moves != solve(problem).moves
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
