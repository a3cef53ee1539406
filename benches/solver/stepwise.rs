//! The search that the page animates, run to its end.

use std::hint::black_box;

use knight_moves::{Event, Problem, Search, Strategy};

use crate::flat::{FlatBfs, FlatBoard};
use crate::library;
use crate::report::{Filter, at_least, at_most, heading, row, time, times};
use crate::timing::race;
use crate::workload::Workload;

/// The rival's hash table outgrows the caches, so its time swings with whatever shares them. The
/// least time of several races counts, and their spread shows how far to trust it.
const RACES: usize = 5;

pub fn report(filter: &Filter) {
    heading(
        "Stepwise search",
        &[
            "board",
            "`Search`",
            "`bfs`",
            "flat array",
            "speed against `bfs` (1.5×)",
            "in all five races",
            "time against the flat array (8× at most)",
        ],
    );
    for workload in Workload::knights(&[1000], filter) {
        let problem = workload.corner_to_corner();
        let (start, target) = (problem.start(), problem.target());
        let flat = FlatBoard::new(&workload.board);
        let mut bfs = FlatBfs::new(&flat);
        let races = [(); RACES].map(|()| {
            race([
                &mut || every_event(&problem),
                &mut || library::bfs(&flat, start, target),
                &mut || bfs.search(start).get(target),
            ])
        });
        let least = [0, 1, 2].map(|who| races.iter().fold(f64::MAX, |it, race| it.min(race[who])));
        let speed = |[ours, library, _]: [f64; 3]| library / ours;
        let mut speeds = races.map(speed);
        speeds.sort_by(f64::total_cmp);
        let mut cells = least.map(time).to_vec();
        cells.extend([
            at_least(speed(least), 1.5),
            format!("{} to {}", times(speeds[0]), times(speeds[RACES - 1])),
            at_most(least[0] / least[2], 8.0),
        ]);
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
