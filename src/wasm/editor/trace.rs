use wasm_bindgen::prelude::*;

use crate::timeline::trace::Trace;
use crate::wasm::budget::Reservation;
use crate::wasm::figure::checked_problem::CheckedProblem;
use crate::wasm::figure::grain::Grain;

/// One search as a table, a row at a time.
#[wasm_bindgen]
pub struct TraceRows {
    trace: Trace,
    _reservation: Reservation,
}

#[wasm_bindgen]
impl TraceRows {
    #[wasm_bindgen(constructor)]
    pub fn new(checked: &CheckedProblem, which: usize, grain: Grain) -> Result<Self, JsValue> {
        let CheckedProblem { problem, coordinates, .. } = checked;
        let strategy = checked.strategy(which);
        let reservation = Reservation::for_search(problem.board().size(), strategy.algorithm)?;
        let trace = Trace::new(problem, strategy, grain.into(), *coordinates);
        Ok(Self { trace, _reservation: reservation })
    }

    pub fn headings(&self) -> Vec<String> {
        self.trace.headings().0
    }

    /// The next row, if `budget` events complete it.
    pub fn advance(&mut self, budget: u32) -> Option<Vec<String>> {
        self.trace.advance(budget).map(|row| row.0)
    }

    #[wasm_bindgen(js_name = isFinished)]
    pub fn is_finished(&self) -> bool {
        self.trace.is_finished()
    }
}
