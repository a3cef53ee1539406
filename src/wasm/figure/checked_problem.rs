//! A figure's options, checked together: one problem, and up to four algorithms or a task.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::frame::StepEvent;
use super::growth::plan_in;
use crate::board::{Board, OptionError, Problem};
use crate::options::text;
use crate::options::zoom::Zoom;
use crate::options::{Coordinates, marks};
use crate::practice::seed::Draw;
use crate::practice::{Practice, Task};
use crate::search::{Algorithm, Nature, Search, Strategy};
use crate::wasm::budget::check_comparison;
use crate::wasm::convert::to_ts;
use crate::wasm::painter::with_painter;
use crate::wasm::picture::{self, GivenRaster, Pixels};
use crate::wasm::squares::{PackedSquare, Squares, pack, unpack};
use crate::wasm::values::Values;

#[wasm_bindgen]
pub struct CheckedProblem {
    pub(crate) problem: Problem,
    pub(crate) coordinates: Coordinates,
    /// The task at its beginning, if there is one.
    pub(crate) practice: Option<Practice>,
    pub(crate) strategies: Vec<Strategy>,
    /// The settings of a search that has none of its own.
    shared: Strategy,
}

/// What the options came to, with every default filled in.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Facts {
    files: u16,
    ranks: u16,
    start: PackedSquare,
    /// Off the board if there is none.
    target: PackedSquare,
    has_target: bool,
    /// The piece's name, if it has one.
    piece: Option<&'static str>,
    is_king: bool,
    /// Whether it goes one square up, down, left or right, in any order.
    is_wazir: bool,
    /// The most files or ranks that one move crosses, and the most of both together.
    reach: u16,
    stride: u16,
    has_walls: bool,
    has_costs: bool,
    coordinates: Coordinates,
    algorithms: Vec<Algorithm>,
    /// The same searches, with their settings.
    searches: Vec<SearchFacts>,
    /// The settings of a search that has none of its own.
    shared: Strategy,
}

/// One search, and what it is like.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchFacts {
    strategy: Strategy,
    nature: Nature,
    /// Whether a path that it finds on this board is sure to be a cheapest.
    is_exact: bool,
}

/// An author's arrow or, where both ends are one square, a label or a ring.
#[derive(Serialize, Tsify)]
pub struct AuthorsMark {
    from: PackedSquare,
    to: PackedSquare,
    label: String,
    colour: &'static str,
}

#[wasm_bindgen]
impl CheckedProblem {
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsValue> {
        Ok(Self::check(values)?)
    }

    pub fn facts(&self) -> Ts<Facts> {
        let board = self.board();
        let piece = board.piece();
        let searches = self.strategies.iter().map(|&strategy| SearchFacts {
            strategy,
            nature: *strategy.algorithm.nature(),
            is_exact: strategy.is_exact(board),
        });
        to_ts(&Facts {
            files: board.size().files(),
            ranks: board.size().ranks(),
            start: pack(self.problem.start()),
            target: pack(self.problem.target()),
            has_target: self.problem.has_target(),
            piece: piece.name(),
            is_king: piece.reach() == 1 && piece.moves().len() == 8,
            is_wazir: piece.stride() == 1 && piece.moves().len() == 4,
            reach: piece.reach(),
            stride: piece.stride(),
            has_walls: board.walls().is_some(),
            has_costs: board.has_costs(),
            coordinates: self.coordinates,
            algorithms: self.strategies.iter().map(|it| it.algorithm).collect(),
            searches: searches.collect(),
            shared: self.shared,
        })
    }

    /// A square of this board, as someone typed it.
    #[wasm_bindgen(js_name = readSquare)]
    pub fn read_square(&self, typed: &str) -> Result<PackedSquare, JsValue> {
        let square = self.coordinates.read_square(typed, self.board().size());
        Ok(pack(square.map_err(|fault| fault.in_option("square", typed))?))
    }

