//! True answers, found a step at a time: one search of a large board can take seconds.

use super::Question;
use super::steps::Steps;
use crate::board::Board;
use crate::contest::Pair;
use crate::contest::input::Oracle;
use crate::solve::{Distances, Solver};

/// About how many squares one step may search.
const STEP: u32 = 1 << 17;

pub(super) struct Asker {
    oracle: Oracle,
    solver: Option<Solver>,
    /// How many squares the solver has spent on the pair in hand.
    spent: u32,
    /// From the start of that pair, once the solver has given up.
    field: Option<Distances>,
}

impl Asker {
    pub(super) fn new(board: Board) -> Self {
        Self { oracle: Oracle::new(board), solver: None, spent: 0, field: None }
    }

    pub(super) fn board(&self) -> &Board {
        &self.oracle.board
    }

    /// Takes a step towards the answer. It must be given the same pair until it has that.
    pub(super) fn step(&mut self, pair @ [start, target]: Pair) -> Option<Question> {
        let board = &self.oracle.board;
        if board.size().area() <= STEP as usize {
            return Some(Question::new(&mut self.oracle, pair));
        }
        let answered = |truth| Some(Question::answered(board.clone(), pair, truth));
        if let Some(field) = &mut self.field {
            let (is_finished, truth) = (field.advance(STEP), field.get(target));
            self.field.take_if(|_| is_finished || truth.is_some())?;
            return answered(truth);
        }
        let solver = self.solver.get_or_insert_with(|| Solver::new(board));
        let spent = std::mem::take(&mut self.spent);
        if board.has_costs() || spent > solver.patience() {
            self.field = Some(Distances::by_cost(board, start));
        } else if let Some(truth) = solver.try_distance(pair, spent..spent + STEP) {
            return answered(truth);
        } else {
            self.spent = spent + STEP;
        }
        None
    }
}

pub(super) fn ask(
    board: Board,
    pairs: impl IntoIterator<Item = Pair> + 'static,
) -> Steps<Question> {
    let (mut asker, mut pairs) = (Asker::new(board), pairs.into_iter().peekable());
    Box::new(std::iter::from_fn(move || {
        Some(asker.step(*pairs.peek()?).inspect(|_| _ = pairs.next()))
    }))
}
