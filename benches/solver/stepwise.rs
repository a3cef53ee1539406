//! The search that the page animates, run to its end.

use std::hint::black_box;

use knight_moves::{Event, Problem, Search, Strategy};

use crate::flat::{FlatBfs, FlatBoard};
use crate::library;
use crate::report::{at_least, at_most, heading, row, time};
use crate::timing::race;
use crate::workload::Workload;

pub fn report() {
    heading(
        "Stepwise search",
        &[
            "board",
            "`Search`",
            "`bfs`",
            "flat array",
            "speed against `bfs` (3×)",
            "time against the flat array (8× at most)",
        ],
    );
    for workload in [false, true].map(|is_blocked| Workload::new(1000, is_blocked)) {
        let problem = workload.corner_to_corner();
        let (start, target) = (problem.start(), problem.target());
        let flat = FlatBoard::new(&workload.board);
        let mut bfs = FlatBfs::new(&flat);
        let seconds = race([
            &mut || every_event(&problem),
            &mut || library::bfs(&flat, start, target),
            &mut || bfs.search(start).get(target),
        ]);
        let [ours, library, flat] = seconds;
        let mut cells = seconds.map(time).to_vec();
        cells.extend([at_least(library / ours, 3.0), at_most(ours / flat, 8.0)]);
        row(&workload.name, &cells);
    }
}

/// The answer, with each event built in full on the way.
#[inline(never)]
pub fn every_event(problem: &Problem) -> Option<u32> {
    let mut answer = None;
    Search::new(problem, Strategy::default()).for_each(|event| {
        black_box(&event);
        if let Event::Done { moves, .. } = event {
            answer = moves;
        }
    });
    assert!(answer.is_some(), "the corners are joined, so the search crosses the whole board");
    answer
}
