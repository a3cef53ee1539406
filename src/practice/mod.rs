//! Tasks in which the learner runs the search, and is told at once why a pick is wrong.

mod answer;
mod attempt;
mod frontier;
mod hint;
pub(crate) mod key;
pub(crate) mod seed;
mod task;
#[cfg(test)]
mod tests;
pub(crate) mod view;

use answer::Mistake;
#[cfg(feature = "figure")]
pub(crate) use answer::Reason;
use attempt::Step;
use frontier::Frontier;
pub(crate) use task::Task;

use crate::board::{Fault, FaultCode, OptionError, Problem, Square};
use crate::options::Options;
use crate::referee::Referee;
use crate::search::best_first::Order;

/// One learner's way through one task.
#[derive(Clone, Debug)]
pub(crate) struct Practice {
    task: Task,
    problem: Problem,
    order: Order,
    /// A whole breadth-first search from the start.
    layers: Referee,
    /// The cheapest way from each square to the target.
    ways: Frontier,
    /// The search as far as the learner has run it, in `queue`.
    referee: Referee,
    /// The same, in `priority`.
    frontier: Frontier,
    /// The start, and then every square that was accepted.
    picked: Vec<Square>,
    /// For each step that can be undone, how many were picked before it.
    undoable: Vec<usize>,
    /// All that the learner has done, from which the rest can be worked out again.
    steps: Vec<Step>,
    /// What they have to show for it. Undo takes back an accepted square, and nothing else.
    record: Vec<Entry>,
    /// The last step, if it was a wrong pick.
    mistake: Option<Mistake>,
    /// How many hints were given since the last accepted square: 1 nudges and 2 shows.
    help: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) kind: EntryKind,
    /// A hint has none.
    pub(crate) square: Option<Square>,
    /// The layer that was being picked.
    pub(crate) layer: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub(crate) enum EntryKind {
    Right,
    Wrong,
    Hint,
    /// Picked for the learner, who asked to finish the layer.
    Given,
}

impl Practice {
    /// The task at its beginning. `options` gives its search, and the coordinates of its errors.
    pub(crate) fn new(
        task: Task,
        problem: &Problem,
        options: &Options,
    ) -> Result<Self, OptionError> {
        let (board, start, target) = (problem.board(), problem.start(), problem.target());
        let (coordinates, order) = (options.coordinates()?, task.order(options)?);
        let name = |square| coordinates.write_square(square, board.size());
        task.check_size(board.size())?;
        problem.require_target(task.name())?;
        if start == target {
            return Err(task.refusal(Fault::new(FaultCode::NothingToPractise, name(start))));
        }
        let layers = Referee::new(board, start).finished();
        if layers.depth(target).is_none() {
            return Err(task.refusal(Fault::past(
                FaultCode::Unreachable,
                name(target),
                name(start),
            )));
        }
        let mut practice = Self {
            task,
            problem: problem.clone(),
            order,
            layers,
            ways: Frontier::back_from_target(problem),
            referee: Referee::new(board, start),
            frontier: Frontier::new(problem, order),
            picked: Vec::new(),
            undoable: Vec::new(),
            steps: Vec::new(),
            record: Vec::new(),
            mistake: None,
            help: 0,
        };
        practice.accept(start);
        Ok(practice)
    }

    pub(crate) fn is_done(&self) -> bool {
        self.last_picked() == self.problem.target()
    }

    /// Judges a pick. A wrong one changes only the record. `None` once the task is done.
    pub(crate) fn answer(&mut self, square: Square) -> Option<Result<(), Mistake>> {
        if self.is_done() {
            return None;
        }
        let verdict = self.judge(square);
        self.begin(Step::Pick(square));
        self.mistake = verdict.err();
        if verdict.is_ok() {
            self.undoable.push(self.picked.len());
            self.note(EntryKind::Right, Some(square));
            self.accept(square);
        } else {
            self.note(EntryKind::Wrong, Some(square));
        }
        Some(verdict)
    }

    /// Picks the rest of this layer for the learner, as one step. A route has no layers.
    pub(crate) fn finish_layer(&mut self) {
        if self.is_done() || self.task == Task::Route {
            return;
        }
        self.begin(Step::FinishLayer);
        self.undoable.push(self.picked.len());
        let layer = self.layer();
        while !self.is_done()
            && self.layer() == layer
            && let Some((_, square)) = self.next_move()
        {
            self.note(EntryKind::Given, Some(square));
            self.accept(square);
        }
    }

    /// Takes back the last right pick, or the last [`Self::finish_layer`].
    pub(crate) fn undo(&mut self) {
        let Some(count) = self.undoable.pop() else { return };
        self.begin(Step::Undo);
        let mut accepted = 0;
        self.record.retain(|entry| {
            let is_accepted = matches!(entry.kind, EntryKind::Right | EntryKind::Given);
            accepted += usize::from(is_accepted);
            !is_accepted || accepted < count
        });
        self.referee = Referee::new(self.problem.board(), self.problem.start());
        self.frontier = Frontier::new(&self.problem, self.order);
        for &square in &std::mem::take(&mut self.picked)[..count] {
            self.accept(square);
        }
    }

    fn begin(&mut self, step: Step) {
        self.steps.push(step);
        self.mistake = None;
    }

    fn note(&mut self, kind: EntryKind, square: Option<Square>) {
        self.record.push(Entry { kind, square, layer: self.layer() });
    }

    fn accept(&mut self, square: Square) {
        self.picked.push(square);
        self.help = 0;
        match self.task {
            // A search stops at the target without expanding it.
            Task::Queue if !self.is_done() => {
                let taken = self.referee.take(square);
                debug_assert!(taken.is_ok());
            }
            Task::Priority => self.frontier.take(square),
            _ => {}
        }
    }

    fn last_picked(&self) -> Square {
        self.picked[self.picked.len() - 1]
    }

    /// The layer being picked, or at the end the target's. For a route, the moves made, and in
    /// `priority` the least priority.
    fn layer(&self) -> u32 {
        match self.task {
            Task::Route => self.picked.len() as u32 - 1,
            Task::Priority => self.frontier.first().map_or(0, |first| first.priority),
            // Any right order fills the layers one after another, as the whole search does.
            Task::Layers | Task::Queue => {
                self.layers.discovered()[self.picked.len() - usize::from(self.is_done())].depth
            }
        }
    }

    /// The way to the target that this task's search has found, once it is done.
    fn found_path(&self) -> Vec<Square> {
        let parent = |&square: &Square| match self.task {
            Task::Queue => self.referee.parent(square),
            Task::Priority => self.frontier.entry(square)?.parent,
            Task::Route | Task::Layers => self.layers.parent(square),
        };
        let mut path: Vec<_> = std::iter::successors(Some(self.problem.target()), parent).collect();
        path.reverse();
        path
    }

    /// The least that it costs to go on from `square` to the target, if there is a way.
    fn cost_left(&self, square: Square) -> Option<u32> {
        Some(self.ways.entry(square)?.cost)
    }
}
