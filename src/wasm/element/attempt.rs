//! One learner's attempt at a task. `www/src/engine/task.ts` has the types of its records.

use wasm_bindgen::prelude::*;

use super::checked_problem::CheckedProblem;
use crate::board::Square;
use crate::practice::Practice;
use crate::wasm::record::{Record, list};
use crate::wasm::squares::{pack, unpack};

#[wasm_bindgen]
pub struct Attempt(Practice);

fn squares(squares: &[Square]) -> js_sys::Array {
    list(squares.iter().map(|&square| pack(square)))
}

#[wasm_bindgen]
impl Attempt {
    /// A fresh attempt, if the problem has a task.
    pub fn at(checked: &CheckedProblem) -> Option<Self> {
        checked.practice.clone().map(Self)
    }

    /// The mistake, unless it is right.
    pub fn answer(&mut self, square: u32) -> JsValue {
        let Some(Err(wrong)) = self.0.answer(unpack(square)) else { return JsValue::UNDEFINED };
        Record::new()
            .number("square", square)
            .text("reason", wrong.reason.into())
            .maybe("layer", wrong.layer)
            .maybe("from", wrong.from.map(pack))
            .maybe("leg", wrong.leg.map(pack))
            .maybe("ahead", wrong.ahead.map(pack))
            .into()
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

    /// What the learner may see.
    pub fn view(&self) -> JsValue {
        let view = self.0.view();
        let picks = view.picked.iter().map(|pick| {
            Record::new()
                .number("square", pack(pick.square))
                .number("layer", pick.layer)
                .maybe("parent", pick.parent.map(pack))
                .with("isFrontier", pick.is_frontier)
        });
        let tally = Record::new()
            .number("right", view.tally.right)
            .number("wrong", view.tally.wrong)
            .number("hints", view.tally.hints);
        let hint = view.hint.map(|hint| {
            Record::new()
                .number("from", pack(hint.from))
                .number("count", hint.count)
                .maybe("square", hint.square.map(pack))
        });
        let review = view.review.as_ref().map(|review| {
            Record::new()
                .number("fewest", review.fewest)
                .maybe("wasted", review.wasted)
                .with("shortest", squares(&review.shortest))
        });
        Record::new()
            .with("picks", list(picks))
            .with("waiting", squares(&view.waiting))
            .with("sources", squares(&view.sources))
            .number("layer", view.layer)
            .with("progress", list(view.progress))
            .with("tally", tally)
            .with("canUndo", view.can_undo)
            .with("isDone", view.is_done)
            .with("hint", hint.map_or(JsValue::UNDEFINED, JsValue::from))
            .with("review", review.map_or(JsValue::UNDEFINED, JsValue::from))
            .into()
    }
}
