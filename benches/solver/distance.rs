//! The distance between two squares.

use std::hint::black_box;

use knight_moves::{Solver, Square};

use crate::flat::{FlatBidirectional, FlatBoard};
use crate::library;
use crate::report::{Filter, at_least, heading, row, time};
use crate::timing::race;
use crate::workload::{SIDES, Workload};

/// Beyond this side `bfs_bidirectional` takes seconds a pair, 30 times as long as the flat array.
const LARGEST_FOR_THE_LIBRARY: u16 = 1000;

pub fn report(filter: &Filter) {
    heading(
        "Distance between two squares",
        &[
            "board",
            "`Solver`",
            "`astar`",
            "`bfs_bidirectional`",
            "flat array",
            "against the fastest (2×)",
            "against the flat array (4×)",
        ],
    );
    for workload in Workload::knights(&SIDES, filter) {
        let count: u32 = match workload.side() {
            8 => 20_000,
            300 => 200,
            1000 => 100,
            _ => 10,
        };
        let pairs: Vec<_> = workload.random_pairs().take(count as usize).collect();
        let flat = FlatBoard::new(&workload.board);
        let mut bidirectional = FlatBidirectional::new(&flat);
        let mut solver = Solver::new(&workload.board);
        let mut ours = || answers(&pairs, |from, to| solver.distance(from, to));
        let mut astar = || answers(&pairs, |from, to| library::astar(&flat, from, to));
        let mut library = || answers(&pairs, |from, to| library::bidirectional(&flat, from, to));
        let mut array = || answers(&pairs, |from, to| bidirectional.distance(from, to));
        let seconds = if workload.side() <= LARGEST_FOR_THE_LIBRARY {
            race([&mut ours, &mut astar, &mut library, &mut array])
        } else {
            let [ours, astar, array] = race([&mut ours, &mut astar, &mut array]);
            [ours, astar, f64::INFINITY, array]
        };
        let [ours, astar, library, flat] = seconds;
        let mut cells = seconds.map(|total| time(total / f64::from(count))).to_vec();
        cells.push(at_least(astar.min(library).min(flat) / ours, 2.0));
        cells.push(at_least(flat / ours, 4.0));
        row(&workload.name, &cells);
    }
}

pub fn answers(
    pairs: &[(Square, Square)],
    mut distance: impl FnMut(Square, Square) -> Option<u32>,
) -> Vec<Option<u32>> {
    black_box(pairs).iter().map(|&(from, to)| distance(from, to)).collect()
}
