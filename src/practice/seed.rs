//! Which problem a `seed` stands for. Stored links depend on the result: it can never change.

use std::str::FromStr;

use super::Task;
use crate::board::{Board, Fault, FaultCode, OptionError, Painter, Problem, Square};
use crate::options::{Options, text};
use crate::solve::Distances;

const MOVES_APART: u32 = 3;
/// A prime above any count of pairs, so successive seeds meet every pair before one comes again.
const STRIDE: u64 = 2_654_435_761;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seed(pub(crate) u32);

impl FromStr for Seed {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let seed = text::number(&text::tidy(typed)).and_then(|seed| seed.try_into().ok());
        seed.map(Self).ok_or_else(|| Fault::past(FaultCode::BoundLimit, typed, u32::MAX))
    }
}

/// The problems that seeds choose among.
pub(crate) struct Draw {
    board: Board,
    /// Never empty.
    pairs: Vec<(Square, Square)>,
}

impl Draw {
    /// Lists the starts and targets that agree with `options` and lie far enough apart.
    ///
    /// Random items spare only the squares that `options` gives, so every seed has the same walls.
    pub(crate) fn for_task(
        task: Task,
        options: &Options,
        painter: &mut Painter,
    ) -> Result<Self, OptionError> {
        let size = options.board_size()?;
        task.check_size(size)?;
        if options.has_target() {
            let from = options.square("from", options.from.as_ref())?;
            let to = options.square("to", options.to.as_ref())?;
            let off_board = Square::new(size.files(), 0);
            let spared = [from.unwrap_or(off_board), to.unwrap_or(off_board)];
            let board = options.board(painter, &spared)?;
            let pairs = pairs(&board, from, to);
            if !pairs.is_empty() {
                return Ok(Self { board, pairs });
            }
        }
        // With nothing to choose, the usual defaults stand, and the usual errors say what is wrong.
        let problem = options.figure_problem(painter)?;
        problem.require_target(task.name())?;
        let pair = (problem.start(), problem.target());
        Ok(Self { board: problem.board().clone(), pairs: vec![pair] })
    }

    /// How many successive seeds all give different problems.
    pub(crate) fn count(&self) -> usize {
        self.pairs.len()
    }

    pub(crate) fn problem(&self, Seed(seed): Seed) -> Problem {
        let (start, target) = self.pairs[(u64::from(seed) * STRIDE % self.count() as u64) as usize];
        Problem::of_free_squares(self.board.clone(), start, Some(target))
    }
}

/// The pairs three or more moves apart; if there are none, two; if none, one.
fn pairs(board: &Board, from: Option<Square>, to: Option<Square>) -> Vec<(Square, Square)> {
    let among = |given: Option<Square>| {
        board.size().squares().filter(move |&square| given.is_none_or(|given| given == square))
    };
    let (mut pairs, mut best) = (Vec::new(), 1);
    for start in among(from) {
        let mut distances = Distances::new(board, start);
        distances.advance(u32::MAX);
        for target in among(to) {
            let apart = distances.get(target).unwrap_or(0).min(MOVES_APART);
            if apart > best {
                best = apart;
                pairs.clear();
            }
            if apart == best {
                pairs.push((start, target));
            }
        }
    }
    pairs
}
