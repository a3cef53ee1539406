//! A scene's board, to be edited: its options come in once, and go out once.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::scatter::Scatter;
use crate::board::{Rectangle, Square};
use crate::options::edits::{self, Cropped};
use crate::options::marks::{Annotation, COLOURS};
use crate::options::{Coordinates, text};
use crate::wasm::convert::to_ts;
use crate::wasm::squares::{PackedSquare, unpack};
use crate::wasm::values::Values;

#[wasm_bindgen]
pub struct Layout {
    layout: edits::Layout,
    has_target: bool,
}

/// A layout's options. One that has its default is absent.
#[derive(Serialize, Tsify)]
pub struct LayoutOptions {
    size: Option<String>,
    from: Option<String>,
    to: Option<String>,
    blocked: Option<String>,
    costs: Option<String>,
    piece: Option<String>,
    marks: Option<String>,
}

#[wasm_bindgen]
impl Layout {
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsValue> {
        let is_given = |name| values.text(name).is_some_and(|value| !text::is_blank(&value));
        let (options, marks) = (values.options(), values.text("marks"));
        let is_seeded = is_given("task") && is_given("seed");
        let layout = edits::Layout::read(&options, marks.as_ref(), is_seeded)?;
        Ok(Self { layout, has_target: options.has_target() })
    }

    /// Its options, with squares as `squares` names them and moves as `moves` does.
    pub fn options(&self, squares: &str, moves: &str) -> Result<Ts<LayoutOptions>, JsError> {
        let (squares, moves): (Coordinates, Coordinates) = (squares.parse()?, moves.parse()?);
        let edits::Layout { size, piece, start, target, blocked, costs, marks, .. } = &self.layout;
        let name = |square: Square| squares.write_square(square, *size);
        let unless = |usual: &str, text: String| (text != usual).then_some(text);
        let marks: Vec<_> = marks.iter().map(Annotation::to_string).collect();
        Ok(to_ts(&LayoutOptions {
            size: unless("8", size.to_string()),
            from: start.map(name),
            to: if self.has_target { target.map(name) } else { Some("none".into()) },
            blocked: unless("", blocked.written_in(squares, *size)),
            costs: unless("", costs.written_in(squares, *size)),
            piece: unless("knight", moves.write_piece(piece)),
            marks: unless("", marks.join(" ")),
        }))
    }

    /// Blocks or clears a tile of `width` at each of these squares.
    #[wasm_bindgen(js_name = paintWalls)]
    pub fn paint_walls(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Squares")] squares: &[PackedSquare],
        width: u16,
        blocks: bool,
        target_gives_way: bool,
    ) -> Result<(), JsValue> {
        let stroke = self.stroke(squares, width);
        let painted = self.layout.paint_walls(&stroke, blocks, target_gives_way);
        Ok(painted.map_err(|fault| fault.in_option("blocked", ""))?)
    }

    /// Puts a tile of `width` at `cost` on each of these squares. 1 rubs out.
    #[wasm_bindgen(js_name = paintCosts)]
    pub fn paint_costs(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Squares")] squares: &[PackedSquare],
        width: u16,
        cost: u32,
    ) -> Result<(), JsValue> {
        let stroke = self.stroke(squares, width);
        Ok(self.layout.costs.paint(&stroke, cost).map_err(|fault| fault.in_option("costs", ""))?)
    }

    pub fn resize(&mut self, size: &str, scales: bool) -> Result<Ts<Cropped>, JsValue> {
        let resize = if scales { edits::Layout::scale } else { edits::Layout::resize };
        let cropped = size.parse().and_then(|size| resize(&mut self.layout, size));
        Ok(to_ts(&cropped.map_err(|fault| fault.in_option("size", size))?))
    }

    pub fn scatter(&mut self, percent: u32, seed: u32) {
        self.layout.scatter(Scatter { percent, seed });
    }

    /// A ring or an arrow, in one of the four colours.
    pub fn draw(&mut self, from: PackedSquare, to: PackedSquare, colour: &str) {
        let colour = COLOURS.into_iter().find(|&name| name == colour).unwrap_or(COLOURS[0]);
        let (from, to) = (unpack(from), unpack(to));
        self.layout.draw(Annotation { from, to, label: String::new(), colour });
    }
}

impl Layout {
    fn stroke(&self, squares: &[PackedSquare], width: u16) -> Vec<Rectangle> {
        let tile = |&square| Rectangle::tile(unpack(square), width, self.layout.size);
        squares.iter().map(tile).collect()
    }
}
