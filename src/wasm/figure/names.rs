//! What squares are called.

use wasm_bindgen::prelude::*;

use crate::board::Size;
use crate::options::Coordinates;
use crate::wasm::squares::{PackedSquare, unpack};

/// A square's chess name.
#[wasm_bindgen(js_name = nameOf)]
pub fn name_of(square: PackedSquare) -> String {
    unpack(square).to_string()
}

#[wasm_bindgen]
pub enum Axis {
    File = "file",
    Rank = "rank",
}

/// A square in a system of coordinates, or only its file or its rank.
#[wasm_bindgen(js_name = squareLabel)]
pub fn square_label(
    square: PackedSquare,
    coordinates: &str,
    files: u16,
    ranks: u16,
    axis: Option<Axis>,
) -> Result<String, JsError> {
    let coordinates: Coordinates = coordinates.parse()?;
    let (square, size) = (unpack(square), Size::new(files.into(), ranks.into())?);
    Ok(match axis {
        Some(Axis::File) => coordinates.file_label(square.file, size),
        Some(Axis::Rank) => coordinates.rank_label(square.rank, size),
        _ => coordinates.write_square(square, size),
    })
}
