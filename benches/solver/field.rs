//! The distance from one square to all the others.

use std::hint::black_box;

use knight_moves::{Board, Distances, Square};

use crate::flat::{FlatBfs, FlatBoard};
use crate::report::{Filter, at_least, heading, row, time};
use crate::timing::race;
use crate::workload::{SIDES, Workload};

pub fn report(filter: &Filter) {
    heading(
        "Distance field",
        &[
            "board",
            "`Distances`",
            "flat array",
            "ratio (2×)",
            "`Distances`, all read",
            "flat array, all read",
            "ratio (2×)",
        ],
    );
    for workload in Workload::knights(&SIDES, filter) {
        let count: u32 = match workload.side() {
            8 => 2000,
            300 => 20,
            1000 => 4,
            _ => 1,
        };
        let starts: Vec<_> = workload.random_squares().take(count as usize).collect();
        let flat = FlatBoard::new(&workload.board);
        let mut bfs = FlatBfs::new(&flat);
        let mut cells = Vec::new();
        for side_read in [0, workload.side()] {
            let ours = |&from: &Square| {
                let field = finished(&workload.board, from);
                (field.farthest(), field.reached(), checksum(side_read, |to| field.get(to)))
            };
            let mut theirs = |&from: &Square| {
                let field = black_box(bfs.search(from));
                (field.farthest, field.reached, checksum(side_read, |to| field.get(to)))
            };
            let seconds =
                race::<Vec<_>, 2>([&mut || starts.iter().map(ours).collect(), &mut || {
                    starts.iter().map(&mut theirs).collect()
                }]);
            cells.extend(seconds.map(|total| time(total / f64::from(count))));
            cells.push(at_least(seconds[1] / seconds[0], 2.0));
        }
        row(&workload.name, &cells);
    }
}

pub fn finished(board: &Board, from: Square) -> Distances {
    let mut field = Distances::new(board, from);
    field.advance(u32::MAX);
    black_box(field)
}

/// Reads `side` × `side` squares rank by rank, as the heat map does.
fn checksum(side: u16, get: impl Fn(Square) -> Option<u32>) -> u32 {
    let mut sum = 0_u32;
    for rank in 0..side {
        for file in 0..side {
            let mark = get(Square::new(file, rank)).map_or(0, |depth| depth + 1);
            sum = sum.rotate_left(1).wrapping_add(mark);
        }
    }
    sum
}
