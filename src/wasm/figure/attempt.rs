//! One learner's attempt at a task, with its squares packed.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::checked_problem::CheckedProblem;
use crate::practice::{Practice, Reason, Tally};
use crate::wasm::convert::to_ts;
use crate::wasm::squares::{PackedSquare, pack, pack_all, unpack};

#[wasm_bindgen]
pub struct Attempt(Practice);

/// A wrong pick, with the facts for one sentence about its square.
#[derive(Serialize, Tsify)]
pub struct WrongPick {
    square: PackedSquare,
    reason: Reason,
    /// The square's layer, if it has been discovered.
    layer: Option<u32>,
    /// The square that discovered it, or the one whose move to it `leg` stops.
    from: Option<PackedSquare>,
    leg: Option<PackedSquare>,
    /// If it is too early: a square taken before `from` whose discoveries are still waiting.
    ahead: Option<PackedSquare>,
}

/// What the learner may see. Nothing here gives an answer away unless a hint was asked for.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TaskView {
    /// The start, and then the accepted squares in order.
    picks: Vec<RightPick>,
    /// In `queue`, the squares that wait, in no telling order.
    waiting: Vec<PackedSquare>,
    /// The squares that the next pick must be one move from.
    sources: Vec<PackedSquare>,
    /// The layer being picked, or at the end the target's. For a route, the moves made.
    layer: u32,
    /// How many squares of that layer are picked, and how many it has.
    progress: [u32; 2],
    tally: Tally,
    can_undo: bool,
    is_done: bool,
    hint: Option<TaskHint>,
    review: Option<RouteReview>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RightPick {
    square: PackedSquare,
    /// For a route, the number of the move that landed on it.
    layer: u32,
    parent: Option<PackedSquare>,
    /// Whether it belongs to the layer that is being filled.
    is_frontier: bool,
}

#[derive(Serialize, Tsify)]
struct TaskHint {
    from: PackedSquare,
    /// How many right picks are one move from `from`. For a route, the moves that are left.
    count: u32,
    square: Option<PackedSquare>,
}

/// A finished route beside the best there is.
#[derive(Serialize, Tsify)]
struct RouteReview {
    fewest: u32,
    /// The number, from 1, of the first move that brought the target no nearer.
    wasted: Option<u32>,
    shortest: Vec<PackedSquare>,
}

#[wasm_bindgen]
impl Attempt {
    /// A fresh attempt, if the problem has a task.
    pub fn at(checked: &CheckedProblem) -> Option<Self> {
        checked.practice.clone().map(Self)
    }

    /// The mistake, unless it is right.
    pub fn answer(&mut self, square: PackedSquare) -> Option<Ts<WrongPick>> {
        let wrong = self.0.answer(unpack(square))?.err()?;
        Some(to_ts(&WrongPick {
            square,
            reason: wrong.reason,
            layer: wrong.layer,
            from: wrong.from.map(pack),
            leg: wrong.leg.map(pack),
            ahead: wrong.ahead.map(pack),
        }))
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

    pub fn view(&self) -> Ts<TaskView> {
        let view = self.0.view();
        let picks = view.picked.iter().map(|pick| RightPick {
            square: pack(pick.square),
            layer: pick.layer,
            parent: pick.parent.map(pack),
            is_frontier: pick.is_frontier,
        });
        to_ts(&TaskView {
            picks: picks.collect(),
            waiting: pack_all(&view.waiting),
            sources: pack_all(&view.sources),
            layer: view.layer,
            progress: view.progress,
            tally: view.tally,
            can_undo: view.can_undo,
            is_done: view.is_done,
            hint: view.hint.map(|hint| TaskHint {
                from: pack(hint.from),
                count: hint.count,
                square: hint.square.map(pack),
            }),
            review: view.review.map(|review| RouteReview {
                fewest: review.fewest,
                wasted: review.wasted,
                shortest: pack_all(&review.shortest),
            }),
        })
    }
}
