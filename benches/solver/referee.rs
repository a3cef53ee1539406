//! The referee, and reading a log, at ten times the squares.

use knight_moves::{Event, Problem, Referee, Search, Square, Stop, Strategy};

use crate::growth::{Job, measure, table};
use crate::report::Filter;
use crate::workload::Workload;

pub const JOBS: &[Job] = &[
    ("Referee", follow),
    #[cfg(feature = "judge")]
    ("check --log", review),
];

pub fn report(filter: &Filter) {
    // The longest log that is accepted, and one a tenth as long.
    table("Refereeing a whole BFS", JOBS, [316, 1000], filter);
}

fn follow(side: u16) {
    let (problem, order) = searched(side);
    measure(|| {
        let mut referee = Referee::new(problem.board(), problem.start());
        for &(square, _) in &order {
            referee.take(square).unwrap();
        }
        referee.depth(problem.target())
    });
}

#[cfg(feature = "judge")]
fn review(side: u16) {
    use std::fmt::Write;

    let (problem, order) = searched(side);
    let mut log = String::new();
    for (Square { file, rank }, depth) in &order {
        writeln!(log, "pop ({file},{rank}) d={depth}").unwrap();
    }
    measure(|| {
        let report = knight_moves::log::review(&log, &problem, knight_moves::Coordinates::Xy0);
        assert!(report.is_right(), "a right search is refused");
        order.last().map(|&(_, depth)| depth)
    });
}

/// An open board, and the squares that BFS takes on its way across, with their depths.
fn searched(side: u16) -> (Problem, Vec<(Square, u32)>) {
    let problem = Workload::new("knight", side, 0).corner_to_corner();
    let search = Search::new(&problem, Strategy { stop: Stop::Dequeued, ..Strategy::default() });
    let order = search.filter_map(|event| match event {
        Event::Expand { square, depth, .. } => Some((square, depth)),
        _ => None,
    });
    (problem, order.collect())
}
