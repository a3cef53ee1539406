//! Tasks in which the learner runs the search, and is told at once why a pick is wrong.

mod answer;
mod hint;
#[cfg(any(feature = "figure", test))]
pub(crate) mod key;
pub(crate) mod seed;
#[cfg(test)]
mod tests;
mod view;

use std::str::FromStr;

pub(crate) use answer::Mistake;
#[cfg(feature = "figure")]
pub(crate) use answer::Reason;
pub(crate) use hint::Hint;

use crate::board::{Fault, FaultCode, OptionError, Problem, Side, Size, Square, text};
use crate::options::Coordinates;
use crate::referee::Referee;

const LONGEST_SIDE: u16 = 26;
const TASKS: [&str; 3] = ["route", "layers", "queue"];

/// What the learner is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub(crate) enum Task {
    /// Move the piece to the target.
    Route,
    /// Pick every square of the next layer, in any order.
    Layers,
    /// Pick the square that BFS takes next.
    Queue,
}

impl Task {
    pub(crate) fn name(self) -> &'static str {
        TASKS[self as usize]
    }
}

impl FromStr for Task {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Ok([Self::Route, Self::Layers, Self::Queue][text::choose(typed, &TASKS)?])
    }
}

/// One learner's way through one task.
#[derive(Clone, Debug)]
pub(crate) struct Practice {
    task: Task,
    problem: Problem,
    /// A whole search: back from the target for a route, else on from the start.
    solution: Referee,
    /// The search as far as the learner has run it. Only `queue` moves it.
    referee: Referee,
    /// The start, and then every square that was accepted.
    picked: Vec<Square>,
    /// For each step that can be undone: how many were picked, and how many right, before it.
    history: Vec<(usize, u32)>,
    tally: Tally,
    /// How many hints were given since the last step: 1 nudges and 2 shows.
    help: u8,
}

/// How the learner has done. Undo takes back a right pick, but never a wrong one or a hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Tally {
    pub(crate) right: u32,
    pub(crate) wrong: u32,
    pub(crate) hints: u32,
}

impl Practice {
    /// The task at its beginning. An error names squares in `coordinates`.
    pub(crate) fn new(
        task: Task,
        problem: &Problem,
        coordinates: Coordinates,
    ) -> Result<Self, OptionError> {
        let (board, start, target) = (problem.board(), problem.start(), problem.target());
        let refusal = |fault: Fault| fault.in_option("task", task.name());
        let name = |square| coordinates.write_square(square, board.size());
        check_size(board.size()).map_err(refusal)?;
        problem.require_target(&task.name())?;
        if start == target {
            return Err(refusal(Fault::new(FaultCode::NothingToPractise, &name(start))));
        }
        let (first, last, side) = match task {
            Task::Route => (target, start, Side::Target),
            Task::Layers | Task::Queue => (start, target, Side::Start),
        };
        let solution = Referee::for_side(board, first, side).finished();
        if solution.depth(last).is_none() {
            return Err(refusal(Fault::past(FaultCode::Unreachable, &name(target), &name(start))));
        }
        let mut practice = Self {
            task,
            problem: problem.clone(),
            solution,
            referee: Referee::new(board, start),
            picked: Vec::new(),
            history: Vec::new(),
            tally: Tally::default(),
            help: 0,
        };
        practice.accept(start);
        Ok(practice)
    }

    pub(crate) fn is_done(&self) -> bool {
        self.last_picked() == self.problem.target()
    }

    /// Judges a pick. A wrong one changes only the tally. `None` once the task is done.
    pub(crate) fn answer(&mut self, square: Square) -> Option<Result<(), Mistake>> {
        if self.is_done() {
            return None;
        }
        let verdict = self.judge(square);
        if verdict.is_ok() {
            self.history.push((self.picked.len(), self.tally.right));
            self.tally.right += 1;
            self.accept(square);
        } else {
            self.tally.wrong += 1;
        }
        Some(verdict)
    }

    /// Picks the rest of this layer for the learner, as one step. A route has no layers.
    pub(crate) fn finish_layer(&mut self) {
        if self.is_done() || self.task == Task::Route {
            return;
        }
        self.history.push((self.picked.len(), self.tally.right));
        let layer = self.layer();
        while !self.is_done()
            && self.layer() == layer
            && let Some((_, square)) = self.next_move()
        {
            self.accept(square);
        }
    }

    /// Takes back the last right pick, or the last [`Self::finish_layer`].
    pub(crate) fn undo(&mut self) {
        let Some((count, right)) = self.history.pop() else { return };
        self.tally.right = right;
        self.referee = Referee::new(self.problem.board(), self.problem.start());
        for &square in &std::mem::take(&mut self.picked)[..count] {
            self.accept(square);
        }
    }

    fn accept(&mut self, square: Square) {
        self.picked.push(square);
        self.help = 0;
        // A search stops at the target without expanding it.
        if self.task == Task::Queue && !self.is_done() {
            let taken = self.referee.take(square);
            debug_assert!(taken.is_ok());
        }
    }

    fn last_picked(&self) -> Square {
        self.picked[self.picked.len() - 1]
    }

    /// The layer being picked, or at the end the target's. For a route, the moves made.
    fn layer(&self) -> u32 {
        if self.task == Task::Route {
            return self.picked.len() as u32 - 1;
        }
        // Any right order fills the layers one after another, as the solution does.
        self.solution.discovered()[self.picked.len() - usize::from(self.is_done())].depth
    }
}

fn check_size(size: Size) -> Result<(), Fault> {
    if size.files().max(size.ranks()) > LONGEST_SIDE {
        return Err(Fault::past(FaultCode::PracticeLimit, &size.in_full(), &"26×26"));
    }
    Ok(())
}
