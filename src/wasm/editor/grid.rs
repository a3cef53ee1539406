//! A pasted grid, as options.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::options::grid::Grid;
use crate::wasm::convert::to_ts;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GridOptions {
    size: String,
    blocked: String,
    costs: String,
    from: String,
    to: String,
    /// Whether its digits are only 0 and 1, either of which could be the walls.
    is_binary: bool,
}

/// Throws an option error, whose code is `not-a-grid` if the text is something else altogether.
#[wasm_bindgen(js_name = readGrid)]
pub fn read_grid(typed: &str, ones_are_walls: bool) -> Result<Ts<GridOptions>, JsValue> {
    let grid = Grid::read(typed, ones_are_walls).map_err(|fault| fault.in_option("grid", typed))?;
    Ok(to_ts(&GridOptions {
        size: grid.size.to_string(),
        blocked: grid.blocked.to_string(),
        costs: grid.costs.to_string(),
        from: grid.start.to_string(),
        to: grid.target.to_string(),
        is_binary: grid.is_binary,
    }))
}
