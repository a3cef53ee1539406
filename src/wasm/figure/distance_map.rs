//! The views that show an answer instead of a search: all distances, or all shortest paths.

use std::ops::Range;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::checked_problem::CheckedProblem;
use crate::board::{Board, Problem, Square};
use crate::solve::{Distances, PathCount, ShortestPaths};
use crate::wasm::budget::Reservation;
use crate::wasm::convert::to_ts;
use crate::wasm::picture::{self, GivenRaster, Look, Pixels, Subject};
use crate::wasm::squares::{PackedSquare, Squares, unpack};

enum Work {
    Distances(Box<Distances>),
    Paths(Box<ShortestPaths>),
}

#[wasm_bindgen]
pub struct DistanceMap {
    problem: Problem,
    work: Work,
    /// The files from the first square shown on each rank to the last, found once the work is done.
    /// Without these, a picture would look at every square of the board in one frame.
    spans: Vec<Range<u32>>,
    /// Its last picture.
    pixels: Pixels,
    _reservation: Reservation,
}

/// The heat map, or all shortest paths.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MapStep {
    /// How far the work has got, from 0 to 1.
    progress: f64,
    /// The greatest distance shown. The heat map goes by cost, and the paths by moves.
    farthest: u32,
    /// The number of shortest paths, or the number that it is more than.
    paths: u128,
    is_exact: bool,
}

#[wasm_bindgen]
impl DistanceMap {
    #[wasm_bindgen(constructor)]
    pub fn new(checked: &CheckedProblem, of_paths: bool) -> Result<Self, JsValue> {
        let problem = checked.problem.clone();
        let reservation = Reservation::for_map(problem.board().size())?;
        let work = if of_paths {
            Work::Paths(Box::new(ShortestPaths::new(&problem)))
        } else {
            Work::Distances(Box::new(Distances::by_cost(problem.board(), problem.start())))
        };
        let pixels = Pixels::default();
        Ok(Self { problem, work, spans: Vec::new(), pixels, _reservation: reservation })
    }

    /// Does about `budget` squares of work. Returns whether it is finished.
    pub fn advance(&mut self, budget: u32) -> bool {
        let is_worked_out = match &mut self.work {
            Work::Distances(distances) => distances.advance(budget),
            Work::Paths(paths) => paths.advance(budget),
        };
        if is_worked_out {
            let size = self.board().size();
            let ranks = self.spans.len() as u16..size.ranks();
            for rank in ranks.take(budget.div_ceil(size.files().into()) as usize) {
                self.spans.push(self.span_of(rank));
            }
        }
        !self.is_in_progress()
    }

    pub fn step(&self) -> Ts<MapStep> {
        let (thousandths, count) = match &self.work {
            Work::Distances(distances) => {
                let area = self.board().size().area() as u64;
                ((u64::from(distances.reached()) * 1000 / area) as u32, PathCount::Exact(0))
            }
            Work::Paths(paths) => (paths.progress(), paths.count()),
        };
        let (PathCount::Exact(paths) | PathCount::MoreThan(paths)) = count;
        to_ts(&MapStep {
            progress: f64::from(thousandths) / 1000.0,
            farthest: self.farthest(),
            paths,
            is_exact: matches!(count, PathCount::Exact(_)),
        })
    }

    /// The distance from the start to `square`, if the view shows it.
    pub fn depth(&self, square: PackedSquare) -> Option<u32> {
        self.depth_of(unpack(square))
    }

    /// Both ends of each move that leads one layer onwards from one of `squares`.
    #[wasm_bindgen(js_name = movesOnward)]
    pub fn moves_onward(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Squares")] squares: &[PackedSquare],
    ) -> Ts<Squares> {
        let mut ends = Vec::new();
        for from in squares.iter().copied().map(unpack) {
            let Some(depth) = self.depth_of(from) else { continue };
            for to in self.board().destinations(from) {
                if self.depth_of(to) == Some(depth + 1) {
                    ends.extend([from, to]);
                }
            }
        }
        to_ts(&ends.into_iter().collect())
    }

    pub fn cells(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Region")] region: &[u32],
    ) -> Vec<u32> {
        picture::cells(self, region.into())
    }

    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        raster: &GivenRaster,
        palette: &[u32],
    ) -> Result<(), JsValue> {
        let mut pixels = std::mem::take(&mut self.pixels);
        let painted = pixels.paint(self, context, raster.into(), palette);
        self.pixels = pixels;
        painted
    }
}

impl DistanceMap {
    fn depth_of(&self, square: Square) -> Option<u32> {
        match &self.work {
            Work::Distances(distances) => distances.get(square),
            Work::Paths(paths) => paths.depth_on_path(square),
        }
    }

    fn span_of(&self, rank: u16) -> Range<u32> {
        let files = 0..u32::from(self.board().size().files());
        let mut shown =
            files.filter(|&file| self.depth_of(Square::new(file as u16, rank)).is_some());
        let Some(first) = shown.next() else { return 0..0 };
        first..shown.next_back().unwrap_or(first) + 1
    }
}

impl Subject for DistanceMap {
    fn board(&self) -> &Board {
        self.problem.board()
    }

    fn read(&self, rank: u16, row: &mut [u32]) {
        let look = match self.work {
            Work::Distances(_) => Look::Distance,
            Work::Paths(_) => Look::OnPath,
        };
        for place in row {
            let depth = self.depth_of(Square::new(*place as u16, rank));
            *place = depth.map_or(Look::Empty.at(0), |depth| look.at(depth));
        }
    }

    fn is_bare(&self, files: &Range<u32>, ranks: &Range<u32>) -> bool {
        let misses = |span: &Range<u32>| span.end <= files.start || span.start >= files.end;
        ranks.clone().all(|rank| self.spans.get(rank as usize).is_some_and(misses))
    }

    fn is_in_progress(&self) -> bool {
        self.spans.len() < self.board().size().ranks().into()
    }

    fn farthest(&self) -> u32 {
        match &self.work {
            Work::Distances(distances) => distances.farthest(),
            Work::Paths(paths) => paths.moves().unwrap_or(0),
        }
    }
}
