use std::cell::OnceCell;

use super::Challenge;
use crate::board::{Board, Piece, Problem, Side, Square};
use crate::options::Coordinates;
use crate::search::{Algorithm, Event, Search, Stop, Strategy};
use crate::solve::Distances;

/// One case of a challenge, with its true answer.
#[derive(Clone, Debug)]
pub struct Question {
    pub(super) challenge: Challenge,
    pub(super) problem: Problem,
    pub(super) coordinates: Coordinates,
    /// From the start: in moves, or in cost if the challenge counts that.
    pub(super) distances: Distances,
    workload: OnceCell<Workload>,
}

/// What a learner's function returned.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Deserialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum Reply {
    /// There is no way.
    NoWay,
    /// The fewest moves, or the least cost.
    Number { number: u32 },
    /// The names of the squares from the start to the target.
    Path { path: Vec<String> },
}

/// Why a reply is wrong. Squares are spelt as the board spells them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case"),
    tsify(missing_as_null)
)]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum ReplyFlaw {
    /// It `said` one thing, and the `truth` is another. `None` is "no way".
    Answer { said: Option<u32>, truth: Option<u32> },
    /// The path is legal, but its `length` is more than the `truth`.
    LongPath { length: u32, truth: u32 },
    /// The path has an `item` that is not a free square.
    OffPath { item: String },
    /// The path runs from `first` to `last`, which are not the start and the target.
    Ends { first: String, last: String },
    /// The path goes `from` one square `to` another that no move reaches.
    NotAMove { from: String, to: String },
}

/// How many squares' moves a search asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Workload {
    /// Our own search of the challenge's kind.
    pub ours: usize,
    /// The simpler search that the challenge must beat, if there is one, at its best.
    pub rival: Option<usize>,
}

impl Question {
    /// `problem` as a case of `challenge`, with its squares spelt in `coordinates`. A bare grid
    /// always has the knight, no costs, and rows and columns.
    pub fn new(challenge: Challenge, problem: Problem, coordinates: Coordinates) -> Self {
        let (problem, coordinates) = match challenge {
            Challenge::Grid => (bare(&problem), Coordinates::Rc0),
            _ => (problem, coordinates),
        };
        let measure = if challenge.uses_costs() { Distances::by_cost } else { Distances::new };
        let mut distances = measure(problem.board(), problem.start());
        distances.advance(u32::MAX);
        Self { challenge, problem, coordinates, distances, workload: OnceCell::new() }
    }

    /// The fewest moves or the least cost, or `None` if there is no way.
    pub fn truth(&self) -> Option<u32> {
        self.distances.get(self.problem.target())
    }

    /// Marks a reply. A path is followed move by move.
    ///
    /// # Errors
    ///
    /// If the reply is wrong.
    pub fn mark(&self, reply: &Reply) -> Result<(), ReplyFlaw> {
        let truth = self.truth();
        let said = match reply {
            Reply::NoWay => None,
            Reply::Number { number } => Some(*number),
            Reply::Path { path } => Some(self.length_of(path)?),
        };
        match (reply, said, truth) {
            _ if said == truth => Ok(()),
            (Reply::Path { .. }, Some(length), Some(truth)) => {
                Err(ReplyFlaw::LongPath { length, truth })
            }
            _ => Err(ReplyFlaw::Answer { said, truth }),
        }
    }

    /// The work to set beside the learner's.
    pub(super) fn workload(&self) -> Workload {
        *self.workload.get_or_init(|| self.measure_work())
    }

    fn measure_work(&self) -> Workload {
        let (algorithm, has_rival) = match self.challenge {
            Challenge::Bfs | Challenge::Grid => (Algorithm::Bfs, false),
            Challenge::Bidirectional => (Algorithm::Bidirectional, true),
            Challenge::Dijkstra => (Algorithm::Dijkstra, false),
            Challenge::Astar => (Algorithm::Astar, true),
        };
        let strategy = Strategy { algorithm, stop: Stop::Dequeued, ..Strategy::default() };
        let target = self.problem.target();
        // Taking the target ends a search, with no need for its moves.
        let is_ask = |event: &Event| matches!(*event, Event::Expand { side, square, .. } if (side, square) != (Side::Start, target));
        let ours = Search::new(&self.problem, strategy).filter(is_ask).count();
        Workload { ours, rival: has_rival.then(|| self.least_blind_asks()) }
    }

    /// What a search outwards from the start asks if every tie falls its way: all the squares
    /// nearer than the last but one of the path, and that one. So none beats it by luck.
    fn least_blind_asks(&self) -> usize {
        let distances = self.free_squares().filter_map(|square| self.distances.get(square));
        let (board, target) = (self.problem.board(), self.problem.target());
        let landing = if self.challenge.uses_costs() { board.cost(target) } else { 1 };
        match self.truth() {
            None => distances.count(),
            Some(0) => 0,
            Some(truth) => distances.filter(|&distance| distance < truth - landing).count() + 1,
        }
    }

    pub(super) fn length_of(&self, names: &[String]) -> Result<u32, ReplyFlaw> {
        let read = |name: &String| {
            self.square(name).ok_or_else(|| ReplyFlaw::OffPath { item: name.clone() })
        };
        let path = names.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let board = self.problem.board();
        if (path.first(), path.last())
            != (Some(&self.problem.start()), Some(&self.problem.target()))
        {
            let [first, last] =
                [names.first(), names.last()].map(|name| name.cloned().unwrap_or_default());
            return Err(ReplyFlaw::Ends { first, last });
        }
        for (&from, &to) in path.iter().zip(&path[1..]) {
            if !board.destinations(from).any(|next| next == to) {
                return Err(ReplyFlaw::NotAMove { from: self.name(from), to: self.name(to) });
            }
        }
        Ok(if self.challenge.uses_costs() { board.path_cost(&path) } else { path.len() as u32 - 1 })
    }

    pub(super) fn name(&self, square: Square) -> String {
        self.coordinates.write_square(square, self.problem.board().size())
    }

    /// The free square that is spelt exactly so.
    pub(super) fn square(&self, name: &str) -> Option<Square> {
        let board = self.problem.board();
        let square = self.coordinates.read_square(name, board.size()).ok()?;
        (!board.is_blocked(square) && self.name(square) == name).then_some(square)
    }
}

fn bare(problem: &Problem) -> Problem {
    let board = match problem.board().walls() {
        Some(walls) => Board::with_walls(Piece::default(), walls.clone()),
        None => Board::open(problem.board().size(), Piece::default()),
    };
    Problem::of_free_squares(board, problem.start(), Some(problem.target()))
}
