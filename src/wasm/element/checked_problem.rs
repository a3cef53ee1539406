//! The element's options, checked together: one problem, and up to four algorithms or a task.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::frame::step_event;
use super::picture::{self, Look, Subject, cell};
use crate::board::{Board, Fault, FaultCode, OptionError, Problem, Size, text};
use crate::options::zoom::Zoom;
use crate::options::{Coordinates, marks};
use crate::practice::seed::Draw;
use crate::practice::{Practice, Task};
use crate::search::{Algorithm, Search, Strategy};
use crate::wasm::attributes::Attributes;
use crate::wasm::budget::check_comparison;
use crate::wasm::convert::with_painter;
use crate::wasm::record::{Record, list};
use crate::wasm::squares::{pack, unpack};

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

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** What the options came to, with every default filled in. */
export interface Facts {
  files: number;
  ranks: number;
  start: number;
  /** Off the board if there is none. */
  target: number;
  hasTarget: boolean;
  /** The piece's name, if it has one. */
  piece: string | null;
  isKing: boolean;
  hasWalls: boolean;
  /** Its place among the systems. */
  coordinates: number;
  algorithms: Algorithm[];
  bound: number;
  stop: Stop;
}
/** An author's arrow or, where both ends are one square, a label or a ring. */
export interface Mark { from: number; to: number; label: string; colour: string }
";

#[wasm_bindgen]
impl CheckedProblem {
    #[wasm_bindgen(constructor)]
    pub fn new(values: &JsValue) -> Result<Self, JsValue> {
        Ok(Self::check(&Attributes(values))?)
    }

    #[wasm_bindgen(unchecked_return_type = "Facts")]
    pub fn facts(&self) -> JsValue {
        let board = self.board();
        let piece = board.piece();
        Record::new()
            .number("files", board.size().files().into())
            .number("ranks", board.size().ranks().into())
            .number("start", pack(self.problem.start()))
            .number("target", pack(self.problem.target()))
            .with("hasTarget", self.problem.has_target())
            .with("piece", piece.name().map_or(JsValue::NULL, JsValue::from))
            .with("isKing", piece.reach() == 1 && piece.moves().len() == 8)
            .with("hasWalls", board.walls().is_some())
            .number("coordinates", self.coordinates as u32)
            .with("algorithms", list(self.algorithms.iter().map(|each| each.to_string())))
            .number("bound", self.strategy.bound.into())
            .text("stop", self.strategy.stop.into())
            .into()
    }

    /// A square of this board, as someone typed it.
    #[wasm_bindgen(js_name = readSquare)]
    pub fn read_square(&self, typed: &str) -> Result<u32, JsValue> {
        let square = self.coordinates.read_square(typed, self.board().size());
        Ok(pack(square.map_err(|fault| fault.in_option("square", typed))?))
    }

    #[wasm_bindgen(js_name = readMarks, unchecked_return_type = "Mark[]")]
    pub fn read_marks(&self, typed: &str) -> Result<Array, JsValue> {
        let marks = marks::read(typed, self.coordinates, self.board().size());
        Ok(list(marks.map_err(|fault| fault.in_option("marks", typed))?.iter().map(|mark| {
            Record::new()
                .number("from", pack(mark.from))
                .number("to", pack(mark.to))
                .text("label", &mark.label)
                .text("colour", mark.colour)
        })))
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
    #[wasm_bindgen(unchecked_return_type = "StepEvent[]")]
    pub fn opening(&self, which: usize, count: usize) -> Array {
        list(Search::new(&self.problem, self.strategy(which)).take(count).map(step_event))
    }

    /// The true number of moves, from the fast solver.
    pub fn distance(&self) -> Option<u32> {
        self.problem.has_target().then(|| crate::solve::fewest_moves(&self.problem))?
    }
}

impl CheckedProblem {
    fn check(attributes: &Attributes) -> Result<Self, OptionError> {
        let mut options = attributes.options();
        let names = options.algorithm.take().unwrap_or_default();
        let algorithms = read_algorithms(&names, options.board_size()?)
            .map_err(|fault| fault.in_option("algorithm", &names))?;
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
