//! What the learner may see. Nothing here gives an answer away unless a hint was asked for.

use super::frontier::Queued;
use super::hint::Hint;
use super::{Entry, EntryKind, Mistake, Practice, Step, Task};
use crate::board::Square;
use crate::search::Algorithm;
use crate::search::best_first::Order;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) task: Task,
    /// The search whose answer the task arrives at.
    pub(crate) algorithm: Algorithm,
    /// The start, and then the accepted squares in order. A square may come again.
    pub(crate) picked: Vec<Pick>,
    /// The squares that are waiting, rank by rank, since their order is the question.
    pub(crate) waiting: Vec<Waiting>,
    /// In `queue`, after a hint or a mistake: the queue from its front.
    pub(crate) groups: Vec<Group>,
    /// The squares that the next pick must be one move from, in `route` and `layers`.
    pub(crate) sources: Vec<Square>,
    /// The layer being picked, or at the end the target's. For a route, the moves made.
    pub(crate) layer: u32,
    /// In `layers`, how many squares of that layer are picked, and how many it has.
    pub(crate) progress: [u32; 2],
    pub(crate) record: Vec<Entry>,
    pub(crate) mistake: Option<Mistake>,
    pub(crate) hint: Option<Hint>,
    pub(crate) tally: Tally,
    pub(crate) can_undo: bool,
    /// Once the task is done.
    pub(crate) review: Option<Review>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pick {
    pub(crate) square: Square,
    /// Its layer or, in `route` and `priority`, the cost so far.
    pub(crate) depth: u32,
    /// 0 unless the search uses one.
    pub(crate) estimate: u32,
    /// The square that it was reached from. The start has none.
    pub(crate) parent: Option<Square>,
    /// Whether it belongs to the layer that `layers` is filling. The others are visited.
    pub(crate) is_frontier: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub(crate) square: Square,
    /// Its cost so far, in `priority`.
    pub(crate) cost: Option<u32>,
    pub(crate) estimate: u32,
}

/// The waiting squares that one square discovered. Which they are is kept back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub(crate) from: Square,
    pub(crate) count: u32,
}

/// How the learner has done. Undo takes back a right pick, but never a wrong one or any help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) struct Tally {
    pub(crate) right: u32,
    pub(crate) wrong: u32,
    pub(crate) hints: u32,
    /// How often a layer was finished for them.
    pub(crate) layers_given: u32,
}

/// The path that the learner arrived at, beside the best there is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    pub(crate) moves: u32,
    pub(crate) fewest: u32,
    pub(crate) cost: u32,
    pub(crate) cheapest: u32,
    /// The search's path or, for a route, a cheapest one that follows it for as long as one can.
    pub(crate) path: Vec<Square>,
    /// The depth at each square of `path`.
    pub(crate) depths: Vec<u32>,
    /// The number, from 1, of a route's first move that is on no cheapest path.
    pub(crate) wasted: Option<u32>,
}

impl Practice {
    pub(crate) fn view(&self) -> View {
        let (layer, picked) = (self.layer(), self.picks());
        let in_layer = self.layers.discovered().iter().filter(|found| found.depth == layer).count();
        let filled = picked.iter().filter(|pick| pick.is_frontier).count();
        let algorithm = match (self.task, self.order) {
            (Task::Layers | Task::Queue, _) => Algorithm::Bfs,
            (Task::Route, _) if !self.problem.board().has_costs() => Algorithm::Bfs,
            (_, Order::Cost) => Algorithm::Dijkstra,
            (_, Order::Estimate(_)) => Algorithm::Greedy,
            (_, Order::Total(..)) => Algorithm::Astar,
        };
        View {
            task: self.task,
            algorithm,
            picked,
            waiting: self.waiting_by_rank(),
            groups: self.groups(),
            sources: self.sources(),
            layer,
            progress: [filled as u32, in_layer as u32],
            record: self.record.clone(),
            mistake: self.mistake,
            hint: self.hint_given(),
            tally: self.tally(),
            can_undo: !self.undoable.is_empty(),
            review: self.is_done().then(|| self.review()),
        }
    }

