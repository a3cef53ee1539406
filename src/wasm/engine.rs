//! `solve` and `Search`, which `engine.js` offers to anyone.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::budget::Reservation;
use super::convert::{next_events, read_options, read_problem, to_js};
use crate::search::Search;

#[wasm_bindgen(unchecked_return_type = "Outcome")]
pub fn solve(options: &JsValue) -> Result<JsValue, JsValue> {
    let options = read_options(options)?;
    // `solve` uses no strategy, but a bad one is still the caller's mistake.
    options.strategy()?;
    Ok(to_js(&crate::solve(&read_problem(&options)?)))
}

#[wasm_bindgen]
pub struct RawSearch {
    search: Search,
    _reservation: Reservation,
}

#[wasm_bindgen]
impl RawSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Result<Self, JsValue> {
        let options = read_options(options)?;
        let (problem, strategy) = (read_problem(&options)?, options.strategy()?);
        let reservation = Reservation::for_plain_search(problem.board().size())?;
        Ok(Self { search: Search::new(&problem, strategy), _reservation: reservation })
    }

    #[wasm_bindgen(unchecked_return_type = "SearchEvent[]")]
    pub fn advance(&mut self, count: usize) -> Array {
        next_events(&mut self.search, count)
    }

    #[wasm_bindgen(unchecked_return_type = "Counts")]
    pub fn counts(&self) -> JsValue {
        to_js(&self.search.counts())
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn outcome(&self) -> JsValue {
        to_js(&self.search.outcome())
    }
}
