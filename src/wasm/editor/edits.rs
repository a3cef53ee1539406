//! Edits to the board. Each gives the options that result.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Blocked, Costs, Fault, OptionError, Rectangle, Size, Square};
use crate::options::Coordinates;
use crate::wasm::convert::to_ts;
use crate::wasm::figure::checked_problem::CheckedProblem;
use crate::wasm::squares::{PackedSquare, unpack};

/// The options of a board at another size.
#[derive(Serialize, Tsify)]
pub struct Resized {
    size: String,
    from: String,
    to: String,
    blocked: String,
    costs: String,
}

/// The options whose text depends on the system of coordinates.
#[derive(Serialize, Tsify)]
pub struct Rewritten {
    piece: String,
    blocked: String,
    costs: String,
}

#[wasm_bindgen]
impl CheckedProblem {
    /// Its `blocked` list, with a tile of `width` blocked or cleared at each of these squares.
    #[wasm_bindgen(js_name = withSquares)]
    pub fn with_squares(
        &self,
        blocked: &str,
        #[wasm_bindgen(unchecked_param_type = "Squares")] squares: &[PackedSquare],
        blocks: bool,
        width: u16,
    ) -> Result<String, JsValue> {
        let (mut list, stroke) = (self.list(blocked)?, self.stroke(squares, width));
        let pieces = [self.problem.start(), self.problem.target()];
        list.paint(&stroke, blocks, &pieces[..=usize::from(self.problem.has_target())])
            .map_err(|fault| fault.in_option("blocked", blocked))?;
        Ok(list.to_string())
    }

    /// Its `costs` list, with a tile of `width` at `cost` on each of these squares. 1 rubs out.
    #[wasm_bindgen(js_name = withCosts)]
    pub fn with_costs(
        &self,
        costs: &str,
        #[wasm_bindgen(unchecked_param_type = "Squares")] squares: &[PackedSquare],
        cost: u32,
        width: u16,
    ) -> Result<String, JsValue> {
        let mut list = self.costs(Some(costs))?;
        list.paint(&self.stroke(squares, width), cost)
            .map_err(|fault| fault.in_option("costs", costs))?;
        Ok(list.to_string())
    }

    /// A board of another size, with both pieces still on it. They keep their squares, or with
    /// `scales` their places in proportion.
    pub fn resized(
        &self,
        blocked: &str,
        size: &str,
        scales: bool,
        costs: Option<String>,
    ) -> Result<Ts<Resized>, JsValue> {
        let size: Size = size.parse().map_err(|fault: Fault| fault.in_option("size", size))?;
        let (old, new) = (self.size().far_corner(), size.far_corner());
        let moved = |square: Square| {
            if !scales {
                return square.clamped(size);
            }
            Square::new(
                scaled(square.file, old.file, new.file),
                scaled(square.rank, old.rank, new.rank),
            )
        };
        let start = moved(self.problem.start());
        let target = self.problem.has_target().then(|| moved(self.problem.target()));
        let mut list = self.list(blocked)?;
        list.fit(size, [start, target.unwrap_or(start)]);
        let mut costs = self.costs(costs.as_deref())?;
        costs.fit(size);
        let to = target.map_or("none".into(), |target| target.to_string());
        let (size, from, blocked) = (size.to_string(), start.to_string(), list.to_string());
        Ok(to_ts(&Resized { size, from, to, blocked, costs: costs.to_string() }))
    }

    /// `piece`, `blocked` and `costs`, written in another system of coordinates.
    #[wasm_bindgen(js_name = writtenIn)]
    pub fn written_in(
        &self,
        blocked: &str,
        system: &str,
        costs: Option<String>,
    ) -> Result<Ts<Rewritten>, JsValue> {
        let system: Coordinates =
            system.parse().map_err(|fault: Fault| fault.in_option("coordinates", system))?;
        let piece = system.write_piece(self.problem.board().piece());
        let blocked = self.list(blocked)?.written_in(system, self.size());
        let costs = self.costs(costs.as_deref())?.written_in(system, self.size());
        Ok(to_ts(&Rewritten { piece, blocked, costs }))
    }
}

impl CheckedProblem {
    fn size(&self) -> Size {
        self.problem.board().size()
    }

    fn stroke(&self, squares: &[PackedSquare], width: u16) -> Vec<Rectangle> {
        squares.iter().map(|&square| Rectangle::tile(unpack(square), width, self.size())).collect()
    }

    fn costs(&self, costs: Option<&str>) -> Result<Costs, OptionError> {
        let costs = costs.unwrap_or_default();
        let list = self.coordinates.read_costs(costs, self.size());
        list.map_err(|fault| fault.in_option("costs", costs))
    }

    fn list(&self, blocked: &str) -> Result<Blocked, OptionError> {
        let list = self.coordinates.read_blocked(blocked, self.size());
        list.map_err(|fault| fault.in_option("blocked", blocked))
    }
}

fn scaled(place: u16, old_last: u16, new_last: u16) -> u16 {
    let [place, old_last, new_last] = [place, old_last.max(1), new_last].map(u32::from);
    ((place * new_last + old_last / 2) / old_last) as u16
}
