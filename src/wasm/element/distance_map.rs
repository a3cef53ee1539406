//! The views that show an answer instead of a search: all distances, or all shortest paths.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use super::checked_problem::CheckedProblem;
use super::picture::{self, Look, Painted, Subject, cell};
use crate::board::{Board, Problem, Square};
use crate::solve::{Distances, PathCount, ShortestPaths};
use crate::wasm::budget::Reservation;
use crate::wasm::squares::{pack, unpack};

enum Work {
    Distances(Box<Distances>),
    Paths(Box<ShortestPaths>),
}

#[wasm_bindgen]
pub struct DistanceMap {
    problem: Problem,
    work: Work,
    _reservation: Reservation,
}

#[wasm_bindgen]
impl DistanceMap {
    #[wasm_bindgen(constructor)]
    pub fn new(checked: &CheckedProblem, of_paths: bool) -> Result<Self, JsValue> {
        let problem = checked.problem.clone();
        let reservation = Reservation::for_plain_search(problem.board().size())?;
        let work = if of_paths {
            Work::Paths(Box::new(ShortestPaths::new(&problem)))
        } else {
            Work::Distances(Box::new(Distances::new(problem.board(), problem.start())))
        };
        Ok(Self { problem, work, _reservation: reservation })
    }

    /// Does about `budget` squares of work. Returns whether it is finished.
    pub fn advance(&mut self, budget: u32) -> bool {
        match &mut self.work {
            Work::Distances(distances) => distances.advance(budget),
            Work::Paths(paths) => paths.advance(budget),
        }
    }

    /// How far the work has got, in thousandths.
    pub fn progress(&self) -> u32 {
        match &self.work {
            Work::Distances(distances) => {
                (u64::from(distances.reached()) * 1000 / self.board().size().area() as u64) as u32
            }
            Work::Paths(paths) => paths.progress(),
        }
    }

    /// The most moves to any square shown.
    #[wasm_bindgen(js_name = farthest)]
    pub fn farthest_depth(&self) -> u32 {
        self.farthest()
    }

    /// The moves from the start to `square`, if the view shows it.
    pub fn depth(&self, square: u32) -> Option<u32> {
        self.depth_of(unpack(square))
    }

    /// The number of shortest paths, or the number that it is more than.
    pub fn count(&self) -> u128 {
        let (PathCount::Exact(count) | PathCount::MoreThan(count)) = self.path_count();
        count
    }

    #[wasm_bindgen(js_name = isCountExact)]
    pub fn is_count_exact(&self) -> bool {
        matches!(self.path_count(), PathCount::Exact(_))
    }

    /// Both ends of each move that leads one layer onwards from one of `squares`.
    #[wasm_bindgen(js_name = movesOnward)]
    pub fn moves_onward(&self, squares: &[u32]) -> Vec<u32> {
        let mut ends = Vec::new();
        for &from in squares {
            let Some(depth) = self.depth(from) else { continue };
            for to in self.board().destinations(unpack(from)) {
                if self.depth_of(to) == Some(depth + 1) {
                    ends.extend_from_slice(&[from, pack(to)]);
                }
            }
        }
        ends
    }

    pub fn cells(&self, region: &[u32]) -> Vec<u32> {
        picture::cells(self, region)
    }

    pub fn paint(&self, into: &Uint32Array, region: &[u32], shape: &[u32], palette: &[u32]) {
        picture::paint(self, &mut Painted::default(), into, region, shape, palette);
    }
}

impl DistanceMap {
    fn depth_of(&self, square: Square) -> Option<u32> {
        match &self.work {
            Work::Distances(distances) => distances.get(square),
            Work::Paths(paths) => paths.depth_on_path(square),
        }
    }

    fn path_count(&self) -> PathCount {
        match &self.work {
            Work::Distances(_) => PathCount::Exact(0),
            Work::Paths(paths) => paths.count(),
        }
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
            *place = depth.map_or(cell(Look::Empty, 0), |depth| cell(look, depth));
        }
    }

    fn farthest(&self) -> u32 {
        match &self.work {
            Work::Distances(distances) => distances.farthest(),
            Work::Paths(paths) => paths.moves().unwrap_or(0),
        }
    }
}
