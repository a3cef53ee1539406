//! Edits to the board that only the page offers. Each gives the options that result.

use wasm_bindgen::prelude::*;

use super::setup::read_attributes;
use super::squares::unpack;
use crate::board::Options;
use crate::board::{Fault, Size};
use crate::wasm::convert::{read_problem, to_js};

/// The `blocked` list with these squares blocked or cleared.
#[wasm_bindgen(js_name = withSquares)]
pub fn with_squares(list: String, squares: &[u32], blocks: bool) -> Result<String, JsValue> {
    let mut list = Options { blocked: Some(list), ..Options::default() }.blocked_list()?;
    for &square in squares {
        list.set(unpack(square), blocks);
    }
    Ok(list.to_string())
}

/// `size`, `from`, `to` and `blocked` for a board of another size, with both pieces still on it.
/// A target in the far corner stays in the far corner.
#[wasm_bindgen(unchecked_return_type = "[string, string, string, string]")]
pub fn resized(options: &JsValue, size: &str) -> Result<JsValue, JsValue> {
    let options = read_attributes(options);
    let size: Size = size.parse().map_err(|fault: Fault| fault.in_option("size", size))?;
    let problem = read_problem(&options)?;
    let is_in_corner = problem.target() == problem.board().size().far_corner();
    let target = if is_in_corner { size.far_corner() } else { problem.target().clamped(size) };
    let start = problem.start().clamped(size);
    let mut blocked = options.blocked_list()?;
    blocked.fit(size, [start, target]);
    Ok(to_js(&[size.to_string(), start.to_string(), target.to_string(), blocked.to_string()]))
}
