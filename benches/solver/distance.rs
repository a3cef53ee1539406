//! The distance between two squares.

use std::hint::black_box;

use knight_moves::{Solver, Square};

use crate::flat::{FlatBidirectional, FlatBoard};
use crate::library;
use crate::report::{at_least, heading, row, time};
use crate::timing::race;
use crate::workload::Workload;

pub fn report() {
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
    for workload in Workload::all() {
        let count = match workload.side() {
            8 => 20_000,
            300 => 200,
            1000 => 100,
            _ => 10,
        };
        let mut squares = workload.random_squares();
        let pairs: Vec<_> = (0..count).filter_map(|_| squares.next().zip(squares.next())).collect();
        let flat = FlatBoard::new(&workload.board);
        let mut bidirectional = FlatBidirectional::new(&flat);
        let mut solver = Solver::new(&workload.board);
        let seconds = race([
            &mut || answers(&pairs, |from, to| solver.distance(from, to)),
            &mut || answers(&pairs, |from, to| library::astar(&flat, from, to)),
            &mut || answers(&pairs, |from, to| library::bidirectional(&flat, from, to)),
            &mut || answers(&pairs, |from, to| bidirectional.distance(from, to)),
        ]);
        let [ours, astar, library, flat] = seconds;
        let mut cells = seconds.map(|total| time(total / f64::from(count))).to_vec();
        cells.push(at_least(astar.min(library).min(flat) / ours, 2.0));
        cells.push(at_least(flat / ours, 4.0));
        row(&workload.name, &cells);
    }
}

fn answers(
    pairs: &[(Square, Square)],
    mut distance: impl FnMut(Square, Square) -> Option<u32>,
) -> Vec<Option<u32>> {
    black_box(pairs).iter().map(|&(from, to)| distance(from, to)).collect()
}