    /// What the queue of `queue` or `priority` knows of `square`.
    pub(super) fn queued(&self, square: Square) -> Option<Queued> {
        match self.task {
            Task::Route | Task::Layers => None,
            Task::Priority => self.frontier.entry(square),
            Task::Queue => {
                let (depth, parent) = (self.referee.depth(square)?, self.referee.parent(square));
                Some(Queued { square, parent, cost: depth, estimate: 0, priority: depth })
            }
        }
    }

    /// The queue, from its front.
    pub(super) fn waiting(&self) -> Vec<Queued> {
        if self.task == Task::Priority {
            return self.frontier.waiting();
        }
        let untaken = self.referee.discovered().iter().filter(|found| !found.is_taken);
        let squares = untaken.map(|found| found.square).filter(|&at| at != self.last_picked());
        squares.filter_map(|square| self.queued(square)).collect()
    }

    fn waiting_by_rank(&self) -> Vec<Waiting> {
        let waiting = self.waiting();
        let entry_on = |square| waiting.iter().copied().find(|entry| entry.square == square);
        let shown = |Queued { square, cost, estimate, .. }| Waiting {
            square,
            cost: (self.task == Task::Priority).then_some(cost),
            estimate,
        };
        self.problem.board().size().squares().filter_map(entry_on).map(shown).collect()
    }

    fn groups(&self) -> Vec<Group> {
        if self.task != Task::Queue || self.help == 0 && self.mistake.is_none() {
            return Vec::new();
        }
        let group = |run: &[Queued]| Some(Group { from: run[0].parent?, count: run.len() as u32 });
        self.waiting().chunk_by(|one, other| one.parent == other.parent).filter_map(group).collect()
    }

    fn picks(&self) -> Vec<Pick> {
        let filling = (self.task == Task::Layers).then(|| self.layer());
        let depths = self.depths_along(&self.picked);
        let pick = |(place, &square): (usize, &Square)| {
            let (depth, parent) = match self.queued(square) {
                Some(entry) => (entry.cost, entry.parent),
                None if self.task == Task::Route => {
                    (depths[place], self.picked[..place].last().copied())
                }
                None => (self.layers.depth(square).unwrap_or(0), self.layers.parent(square)),
            };
            let estimate = self.queued(square).map_or(0, |entry| entry.estimate);
            Pick { square, depth, estimate, parent, is_frontier: filling == Some(depth) }
        };
        self.picked.iter().enumerate().map(pick).collect()
    }

    fn tally(&self) -> Tally {
        let count = |kind| self.record.iter().filter(|entry| entry.kind == kind).count() as u32;
        Tally {
            right: count(EntryKind::Right),
            wrong: count(EntryKind::Wrong),
            hints: count(EntryKind::Hint),
            layers_given: self.steps.iter().filter(|&&step| step == Step::FinishLayer).count()
                as u32,
        }
    }

    /// The cost so far at each square of `path` or, in the tasks that go by moves, the moves.
    fn depths_along(&self, path: &[Square]) -> Vec<u32> {
        let by_moves = matches!(self.task, Task::Layers | Task::Queue);
        let mut depths = vec![0];
        for (place, &square) in path[1..].iter().enumerate() {
            depths
                .push(depths[place] + if by_moves { 1 } else { self.problem.board().cost(square) });
        }
        depths
    }

    fn review(&self) -> Review {
        let cheapest = self.cost_left(self.problem.start()).unwrap_or(0);
        let mut path =
            if self.task == Task::Route { self.picked.clone() } else { self.found_path() };
        let (moves, cost) = (path.len() as u32 - 1, self.problem.board().path_cost(&path));
        let is_astray = |(&square, so_far): (&Square, u32)| {
            self.task == Task::Route
                && self.cost_left(square).map(|left| so_far + left) != Some(cheapest)
        };
        let wasted = path.iter().zip(self.depths_along(&path)).position(is_astray);
        path.truncate(wasted.unwrap_or(path.len()));
        while let Some(next) = path.last().and_then(|&last| self.ways.entry(last)?.parent) {
            path.push(next);
        }
        Review {
            moves,
            fewest: self.layers.depth(self.problem.target()).unwrap_or(0),
            cost,
            cheapest,
            depths: self.depths_along(&path),
            path,
            wasted: wasted.map(|place| place as u32),
        }
    }
}
