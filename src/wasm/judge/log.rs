use wasm_bindgen::prelude::*;

use crate::board::{Fault, FaultCode, Problem};
use crate::judge::log::{self, LogStep};
use crate::options::Coordinates;
use crate::wasm::convert::to_js;
use crate::wasm::squares::pack;
use crate::wasm::values::Values;

/// The page makes the board afresh for each picture, and a larger one would hold it up.
const LONGEST_SIDE: u16 = 1000;

/// The problem that a student's log is about.
#[wasm_bindgen]
pub struct LogReferee {
    problem: Problem,
    coordinates: Coordinates,
    steps: Vec<LogStep>,
}

#[wasm_bindgen]
impl LogReferee {
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsValue> {
        let (coordinates, options) = (values.coordinates()?, values.options());
        let size = options.board_size()?;
        let side = size.files().max(size.ranks());
        if side > LONGEST_SIDE {
            let fault = Fault::past(FaultCode::SizeLimit, &side, &LONGEST_SIDE);
            return Err(fault.in_option("size", &options.size.unwrap_or_default()).into());
        }
        Ok(Self { problem: options.problem()?, coordinates, steps: Vec::new() })
    }

    #[wasm_bindgen(unchecked_return_type = "LogReport")]
    pub fn review(&mut self, text: &str) -> JsValue {
        let mut report = log::review(text, &self.problem, self.coordinates);
        self.steps = std::mem::take(&mut report.steps);
        to_js(&report)
    }

    /// The right steps of the last review, five numbers each: the line, the square, its parent or
    /// else itself, its depth and its side. As objects they would take longer than the review.
    pub fn steps(&self) -> Vec<u32> {
        let numbers = |&LogStep { line, square, depth, side, parent }: &LogStep| {
            [line, pack(square), pack(parent.unwrap_or(square)), depth, side as u32]
        };
        self.steps.iter().flat_map(numbers).collect()
    }

    #[wasm_bindgen(js_name = isGarbled)]
    pub fn is_garbled(text: &str) -> bool {
        crate::judge::is_garbled(text)
    }

    /// What the log calls the square with this chess name.
    pub fn name(&self, square: &str) -> String {
        let size = self.problem.board().size();
        square.parse().map(|square| self.coordinates.write_square(square, size)).unwrap_or_default()
    }
}