    #[wasm_bindgen(js_name = readMarks)]
    pub fn read_marks(&self, typed: &str) -> Result<Vec<Ts<AuthorsMark>>, JsValue> {
        let marks = marks::read(typed, self.coordinates, self.board().size());
        let marks = marks.map_err(|fault| fault.in_option("marks", typed))?.into_iter();
        let packed = marks.map(|mark| AuthorsMark {
            from: pack(mark.from),
            to: pack(mark.to),
            label: mark.label,
            colour: mark.colour,
        });
        Ok(packed.map(|mark| to_ts(&mark)).collect())
    }

    /// The low and the high corner to show, or nothing for `auto`.
    #[wasm_bindgen(js_name = readZoom)]
    pub fn read_zoom(&self, typed: &str) -> Result<Ts<Squares>, JsValue> {
        let size = self.board().size();
        let zoom = Zoom::read(typed, self.coordinates, size);
        Ok(to_ts(&Squares(match zoom.map_err(|fault| fault.in_option("zoom", typed))? {
            Zoom::Auto => Vec::new(),
            Zoom::All => vec![0, pack(size.far_corner())],
            Zoom::Frame(frame) => vec![pack(frame.low), pack(frame.high)],
        })))
    }

    #[wasm_bindgen(js_name = isFree)]
    pub fn is_free(&self, square: PackedSquare) -> bool {
        self.board().check(unpack(square)).is_ok()
    }

    /// The board with no search on it.
    pub fn cells(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Region")] region: &[u32],
    ) -> Vec<u32> {
        picture::cells(self.board(), region.into())
    }

    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        raster: &GivenRaster,
        palette: &[u32],
    ) -> Result<(), JsValue> {
        Pixels::default().paint(self.board(), context, raster.into(), palette)
    }

    /// The squares one legal move from `square`, in the order they are tried.
    pub fn destinations(&self, square: PackedSquare) -> Ts<Squares> {
        to_ts(&self.board().destinations(unpack(square)).collect())
    }

    /// The first `count` events of algorithm number `which`.
    pub fn opening(&self, which: usize, count: usize) -> Vec<Ts<StepEvent>> {
        let events = Search::new(&self.problem, self.strategy(which));
        events.take(count).map(|event| to_ts(&event.into())).collect()
    }
}

impl CheckedProblem {
    fn check(values: &Values) -> Result<Self, OptionError> {
        let options = values.options();
        let (strategies, shared) = (options.strategies()?, options.shared_settings()?);
        let algorithms: Vec<_> = strategies.iter().map(|strategy| strategy.algorithm).collect();
        check_comparison(options.board_size()?, &algorithms).map_err(|fault| {
            fault.in_option("algorithm", options.algorithm.as_deref().unwrap_or_default())
        })?;
        let coordinates = values.coordinates()?;
        let task: Option<Task> = values.read("task")?;
        let seeded = task.zip(values.read("seed")?);
        let problem = with_painter(|painter| match seeded {
            Some((task, seed)) => Ok(Draw::for_task(task, &options, painter)?.problem(seed)),
            None => options.figure_problem(painter),
        })?;
        let practice = task.map(|task| Practice::new(task, &problem, &options)).transpose()?;
        let plan = plan_in(values)?;
        match text::tidy(&values.text("view").unwrap_or_default()).as_str() {
            "distances" => {}
            "growth" => plan.check(problem.board().size(), &strategies)?,
            "paths" => problem.require_target("paths")?,
            _ => algorithms
                .iter()
                .filter(|algorithm| algorithm.nature().needs_target)
                .try_for_each(|algorithm| problem.require_target(algorithm))?,
        }
        Ok(Self { problem, coordinates, practice, strategies, shared })
    }

    pub(crate) fn board(&self) -> &Board {
        self.problem.board()
    }

    pub(crate) fn strategy(&self, which: usize) -> Strategy {
        self.strategies.get(which).copied().unwrap_or(self.shared)
    }
}
