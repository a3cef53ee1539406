use wasm_bindgen::prelude::*;

use crate::board::{Coordinates, Fault, FaultCode, Problem};
use crate::referee::log;
use crate::wasm::convert::to_js;
use crate::wasm::element::attributes::Attributes;

/// The page makes the board afresh for each picture, and a larger one would hold it up.
const LONGEST_SIDE: u16 = 1000;

/// The problem that a student's log is about.
#[wasm_bindgen]
pub struct LogReferee {
    problem: Problem,
    coordinates: Coordinates,
}

#[wasm_bindgen]
impl LogReferee {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] values: &JsValue,
    ) -> Result<Self, JsValue> {
        let attributes = Attributes(values);
        let (options, coordinates) = (attributes.options(), attributes.coordinates()?);
        let size = options.board_size()?;
        let side = size.files().max(size.ranks());
        if side > LONGEST_SIDE {
            let fault = Fault::past(FaultCode::SizeLimit, &side, &LONGEST_SIDE);
            return Err(fault.in_option("size", &options.size.unwrap_or_default()).into());
        }
        Ok(Self { problem: options.problem_in(coordinates)?, coordinates })
    }

    #[wasm_bindgen(unchecked_return_type = "LogReport")]
    pub fn review(&self, text: &str) -> JsValue {
        to_js(&log::review(text, &self.problem, self.coordinates))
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
