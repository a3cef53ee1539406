//! A pasted grid on its way to becoming options.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Fault, FaultCode, Piece};
use crate::options::Coordinates;
use crate::options::grid::{Flaw, Grid, Listing, Sign, Source};
use crate::wasm::convert::to_ts;

const MOST_MEGABYTES: usize = 8;

#[wasm_bindgen(typescript_custom_section)]
const MEANING: &str = r#"
export type Meaning = "free" | "wall" | "start" | "target" | `${2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`;
"#;

#[wasm_bindgen]
pub struct PastedGrid(Grid);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GridFacts {
    files: u16,
    ranks: u16,
    signs: Vec<GridSign>,
    /// How many lines of words or code were passed over.
    asides: usize,
    /// Whether each line is two numbers, so that it matters what the listing is.
    is_pairs: bool,
    marks_knight: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GridSign {
    /// A blank's is empty.
    text: String,
    count: usize,
    #[tsify(type = "Meaning")]
    meaning: String,
    is_sure: bool,
}

/// Its row and column count from 0 at the top left.
#[derive(Serialize, Tsify)]
pub struct GridEnd {
    row: i32,
    column: i32,
    source: Source,
}

#[derive(Serialize, Tsify)]
pub struct GridEnds {
    start: GridEnd,
    target: GridEnd,
}

#[derive(Serialize, Tsify)]
pub struct GridOptions {
    size: String,
    blocked: String,
    costs: String,
    from: String,
    to: String,
}

fn thrown(fault: Fault) -> JsValue {
    fault.in_option("grid", "").into()
}

impl From<Flaw> for JsValue {
    fn from(flaw: Flaw) -> Self {
        thrown(flaw.fault)
    }
}

#[wasm_bindgen]
impl PastedGrid {
    /// Throws an option error, whose code is `not-a-grid` if the text is something else altogether.
    #[wasm_bindgen(constructor)]
    pub fn new(
        typed: &str,
        #[wasm_bindgen(unchecked_param_type = "\"xy\" | \"row-column\" | \"rows\"")] listing: &str,
    ) -> Result<Self, JsValue> {
        if typed.len() > MOST_MEGABYTES << 20 {
            let megabytes = typed.len().div_ceil(1 << 20);
            return Err(thrown(Fault::past(FaultCode::TextLimit, megabytes, MOST_MEGABYTES)));
        }
        let listing = match listing {
            "xy" => Listing::Xy,
            "row-column" => Listing::RowColumn,
            _ => Listing::Rows,
        };
        Ok(Self(Grid::find(typed, listing)?))
    }

    pub fn facts(&self) -> Ts<GridFacts> {
        let grid = &self.0;
        let sign = |Sign { text, count, meaning, is_sure, .. }: &Sign| GridSign {
            text: text.clone(),
            count: *count,
            meaning: meaning.to_string(),
            is_sure: *is_sure,
        };
        to_ts(&GridFacts {
            files: grid.size.files(),
            ranks: grid.size.ranks(),
            signs: grid.signs.iter().map(sign).collect(),
            asides: grid.asides.len(),
            is_pairs: grid.is_pairs,
            marks_knight: grid.marks_knight(),
        })
    }

    /// Each square's place among the signs, row by row from the top.
    pub fn cells(&self) -> Vec<u8> {
        self.0.cells.clone()
    }

    /// Gives sign number `place` another meaning.
    pub fn choose(
        &mut self,
        place: usize,
        #[wasm_bindgen(unchecked_param_type = "Meaning")] meaning: &str,
    ) -> Result<(), JsValue> {
        self.0.choose(place, meaning.parse().map_err(thrown)?);
        Ok(())
    }

    /// Throws if there are two starts, two targets, or no free square.
    pub fn ends(&self) -> Result<Ts<GridEnds>, JsValue> {
        let [start, target] = self.0.ends()?.map(|end| {
            let [row, column] = Coordinates::Rc0.numbers(end.square, self.0.size);
            GridEnd { row, column, source: end.source }
        });
        Ok(to_ts(&GridEnds { start, target }))
    }

    /// Throws if an end that the text states is off the board or on a wall, and so is not used.
    #[wasm_bindgen(js_name = checkStated)]
    pub fn check_stated(&self) -> Result<(), JsValue> {
        self.0.misstatement().map_or(Ok(()), |flaw| Err(flaw.into()))
    }

    pub fn options(&self) -> Result<Ts<GridOptions>, JsValue> {
        let ([start, target], board) = (self.0.ends()?, self.0.board(Piece::default())?);
        Ok(to_ts(&GridOptions {
            size: board.size().to_string(),
            blocked: board.blocked_list().map_err(thrown)?.to_string(),
            costs: board.cost_list().to_string(),
            from: start.square.to_string(),
            to: target.square.to_string(),
        }))
    }
}
