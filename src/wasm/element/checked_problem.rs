//! The element's options, checked together: one problem, and up to four algorithms or a task.

use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::attributes::Attributes;
use super::picture::{self, Look, Subject, cell};
use super::squares::{pack, unpack};
use crate::board::zoom::Zoom;
use crate::board::{Board, Coordinates, Fault, FaultCode, OptionError, Problem, Size, marks, text};
use crate::practice::seed::Draw;
use crate::practice::{Practice, Task};
use crate::search::{Algorithm, Search, Stop, Strategy};
use crate::wasm::budget::check_comparison;
use crate::wasm::convert::{next_events, to_js, with_painter};

const MOST_COMPARED: usize = 4;

#[wasm_bindgen]
pub struct CheckedProblem {
    pub(super) problem: Problem,
    pub(super) coordinates: Coordinates,
    /// The task at its beginning, if there is one.
    pub(super) practice: Option<Practice>,
    algorithms: Vec<Algorithm>,
    strategy: Strategy,
}

/// What the options came to, with every default filled in.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent facts")]
struct Facts {
    files: u32,
    ranks: u32,
    start: u32,
    /// Off the board if there is none.
    target: u32,
    has_target: bool,
    /// The piece's name, if it has one.
    piece: Option<&'static str>,
    is_king: bool,
    has_walls: bool,
    /// Its place among the systems.
    coordinates: u32,
    algorithms: Vec<Algorithm>,
    bound: u32,
    stop: Stop,
}

#[wasm_bindgen]
impl CheckedProblem {
    #[wasm_bindgen(constructor)]
    pub fn new(values: &JsValue) -> Result<Self, JsValue> {
        Ok(Self::check(&Attributes(values))?)
    }

    #[wasm_bindgen(unchecked_return_type = "Facts")]
    pub fn facts(&self) -> JsValue {
        let board = self.board();
        to_js(&Facts {
            files: board.size().files().into(),
            ranks: board.size().ranks().into(),
            start: pack(self.problem.start()),
            target: pack(self.problem.target()),
            has_target: self.problem.has_target(),
            piece: board.piece().name(),
            is_king: board.piece().reach() == 1 && board.piece().moves().len() == 8,
            has_walls: board.walls().is_some(),
            coordinates: self.coordinates as u32,
            algorithms: self.algorithms.clone(),
            bound: self.strategy.bound.into(),
            stop: self.strategy.stop,
        })
    }

    /// A square of this board, as someone typed it.
    #[wasm_bindgen(js_name = readSquare)]
    pub fn read_square(&self, typed: &str) -> Result<u32, JsValue> {
        let square = self.coordinates.read_square(typed, self.board().size());
        Ok(pack(square.map_err(|fault| fault.in_option("square", typed))?))
    }

    /// Each mark's two ends, its label and its colour, one after another.
    #[wasm_bindgen(js_name = readMarks, unchecked_return_type = "(number | string)[]")]
    pub fn read_marks(&self, typed: &str) -> Result<Array, JsValue> {
        let marks = marks::read(typed, self.coordinates, self.board().size());
        let fields = Array::new();
        for mark in &marks.map_err(|fault| fault.in_option("marks", typed))? {
            fields.push(&pack(mark.from).into());
            fields.push(&pack(mark.to).into());
            fields.push(&mark.label.as_str().into());
            fields.push(&mark.colour.into());
        }
        Ok(fields)
    }

    /// The low and the high corner to show, or nothing for `auto`.
    #[wasm_bindgen(js_name = readZoom)]
    pub fn read_zoom(&self, typed: &str) -> Result<Vec<u32>, JsValue> {
        let size = self.board().size();
        let zoom = Zoom::read(typed, self.coordinates, size);
        Ok(match zoom.map_err(|fault| fault.in_option("zoom", typed))? {
            Zoom::Auto => Vec::new(),
            Zoom::All => vec![0, pack(size.far_corner())],
            Zoom::Frame(frame) => vec![pack(frame.low), pack(frame.high)],
        })
    }

    #[wasm_bindgen(js_name = isFree)]
    pub fn is_free(&self, square: u32) -> bool {
        self.board().check(unpack(square)).is_ok()
    }

    /// The board with nothing on it but its walls.
    pub fn cells(&self, region: &[u32]) -> Vec<u32> {
        picture::cells(self, region)
    }

    /// The squares one legal move from `square`, in the order they are tried.
    pub fn destinations(&self, square: u32) -> Vec<u32> {
        self.board().destinations(unpack(square)).map(pack).collect()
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
        self.problem.has_target().then(|| crate::solve::fewest_moves(&self.problem))?
    }
}

impl CheckedProblem {
    fn check(attributes: &Attributes) -> Result<Self, OptionError> {
        let mut options = attributes.options();
        let list = options.algorithm.take().unwrap_or_default();
        let algorithms = read_algorithms(&list, options.board_size()?)
            .map_err(|fault| fault.in_option("algorithm", &list))?;
        let (strategy, coordinates) = (options.strategy()?, attributes.coordinates()?);
        let task: Option<Task> = attributes.read("task")?;
        let seeded = task.zip(attributes.read("seed")?);
        let problem = with_painter(|painter| match seeded {
            Some((task, seed)) => {
                Ok(Draw::new(task, &options, coordinates, painter)?.problem(seed))
            }
            None => options.figure_problem(coordinates, painter),
        })?;
        let practice = task.map(|task| Practice::new(task, &problem, coordinates)).transpose()?;
        match text::tidy(&attributes.text("view").unwrap_or_default()).as_str() {
            "distances" => {}
            "paths" => problem.require_target(&"paths")?,
            _ => algorithms
                .iter()
                .filter(|algorithm| algorithm.nature().needs_target)
                .try_for_each(|algorithm| problem.require_target(algorithm))?,
        }
        Ok(Self { problem, coordinates, practice, algorithms, strategy })
    }

    pub(super) fn strategy(&self, which: usize) -> Strategy {
        Strategy {
            algorithm: self.algorithms.get(which).copied().unwrap_or_default(),
            ..self.strategy
        }
    }
}

impl Subject for CheckedProblem {
    fn board(&self) -> &Board {
        self.problem.board()
    }

    fn read(&self, _rank: u16, row: &mut [u32]) {
        row.fill(cell(Look::Empty, 0));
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
