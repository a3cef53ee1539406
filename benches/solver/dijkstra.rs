//! The stepwise Dijkstra, run to its end on a board of random costs.

use std::hint::black_box;

use knight_moves::{Algorithm, Problem, Search, Square, Strategy, solve};

use crate::flat::FlatBoard;
use crate::growth::{self, Job};
use crate::library;
use crate::report::{Filter, at_least, heading, row, time};
use crate::timing::race;
use crate::workload::Workload;

pub const JOBS: &[Job] = &[
    ("dijkstra", |side| {
        let problem = with_random_costs(Workload::new("knight", side, 0));
        growth::measure(|| every_event(&problem));
    }),
    ("solve, with costs", |side| {
        let problem = with_random_costs(Workload::new("knight", side, 0));
        growth::measure(|| solve(&problem).cost(problem.board()));
    }),
];

pub fn report(filter: &Filter) {
    heading("Stepwise Dijkstra", &["board", "`Search`", "`dijkstra`", "speed against it (1×)"]);
    for workload in Workload::knights(&[1000], filter) {
        let name = workload.name.clone();
        let problem = with_random_costs(workload);
        let flat = FlatBoard::new(problem.board());
        let costs = flat_costs(&problem, &flat);
        let [ours, library] = race([&mut || every_event(&problem), &mut || {
            library::dijkstra(&flat, &costs, problem.start(), problem.target())
        }]);
        row(&name, &[time(ours), time(library), at_least(library / ours, 1.0)]);
    }
    // The largest board that can have costs, and one with a tenth of its squares.
    growth::table("Costs, at ten times the area", JOBS, [316, 1000], filter);
}

/// From corner to corner, with each cost from 1 to 9 equally likely, the same on every run.
fn with_random_costs(mut workload: Workload) -> Problem {
    let cost = |Square { file, rank }| {
        let mixed = (u64::from(rank) << 16 | u64::from(file)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        1 + ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32 % 9
    };
    workload.board = workload.board.with_costs_by(cost).unwrap();
    workload.corner_to_corner()
}

fn flat_costs(problem: &Problem, flat: &FlatBoard) -> Vec<u8> {
    let (board, size) = (problem.board(), problem.board().size());
    let mut costs = vec![0; flat.index(size.far_corner()) + 1];
    for rank in 0..size.ranks() {
        for square in (0..size.files()).map(|file| Square::new(file, rank)) {
            costs[flat.index(square)] = board.cost(square) as u8;
        }
    }
    costs
}

/// The least cost, with each event built in full on the way.
#[inline(never)]
fn every_event(problem: &Problem) -> Option<u32> {
    let strategy = Strategy { algorithm: Algorithm::Dijkstra, ..Strategy::default() };
    let mut search = Search::new(problem, strategy);
    for event in search.by_ref() {
        black_box(&event);
    }
    search.finish().cost(problem.board())
}
