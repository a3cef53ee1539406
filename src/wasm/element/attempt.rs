//! One learner's attempt at a task. Numbers cross the boundary in rows, with -1 for "none".

use wasm_bindgen::prelude::*;

use super::checked_problem::CheckedProblem;
use super::squares::{pack, pack_all, unpack};
use crate::board::Square;
use crate::practice::Practice;

#[wasm_bindgen]
pub struct Attempt(Practice);

fn number(value: Option<u32>) -> i32 {
    value.map_or(-1, |value| value as i32)
}

fn place(square: Option<Square>) -> i32 {
    number(square.map(pack))
}

#[wasm_bindgen]
impl Attempt {
    /// A fresh attempt, if the problem has a task.
    pub fn at(checked: &CheckedProblem) -> Option<Self> {
        checked.practice.clone().map(Self)
    }

    /// Nothing if it is right, and otherwise `[reason, layer, from, leg, ahead]`.
    pub fn answer(&mut self, square: u32) -> Vec<i32> {
        let Some(Err(wrong)) = self.0.answer(unpack(square)) else { return Vec::new() };
        let [from, leg, ahead] = [wrong.from, wrong.leg, wrong.ahead].map(place);
        vec![wrong.reason as i32, number(wrong.layer), from, leg, ahead]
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

    /// What the learner may see: 13 numbers, which `state/attempt.ts` names, and then four lists,
    /// each after its length: the picks in fours, the waiting squares, the sources, a shortest path.
    pub fn view(&self) -> Vec<i32> {
        let view = self.0.view();
        let (hint, review) = (view.hint.as_ref(), view.review.as_ref());
        let mut row = vec![
            view.layer as i32,
            view.progress[0] as i32,
            view.progress[1] as i32,
            view.tally.right as i32,
            view.tally.wrong as i32,
            view.tally.hints as i32,
            view.can_undo.into(),
            view.is_done.into(),
            place(hint.map(|hint| hint.from)),
            number(hint.map(|hint| hint.count)),
            place(hint.and_then(|hint| hint.square)),
            number(review.map(|review| review.fewest)),
            number(review.and_then(|review| review.wasted)),
            4 * view.picked.len() as i32,
        ];
        for pick in &view.picked {
            let (square, parent) = (place(Some(pick.square)), place(pick.parent));
            row.extend_from_slice(&[square, pick.layer as i32, parent, pick.is_frontier.into()]);
        }
        for list in
            [&view.waiting[..], &view.sources, review.map_or(&[], |review| &review.shortest)]
        {
            row.push(list.len() as i32);
            for square in pack_all(list) {
                row.push(square as i32);
            }
        }
        row
    }
}
