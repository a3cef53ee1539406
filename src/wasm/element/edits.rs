//! Edits to the board that only the page offers. Each gives the options that result.

use wasm_bindgen::prelude::*;

use super::checked_problem::read_attributes;
use super::squares::unpack;
use crate::board::{Fault, Options, Size, Square};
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
/// They keep their squares, or with `scales` their places in proportion.
#[wasm_bindgen(unchecked_return_type = "[string, string, string, string]")]
pub fn resized(options: &JsValue, size: &str, scales: bool) -> Result<JsValue, JsValue> {
    let options = read_attributes(options);
    let size: Size = size.parse().map_err(|fault: Fault| fault.in_option("size", size))?;
    let problem = read_problem(&options)?;
    let (old, new) = (problem.board().size().far_corner(), size.far_corner());
    let moved = |square: Square| {
        if !scales {
            return square.clamped(size);
        }
        Square::new(
            scaled(square.file, old.file, new.file),
            scaled(square.rank, old.rank, new.rank),
        )
    };
    let (start, target) = (moved(problem.start()), moved(problem.target()));
    let mut blocked = options.blocked_list()?;
    blocked.fit(size, [start, target]);
    Ok(to_js(&[size.to_string(), start.to_string(), target.to_string(), blocked.to_string()]))
}

fn scaled(place: u16, old_last: u16, new_last: u16) -> u16 {
    let [place, old_last, new_last] = [place, old_last.max(1), new_last].map(u32::from);
    ((place * new_last + old_last / 2) / old_last) as u16
}
