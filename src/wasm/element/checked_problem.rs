//! The element's options, checked together: one problem and up to four algorithms.

use js_sys::{Array, Reflect};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::squares::{pack, unpack};
use crate::board::options::{self, Options};
use crate::board::{Fault, FaultCode, Problem, Size, text};
use crate::search::{Algorithm, Search, Stop, Strategy};
use crate::wasm::budget::check_comparison;
use crate::wasm::convert::{next_events, read_problem, to_js};

const MOST_COMPARED: usize = 4;

#[wasm_bindgen]
pub struct CheckedProblem {
    pub(super) problem: Problem,
    algorithms: Vec<Algorithm>,
    strategy: Strategy,
}

/// What the options came to, with every default filled in.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Facts {
    files: u32,
    ranks: u32,
    start: u32,
    target: u32,
    /// The piece's name, if it has one.
    piece: Option<&'static str>,
    is_king: bool,
    has_walls: bool,
    algorithms: Vec<Algorithm>,
    bound: u32,
    stop: Stop,
}

#[wasm_bindgen]
impl CheckedProblem {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Result<Self, JsValue> {
        let mut options = read_attributes(options);
        let list = options.algorithm.take().unwrap_or_default();
        let size: Size = options::read("size", options.size.as_ref())?.unwrap_or_default();
        let algorithms =
            read_algorithms(&list, size).map_err(|fault| fault.in_option("algorithm", &list))?;
        Ok(Self { strategy: options.strategy()?, problem: read_problem(&options)?, algorithms })
    }

    #[wasm_bindgen(unchecked_return_type = "Facts")]
    pub fn facts(&self) -> JsValue {
        let board = self.problem.board();
        to_js(&Facts {
            files: board.size().files().into(),
            ranks: board.size().ranks().into(),
            start: pack(self.problem.start()),
            target: pack(self.problem.target()),
            is_king: board.piece().reach() == 1 && board.piece().moves().len() == 8,
            piece: board.piece().name(),
            has_walls: board.walls().is_some(),
            algorithms: self.algorithms.clone(),
            bound: self.strategy.bound.into(),
            stop: self.strategy.stop,
        })
    }

    #[wasm_bindgen(js_name = isFree)]
    pub fn is_free(&self, square: u32) -> bool {
        self.problem.board().check(unpack(square)).is_ok()
    }

    /// The squares one legal move from `square`, in the order they are tried.
    pub fn destinations(&self, square: u32) -> Vec<u32> {
        self.problem.board().destinations(unpack(square)).map(pack).collect()
    }

    /// The square that a horse steps over on its way between two squares.
    pub fn leg(from: u32, to: u32) -> u32 {
        let from = unpack(from);
        pack(from.plus(from.move_to(unpack(to)).leg()))
    }

    /// The first `count` events of algorithm number `which`.
    #[wasm_bindgen(unchecked_return_type = "SearchEvent[]")]
    pub fn opening(&self, which: usize, count: usize) -> Array {
        next_events(&mut Search::new(&self.problem, self.strategy(which)), count)
    }

    /// The true number of moves, from the fast solver.
    pub fn distance(&self) -> Option<u32> {
        crate::solve(&self.problem).moves
    }
}

impl CheckedProblem {
    pub(super) fn strategy(&self, which: usize) -> Strategy {
        Strategy {
            algorithm: self.algorithms.get(which).copied().unwrap_or_default(),
            ..self.strategy
        }
    }
}

/// The element has only text, under known names, so it does without serde's reader and the
/// kilobytes of tables that its messages bring.
pub(super) fn read_attributes(values: &JsValue) -> Options {
    let text = |name: &str| Reflect::get(values, &name.into()).ok()?.as_string();
    Options {
        size: text("size"),
        from: text("from"),
        to: text("to"),
        blocked: text("blocked"),
        piece: text("piece"),
        algorithm: text("algorithm"),
        bound: text("bound"),
        stop: text("stop"),
    }
}

fn read_algorithms(list: &str, size: Size) -> Result<Vec<Algorithm>, Fault> {
    let mut algorithms = Vec::new();
    for name in text::words(&text::tidy(list), b" ,+") {
        algorithms.push(name.parse()?);
    }
    if algorithms.is_empty() {
        algorithms.push(Algorithm::default());
    }
    if algorithms.len() > MOST_COMPARED {
        return Err(Fault::past(FaultCode::CompareLimit, &algorithms.len(), &MOST_COMPARED));
    }
    check_comparison(size, &algorithms)?;
    Ok(algorithms)
}
