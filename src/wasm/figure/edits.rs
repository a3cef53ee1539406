//! Edits to the board. Each gives the options that result.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::checked_problem::CheckedProblem;
use crate::board::{Blocked, Fault, OptionError, Rectangle, Size, Square};
use crate::options::Coordinates;
use crate::wasm::convert::to_ts;
use crate::wasm::squares::{PackedSquare, unpack};

/// The options of a board at another size.
#[derive(Serialize, Tsify)]
pub struct Resized {
    size: String,
    from: String,
    to: String,
    blocked: String,
}

/// The options whose text depends on the system of coordinates.
#[derive(Serialize, Tsify)]
pub struct Rewritten {
    piece: String,
    blocked: String,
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
        let (mut list, size) = (self.list(blocked)?, self.size());
        let tile = |&square| Rectangle::tile(unpack(square).clamped(size), width.max(1), size);
        let stroke: Vec<_> = squares.iter().map(tile).collect();
        let pieces = [self.problem.start(), self.problem.target()];
        list.paint(&stroke, blocks, &pieces[..=usize::from(self.problem.has_target())])
            .map_err(|fault| fault.in_option("blocked", blocked))?;
        Ok(list.to_string())
    }

    /// A board of another size, with both pieces still on it. They keep their squares, or with
    /// `scales` their places in proportion.
    pub fn resized(&self, blocked: &str, size: &str, scales: bool) -> Result<Ts<Resized>, JsValue> {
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
        let to = target.map_or("none".into(), |target| target.to_string());
        let (size, from, blocked) = (size.to_string(), start.to_string(), list.to_string());
        Ok(to_ts(&Resized { size, from, to, blocked }))
    }

    /// `piece` and `blocked`, written in another system of coordinates.
    #[wasm_bindgen(js_name = writtenIn)]
    pub fn written_in(&self, blocked: &str, system: &str) -> Result<Ts<Rewritten>, JsValue> {
        let system: Coordinates =
            system.parse().map_err(|fault: Fault| fault.in_option("coordinates", system))?;
        let piece = system.write_piece(self.problem.board().piece());
        let blocked = self.list(blocked)?.written_in(system, self.size());
        Ok(to_ts(&Rewritten { piece, blocked }))
    }
}

impl CheckedProblem {
    fn size(&self) -> Size {
        self.problem.board().size()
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
