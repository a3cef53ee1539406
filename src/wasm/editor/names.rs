//! Reading typed names.

use wasm_bindgen::prelude::*;

use crate::board::Square;
use crate::options::text;
use crate::wasm::squares::{PackedSquare, pack};

#[wasm_bindgen(js_name = squareNamed)]
pub fn square_named(name: &str) -> Result<PackedSquare, JsValue> {
    Ok(pack(name.parse::<Square>().map_err(|fault| fault.in_option("square", name))?))
}

/// The figure tidies some text before its module has loaded. A test holds its way to this one.
#[wasm_bindgen]
pub fn tidy(typed: &str) -> String {
    text::tidy(typed)
}
