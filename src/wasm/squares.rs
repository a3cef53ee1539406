use wasm_bindgen::prelude::*;

use crate::board::{Size, Square};
use crate::options::Coordinates;

/// A square as one number, which is how the element holds them: the rank above the file.
pub(crate) fn pack(square: Square) -> u32 {
    u32::from(square.rank) << 16 | u32::from(square.file)
}

pub(super) fn unpack(square: u32) -> Square {
    Square::new(square as u16, (square >> 16) as u16)
}

pub(super) fn pack_all(squares: &[Square]) -> Vec<u32> {
    squares.iter().map(|&square| pack(square)).collect()
}

#[wasm_bindgen(js_name = squareName)]
pub fn square_name(square: u32) -> String {
    unpack(square).to_string()
}

#[cfg(feature = "figure")]
#[wasm_bindgen(js_name = squareNamed)]
pub fn square_named(name: &str) -> Result<u32, JsValue> {
    Ok(pack(name.parse::<Square>().map_err(|fault| fault.in_option("square", name))?))
}

/// A square in a system of coordinates or, with `axis` 1 or 2, only its file or its rank.
#[wasm_bindgen(js_name = squareLabel)]
pub fn square_label(square: u32, axis: u8, system: usize, files: u32, ranks: u32) -> String {
    let coordinates = Coordinates::ALL.get(system).copied().unwrap_or_default();
    let (square, size) =
        (unpack(square), Size::new(files.into(), ranks.into()).unwrap_or_default());
    match axis {
        1 => coordinates.file_label(square.file, size),
        2 => coordinates.rank_label(square.rank, size),
        _ => coordinates.write_square(square, size),
    }
}
