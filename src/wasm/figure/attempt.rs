//! One learner's attempt at a task, with its squares packed.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::checked_problem::CheckedProblem;
use crate::practice::view::{Tally, View};
use crate::practice::{EntryKind, Practice, Reason, Task};
use crate::search::Algorithm;
use crate::wasm::convert::to_ts;
use crate::wasm::squares::{PackedSquare, pack, pack_all, unpack};

#[wasm_bindgen]
pub struct Attempt(Practice);

#[wasm_bindgen]
impl Attempt {
    /// The problem's task, if it has one, after the `steps` that [`Self::text`] once gave.
    pub fn at(checked: &CheckedProblem, steps: &str) -> Result<Option<Self>, JsValue> {
        let Some(mut practice) = checked.practice.clone() else { return Ok(None) };
        practice.replay(steps).map_err(|fault| fault.in_option("attempt", steps))?;
        Ok(Some(Self(practice)))
    }

    pub fn answer(&mut self, square: PackedSquare) {
        self.0.answer(unpack(square));
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn hint(&mut self) {
        self.0.hint();
    }

    #[wasm_bindgen(js_name = finishLayer)]
    pub fn finish_layer(&mut self) {
        self.0.finish_layer();
    }

    /// The value of the `attempt` option.
    pub fn text(&self) -> String {
        self.0.attempt()
    }

    pub fn view(&self) -> Ts<TaskView> {
        to_ts(&self.0.view().into())
    }
}

/// What the learner may see. Nothing here gives an answer away unless a hint was asked for.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TaskView {
    kind: Task,
    /// The search whose answer the task arrives at.
    algorithm: Algorithm,
    /// The start, and then the accepted squares in order.
    picks: Vec<RightPick>,
    /// The squares that wait, in no telling order.
    waiting: Vec<WaitingSquare>,
    /// In `queue`, after a hint or a mistake: the queue from its front.
    groups: Vec<WaitingGroup>,
    /// The squares that the next pick must be one move from.
    sources: Vec<PackedSquare>,
    /// The layer being picked, or at the end the target's. For a route, the moves made.
    layer: u32,
    /// How many squares of that layer are picked, and how many it has.
    progress: [u32; 2],
    record: Vec<RecordEntry>,
    /// The last step, if it was a wrong pick.
    mistake: Option<WrongPick>,
    hint: Option<TaskHint>,
    tally: Tally,
    can_undo: bool,
    is_done: bool,
    review: Option<TaskReview>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RightPick {
    square: PackedSquare,
    /// Its layer or, in `route` and `priority`, the cost so far.
    depth: u32,
    estimate: u32,
    parent: Option<PackedSquare>,
    /// Whether it belongs to the layer that is being filled.
    is_frontier: bool,
}

#[derive(Serialize, Tsify)]
struct WaitingSquare {
    square: PackedSquare,
    /// In `queue` it is kept back.
    cost: Option<u32>,
    estimate: u32,
}

/// How many waiting squares `from` discovered.
#[derive(Serialize, Tsify)]
struct WaitingGroup {
    from: PackedSquare,
    count: u32,
}

#[derive(Serialize, Tsify)]
struct RecordEntry {
    kind: EntryKind,
    square: Option<PackedSquare>,
    layer: u32,
}

/// A wrong pick, with the facts for one sentence about its square.
#[derive(Serialize, Tsify)]
struct WrongPick {
    square: PackedSquare,
    reason: Reason,
    /// The square's layer, or in `priority` its priority, if it has been discovered.
    layer: Option<u32>,
    /// The square that discovered it, or the one whose move to it `leg` stops.
    from: Option<PackedSquare>,
    leg: Option<PackedSquare>,
    /// If it is too early: a square taken before `from` whose discoveries are still waiting.
    ahead: Option<PackedSquare>,
}

#[derive(Serialize, Tsify)]
struct TaskHint {
    from: PackedSquare,
    /// How many right picks are one move from `from`; a route's cost left; or the least priority.
    count: u32,
    square: Option<PackedSquare>,
}

/// The path that the learner arrived at, beside the best there is.
#[derive(Serialize, Tsify)]
struct TaskReview {
    moves: u32,
    fewest: u32,
    cost: u32,
    cheapest: u32,
    /// The path to draw, and the number on each of its squares.
    path: Vec<PackedSquare>,
    depths: Vec<u32>,
    /// The number, from 1, of a route's first move that is on no cheapest path.
    wasted: Option<u32>,
}

impl From<View> for TaskView {
    fn from(view: View) -> Self {
        let picks = view.picked.iter().map(|pick| RightPick {
            square: pack(pick.square),
            depth: pick.depth,
            estimate: pick.estimate,
            parent: pick.parent.map(pack),
            is_frontier: pick.is_frontier,
        });
        let waiting = view.waiting.iter().map(|entry| WaitingSquare {
            square: pack(entry.square),
            cost: entry.cost,
            estimate: entry.estimate,
        });
        let groups = view
            .groups
            .iter()
            .map(|group| WaitingGroup { from: pack(group.from), count: group.count });
        let record = view.record.iter().map(|entry| RecordEntry {
            kind: entry.kind,
            square: entry.square.map(pack),
            layer: entry.layer,
        });
        Self {
            kind: view.task,
            algorithm: view.algorithm,
            picks: picks.collect(),
            waiting: waiting.collect(),
            groups: groups.collect(),
            sources: pack_all(&view.sources),
            layer: view.layer,
            progress: view.progress,
            record: record.collect(),
            mistake: view.mistake.map(|wrong| WrongPick {
                square: pack(wrong.square),
                reason: wrong.reason,
                layer: wrong.layer,
                from: wrong.from.map(pack),
                leg: wrong.leg.map(pack),
                ahead: wrong.ahead.map(pack),
            }),
            hint: view.hint.map(|hint| TaskHint {
                from: pack(hint.from),
                count: hint.count,
                square: hint.square.map(pack),
            }),
            tally: view.tally,
            can_undo: view.can_undo,
            is_done: view.review.is_some(),
            review: view.review.map(|review| TaskReview {
                moves: review.moves,
                fewest: review.fewest,
                cost: review.cost,
                cheapest: review.cheapest,
                path: pack_all(&review.path),
                depths: review.depths,
                wasted: review.wasted,
            }),
        }
    }
}
