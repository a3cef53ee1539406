use wasm_bindgen::prelude::*;

use crate::wasm::painter::with_painter;
use crate::wasm::values::Values;

/// Lays a slice of the random walls that these options will need, and says whether any is left.
/// Bad options have none: whoever opens them is told what is wrong.
#[wasm_bindgen(js_name = scatterSlice)]
pub fn scatter_slice(values: &Values) -> bool {
    let slice = || {
        let options = values.options();
        let (size, coordinates) = (options.board_size().ok()?, values.coordinates().ok()?);
        let list = coordinates.read_blocked(options.blocked.as_ref()?, size).ok()?;
        with_painter(|painter| painter.advance(size, &list)).ok()
    };
    slice() == Some(false)
}
