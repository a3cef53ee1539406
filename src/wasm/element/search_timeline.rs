//! One timeline, as the element plays and draws it.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use super::checked_problem::CheckedProblem;
use super::frame::frame;
use super::picture::{self, Look, Painted, Subject, cell};
use crate::board::{Board, Side, Square};
use crate::search::{Entry, Grain, Marks, State, Stepwise};
use crate::timeline::Timeline;
use crate::wasm::budget::Reservation;
use crate::wasm::squares::{pack, pack_all, unpack};

/// How many squares from each end of a queue are sure to show on a board of tiny squares.
const HIGHLIGHTED: usize = 1 << 14;

const LOOKS: [Look; 5] =
    [Look::Empty, Look::Frontier, Look::Visited, Look::TargetFrontier, Look::TargetVisited];

#[wasm_bindgen]
pub struct SearchTimeline {
    timeline: Timeline,
    reservation: Reservation,
    painted: Painted,
}

/// Grains cross the boundary as 0, 1 and 2, finest first.
pub(super) fn grain(number: u8) -> Grain {
    match number {
        0 => Grain::Move,
        1 => Grain::Square,
        _ => Grain::Layer,
    }
}

#[wasm_bindgen]
impl SearchTimeline {
    /// A timeline for the problem's algorithm number `which`.
    #[wasm_bindgen(constructor)]
    pub fn new(checked: &CheckedProblem, which: usize) -> Result<Self, JsValue> {
        let strategy = checked.strategy(which);
        let reservation =
            Reservation::for_timeline(checked.problem.board().size(), strategy.algorithm)?;
        let timeline = Timeline::new(&checked.problem, strategy);
        Ok(Self { timeline, reservation, painted: Painted::default() })
    }

    /// Throws unless there is memory for another slice of work.
    #[wasm_bindgen(js_name = checkRoom)]
    pub fn check_room(&self) -> Result<(), JsValue> {
        let queues = size_of::<Entry>() * self.timeline.scouted().peak as usize;
        Ok(self.reservation.check_slice(self.timeline.board().size(), queues)?)
    }

    /// How many squares the run discovers, and the two corners around them, as far as is known.
    pub fn reach(&self) -> Vec<u32> {
        let [low, high] = self.timeline.extent();
        vec![self.timeline.scouted().discovered, pack(low), pack(high)]
    }

    /// The square that `square` was discovered from.
    pub fn parent(&self, square: u32) -> Option<u32> {
        self.timeline.state().parent(unpack(square).clamped(self.timeline.board().size())).map(pack)
    }

    pub fn measure(&mut self, budget: u32) -> bool {
        self.timeline.measure(budget)
    }

    pub fn seek(&mut self, at: u8, step: u32, budget: u32) -> bool {
        self.timeline.seek(grain(at), step, budget)
    }

    pub fn step(&self, at: u8) -> u32 {
        self.timeline.step(grain(at))
    }

    pub fn measured(&self, at: u8) -> u32 {
        self.timeline.measured(grain(at))
    }

    #[wasm_bindgen(js_name = layerEnds)]
    pub fn layer_ends(&self, at: u8) -> Vec<u32> {
        self.timeline.layer_ends(grain(at)).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self) -> JsValue {
        frame(self.timeline.shown()).into()
    }

    /// How many squares wait on one side; then, for so many from both `ends`, each one's square,
    /// depth and estimate. An estimate is 1 too high, so that 0 can mean none.
    pub fn waiting(&self, is_target: bool, ends: usize) -> Vec<u32> {
        let search = self.timeline.stepwise();
        let waiting = search.waiting(if is_target { Side::Target } else { Side::Start }, ends);
        let mut numbers = vec![waiting.length as u32];
        for &Entry { square, depth } in &waiting.entries {
            let estimate = search.estimate(square).map_or(0, |estimate| estimate + 1);
            numbers.extend_from_slice(&[pack(square), depth, estimate]);
        }
        numbers
    }

    /// The answer's path, or while a search goes on its best so far.
    pub fn path(&self) -> Vec<u32> {
        pack_all(
            self.timeline
                .state()
                .outcome()
                .map_or(self.timeline.stepwise().best(), |outcome| &outcome.path),
        )
    }

    /// The path that reached `square`, from where its side began.
    #[wasm_bindgen(js_name = pathTo)]
    pub fn path_to(&self, square: u32) -> Vec<u32> {
        let square = unpack(square).clamped(self.timeline.board().size());
        pack_all(&self.timeline.state().path_to(square))
    }

    pub fn cells(&self, region: &[u32]) -> Vec<u32> {
        picture::cells(&self.timeline, region)
    }

    pub fn paint(&mut self, into: &Uint32Array, region: &[u32], shape: &[u32], palette: &[u32]) {
        picture::paint(&self.timeline, &mut self.painted, into, region, shape, palette);
    }
}

impl Timeline {
    fn stepwise(&self) -> &dyn Stepwise {
        self.search().inner()
    }

    fn state(&self) -> &State {
        self.stepwise().state()
    }
}

impl Subject for Timeline {
    fn board(&self) -> &Board {
        self.state().problem.board()
    }

    fn read(&self, rank: u16, row: &mut [u32]) {
        let tally = self.shown().tally.as_ref().map(|tally| {
            let mut times = row.to_vec();
            tally.read(rank, &mut times);
            times
        });
        self.state().marks.read(rank, row, LOOKS.map(|look| cell(look, 0)));
        // Depth-first search forgets a square when it turns back; the tally does not.
        for (place, times) in row.iter_mut().zip(tally.unwrap_or_default()) {
            if *place == cell(Look::Empty, 0) && times > 0 {
                *place = cell(Look::Visited, 0);
            }
        }
    }

    fn marks(&self) -> Option<&Marks> {
        self.shown().tally.is_none().then_some(&self.state().marks)
    }

    fn note(&self, square: Square) -> u32 {
        let tally = self.shown().tally.as_ref().map(|tally| tally.get(square));
        tally.or_else(|| self.stepwise().estimate(square)).unwrap_or(0)
    }

    fn highlights(&self, visit: &mut dyn FnMut(Square, Look)) {
        for (side, look) in [(Side::Start, Look::Frontier), (Side::Target, Look::TargetFrontier)] {
            for entry in &self.stepwise().waiting(side, HIGHLIGHTED).entries {
                visit(entry.square, look);
            }
        }
    }
}
