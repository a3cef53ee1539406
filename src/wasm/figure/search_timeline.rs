//! One timeline, as a figure plays and draws it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::checked_problem::CheckedProblem;
use super::frame::Frame;
use super::grain::Grain;
use crate::board::{Side, Size, Square};
use crate::search::{Entry, Inspect, Strategy};
use crate::timeline::Timeline;
use crate::wasm::budget::Reservation;
use crate::wasm::convert::to_ts;
use crate::wasm::picture::{self, GivenRaster, Overestimates, Pixels, Searched};
use crate::wasm::squares::{PackedSquare, pack, pack_all, unpack};

/// A stack can hold most of the board, which is too much to read for every frame.
const LONGEST_TRAIL: usize = 1024;

#[wasm_bindgen]
pub struct SearchTimeline {
    timeline: Timeline,
    strategy: Strategy,
    reservation: Reservation,
    /// Only where the estimate may be too high.
    overestimates: Option<(Overestimates, Reservation)>,
    pixels: Pixels,
}

/// How far a whole run goes, as far as it is measured.
#[derive(Serialize, Tsify)]
pub struct Reach {
    discovered: u32,
    /// The low and the high corner around the discovered squares.
    corners: [PackedSquare; 2],
}

/// Next out first. Those in the middle are left out if there are fewer entries than `length`.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Queue {
    entries: Vec<QueueEntry>,
    length: usize,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct QueueEntry {
    square: PackedSquare,
    depth: u32,
    estimate: Option<u32>,
}

/// The numbers of some steps.
#[derive(Serialize, Tsify)]
pub struct StepNumbers(Vec<u32>);

#[wasm_bindgen]
impl SearchTimeline {
    /// A timeline for the problem's algorithm number `which`.
    #[wasm_bindgen(constructor)]
    pub fn new(checked: &CheckedProblem, which: usize) -> Result<Self, JsValue> {
        let strategy = checked.strategy(which);
        let reservation = Reservation::for_timeline(checked.board().size(), strategy.algorithm)?;
        let overestimates = if strategy.may_overestimate(checked.board()) {
            let reservation = Reservation::for_map(checked.board().size())?;
            Some((Overestimates::new(&checked.problem, strategy), reservation))
        } else {
            None
        };
        let timeline = Timeline::new(&checked.problem, strategy);
        let pixels = Pixels::for_search(timeline.search());
        Ok(Self { timeline, strategy, reservation, overestimates, pixels })
    }

    /// Throws unless there is memory for another slice of work.
    #[wasm_bindgen(js_name = checkRoom)]
    pub fn check_room(&self) -> Result<(), JsValue> {
        // A stack grows a block at a time, and is never copied whole.
        let peak = if self.strategy.algorithm.nature().has_stack {
            0
        } else {
            self.timeline.scouted().peak
        };
        let queues = size_of::<Entry>() * peak as usize;
        Ok(self.reservation.check_slice(self.size(), queues)?)
    }

    pub fn reach(&self) -> Ts<Reach> {
        let discovered = self.timeline.scouted().discovered;
        to_ts(&Reach { discovered, corners: self.timeline.extent().map(pack) })
    }

    pub fn measure(&mut self, budget: u32) -> bool {
        self.timeline.measure(budget)
    }

    pub fn seek(&mut self, grain: Grain, step: u32, budget: u32) -> bool {
        let can_show = self.overestimates.as_mut().is_none_or(|(found, _)| found.advance(budget));
        self.timeline.seek(grain.into(), step, budget) && can_show
    }

    pub fn step(&self, grain: Grain) -> u32 {
        self.timeline.step(grain.into())
    }

    pub fn measured(&self, grain: Grain) -> u32 {
        self.timeline.measured(grain.into())
    }

    #[wasm_bindgen(js_name = layerEnds)]
    pub fn layer_ends(&self, grain: Grain) -> Ts<StepNumbers> {
        to_ts(&StepNumbers(self.timeline.layer_ends(grain.into()).collect()))
    }

    pub fn frame(&self) -> Ts<Frame> {
        let cursor = self.timeline.shown();
        to_ts(&Frame::new(self.strategy, cursor, &self.searched()))
    }

    /// What waits on the start's side and on the target's, with at most `ends` from each end.
    pub fn queues(&self, ends: usize) -> Vec<Ts<Queue>> {
        let search = self.search();
        let entry = |&Entry { square, distance: depth }: &Entry| QueueEntry {
            square: pack(square),
            depth,
            estimate: search.estimate(square),
        };
        let queue = |side| {
            let waiting = search.waiting(side, ends);
            Queue { entries: waiting.entries.iter().map(entry).collect(), length: waiting.length }
        };
        vec![to_ts(&queue(Side::Start)), to_ts(&queue(Side::Target))]
    }

    /// The square that `square` was discovered from.
    pub fn parent(&self, square: PackedSquare) -> Option<PackedSquare> {
        self.search().state().parent(self.on_board(square)).map(pack)
    }

    /// The answer's path, or while a search goes on its best so far.
    pub fn path(&self) -> Vec<PackedSquare> {
        let outcome = self.timeline.search().outcome();
        pack_all(outcome.map_or(self.search().best(), |outcome| &outcome.path))
    }

    /// The path that reached `square`, from where its side began.
    #[wasm_bindgen(js_name = pathTo)]
    pub fn path_to(&self, square: PackedSquare) -> Vec<PackedSquare> {
        pack_all(&self.search().state().path_to(self.on_board(square)))
    }

    /// The path on the stack, or its last squares, if the search has one and has found no path.
    pub fn trail(&self) -> Vec<PackedSquare> {
        let is_found = self.timeline.search().outcome().is_some_and(|end| end.moves.is_some());
        if !self.strategy.algorithm.nature().has_stack || is_found {
            return Vec::new();
        }
        let stack = self.search().waiting(Side::Start, LONGEST_TRAIL).entries;
        stack.iter().take(LONGEST_TRAIL).rev().map(|entry| pack(entry.square)).collect()
    }

    pub fn cells(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Region")] region: &[u32],
    ) -> Vec<u32> {
        picture::cells(&self.searched(), region.into())
    }

    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        raster: &GivenRaster,
        palette: &[u32],
    ) -> Result<(), JsValue> {
        self.pixels.paint(&Searched::from(self.timeline.shown()), context, raster.into(), palette)
    }
}

impl SearchTimeline {
    fn searched(&self) -> Searched<'_> {
        let overestimates = self.overestimates.as_ref().map(|(found, _)| found);
        Searched::from(self.timeline.shown()).showing(overestimates)
    }

    fn search(&self) -> &dyn Inspect {
        self.timeline.search().inner()
    }

    fn size(&self) -> Size {
        self.search().state().problem.board().size()
    }

    fn on_board(&self, square: PackedSquare) -> Square {
        unpack(square).clamped(self.size())
    }
}
