//! The search that the page animates, run to its end.

use std::hint::black_box;

use knight_moves::{Event, Problem, Search, Strategy};

use crate::flat::{FlatBfs, FlatBoard};
use crate::library;
use crate::report::{Filter, at_least, at_most, heading, row, time, times};
use crate::timing::race;
use crate::workload::Workload;

/// The rival's hash table outgrows the caches, so its time swings with whatever shares them. The
/// middle race of several is steady where a single one is not.
const RACES: usize = 5;

pub fn report(filter: &Filter) {
    heading(
        "Stepwise search",
        &[
            "board",
            "`Search`",
            "`bfs`",
            "flat array",
            "speed against `bfs` (3×)",
            "in all five races",
            "time against the flat array (8× at most)",
        ],
    );
    for workload in Workload::knights(&[1000], filter) {
        let problem = workload.corner_to_corner();
        let (start, target) = (problem.start(), problem.target());
        let flat = FlatBoard::new(&workload.board);
        let mut bfs = FlatBfs::new(&flat);
        let mut races = [(); RACES].map(|()| {
            race([
                &mut || every_event(&problem),
                &mut || library::bfs(&flat, start, target),
                &mut || bfs.search(start).get(target),
            ])
        });
        let speed = |[ours, library, _]: [f64; 3]| library / ours;
        races.sort_by(|&one, &other| speed(one).total_cmp(&speed(other)));
        let [worst, middle, best] = [0, RACES / 2, RACES - 1].map(|place| races[place]);
        let mut cells = middle.map(time).to_vec();
        cells.extend([
            at_least(speed(middle), 3.0),
            format!("{} to {}", times(speed(worst)), times(speed(best))),
            at_most(middle[0] / middle[2], 8.0),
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
