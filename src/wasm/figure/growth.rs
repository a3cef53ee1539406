//! The growth view's measuring.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::checked_problem::CheckedProblem;
use crate::board::{OptionError, Size};
use crate::growth::{Growth, Over, Pairs, Plan, Point};
use crate::wasm::budget::Reservation;
use crate::wasm::convert::to_ts;
use crate::wasm::values::Values;

#[wasm_bindgen]
pub struct GrowthMeter {
    growth: Growth,
    plan: Plan,
    size: Size,
    is_done: bool,
    /// One for each search.
    reservations: Vec<Reservation>,
}

/// What has been measured so far.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct GrowthStep {
    over: Over,
    has_all_pairs: bool,
    is_done: bool,
    /// One for each search, once the pairs are chosen.
    lines: Vec<GrowthLine>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct GrowthLine {
    points: Vec<Point>,
    gave_up_at: Option<u32>,
}

#[wasm_bindgen]
impl GrowthMeter {
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsValue> {
        let (checked, plan) = (CheckedProblem::new(values)?, plan_in(values)?);
        let (board, strategies) = (checked.board(), &checked.strategies);
        let size = board.size();
        let mut reservations = Vec::new();
        for strategy in strategies {
            reservations.push(Reservation::for_timeline(size, strategy.algorithm)?);
        }
        let growth = Growth::new(board, strategies, plan)?;
        Ok(Self { growth, plan, size, is_done: false, reservations })
    }

    /// Spends about `budget` events, and says whether everything is measured. Throws if the
    /// browser has no more memory for it.
    pub fn advance(&mut self, budget: u32) -> Result<bool, JsValue> {
        for (line, reservation) in self.growth.lines().iter().zip(&self.reservations) {
            if let Some(search) = line.search() {
                reservation.check_slice(self.size, search.inner().queue_bytes())?;
            }
        }
        self.is_done = self.growth.advance(budget);
        Ok(self.is_done)
    }

    pub fn step(&self) -> Ts<GrowthStep> {
        let lines = self.growth.lines().iter().map(|line| GrowthLine {
            points: line.points().to_vec(),
            gave_up_at: line.gave_up_at(),
        });
        to_ts(&GrowthStep {
            over: self.plan.over,
            has_all_pairs: self.plan.pairs == Pairs::All,
            is_done: self.is_done,
            lines: lines.collect(),
        })
    }
}

pub(super) fn plan_in(values: &Values) -> Result<Plan, OptionError> {
    Ok(Plan {
        over: values.read("over")?.unwrap_or_default(),
        pairs: values.read("pairs")?.unwrap_or_default(),
    })
}
