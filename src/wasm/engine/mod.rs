//! What `engine.js` offers to anyone. Here a square is its name.

mod draw;
mod reading;

use js_sys::Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::budget::Reservation;
use super::convert::{to_js, to_ts};
use super::picture::Pixels;
use crate::board::{Board, Outcome, Side, Square, Status};
use crate::search::{Counts, Grain, Search};

/// The answer to a problem.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct EngineOutcome {
    /// Whether a path was found, or why not.
    status: Status,
    /// The number of moves, if found. For a mistake it is what the mistake claims.
    moves: Option<u32>,
    /// The cost of the path, if found. Each move costs 1 unless `costs` says more.
    cost: Option<u32>,
    /// The squares from start to target, both included. Empty unless found.
    path: Vec<Square>,
}

impl EngineOutcome {
    fn new(outcome: Outcome, board: &Board) -> Self {
        let cost = outcome.cost(board);
        Self { status: outcome.status, moves: outcome.moves, cost, path: outcome.path }
    }
}

#[wasm_bindgen]
pub fn solve(options: &JsValue) -> Result<Ts<EngineOutcome>, JsValue> {
    // `solve` uses no strategy, but a bad one is still the caller's mistake.
    let (problem, ..) = reading::options(options)?;
    Ok(to_ts(&EngineOutcome::new(crate::solve(&problem), problem.board())))
}

/// Where a square is, counted from 0 at a1.
#[derive(Serialize, Tsify)]
pub struct FileAndRank {
    file: u16,
    rank: u16,
}

#[wasm_bindgen(js_name = squareName)]
pub fn square_name(file: &JsValue, rank: &JsValue) -> Result<String, JsValue> {
    Ok(reading::square_at(file, rank)?.to_string())
}

#[wasm_bindgen(js_name = squareOf)]
pub fn square_of(name: &JsValue) -> Result<Ts<FileAndRank>, JsValue> {
    let square = reading::square(name, reading::largest_board())?;
    Ok(to_ts(&FileAndRank { file: square.file, rank: square.rank }))
}

#[wasm_bindgen]
pub struct EngineSearch {
    search: Search,
    pixels: Pixels,
    _reservation: Reservation,
}

#[wasm_bindgen]
impl EngineSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Result<Self, JsValue> {
        let (problem, strategy) = reading::options(options)?;
        let reservation = Reservation::for_search(problem.board().size(), strategy.algorithm)?;
        let search = Search::new(&problem, strategy);
        Ok(Self { pixels: Pixels::for_search(&search), search, _reservation: reservation })
    }

    #[wasm_bindgen(unchecked_return_type = "SearchEvent[]")]
    pub fn advance(&mut self, count: usize) -> Array {
        self.search.by_ref().take(count).map(|event| to_js(&event)).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "SearchEvent[]")]
    pub fn step(&mut self, grain: &JsValue) -> Result<Array, JsValue> {
        let grain = reading::choice("grain", grain, &[Grain::Move, Grain::Square, Grain::Layer])?;
        let events = Array::new();
        self.search.run_while(|event, completed| {
            events.push(&to_js(&event));
            !grain.ends_with(event, completed)
        });
        Ok(events)
    }

    pub fn draw(&mut self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        draw::search(&self.search, &mut self.pixels, context)
    }

    #[wasm_bindgen(unchecked_return_type = "Square[]")]
    pub fn frontier(&self, side: &JsValue) -> Result<JsValue, JsValue> {
        let side = reading::choice("side", side, &[Side::Start, Side::Target])?;
        Ok(to_js(&self.search.frontier(side)))
    }

    pub fn depth(&self, square: &JsValue) -> Result<Option<u32>, JsValue> {
        Ok(self.search.depth(reading::square(square, self.board().size())?))
    }

    #[wasm_bindgen(js_name = isBlocked)]
    pub fn is_blocked(&self, square: &JsValue) -> Result<bool, JsValue> {
        Ok(self.board().is_blocked(reading::square(square, self.board().size())?))
    }

    pub fn counts(&self) -> Ts<Counts> {
        to_ts(&self.search.counts())
    }

    pub fn outcome(&self) -> Option<Ts<EngineOutcome>> {
        Some(to_ts(&EngineOutcome::new(self.search.outcome()?.clone(), self.board())))
    }
}

impl EngineSearch {
    fn board(&self) -> &Board {
        self.search.inner().state().problem.board()
    }
}
