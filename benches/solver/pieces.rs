//! The solver beside this crate's own A*, for each kind of piece.

use knight_moves::{Algorithm, Problem, Search, Solver, Square, Strategy, solve};

use crate::distance::answers;
use crate::report::{Filter, at_least, heading, row, time};
use crate::timing::race;
use crate::workload::Workload;

/// Each board's side, its name and blocked squares, and how many pairs are timed on it.
const BOARDS: [(u16, &str, &str, u32); 7] = [
    (8, "open", "", 2000),
    (8, "20% blocked", "random:20:7", 2000),
    (300, "20% blocked", "random:20:7", 40),
    // No piece can jump it, and the only way round is at the right edge, which misleads a guide.
    (300, "a wall across", "a149-kj152", 40),
    (4096, "open", "", 4),
    (4096, "1% blocked", "random:1:7", 4),
    (4096, "20% blocked", "random:20:7", 4),
];
const PIECES: [&str; 4] = ["knight", "king", "camel", "horse"];

pub fn report(filter: &Filter) {
    heading(
        "Every piece",
        &["piece and board", "`Solver`", "`solve`", "our `astar`", "`solve` against it (1×)"],
    );
    for piece in PIECES {
        for (side, kind, blocked, count) in BOARDS {
            let name = format!("{piece}, {side}×{side}, {kind}");
            if filter.allows(&name) {
                let workload = Workload::with_blocked(name, piece, side, blocked);
                row(&workload.name, &cells(piece, &workload, count));
            }
        }
    }
}

fn cells(piece: &str, workload: &Workload, count: u32) -> Vec<String> {
    // A camel keeps its colour. The solver sees that at once, so other pairs would flatter it.
    let colour = |square: Square| (square.file + square.rank) % 2;
    let is_fair = |&(from, to): &_| piece != "camel" || colour(from) == colour(to);
    let pairs: Vec<_> = workload.random_pairs().filter(is_fair).take(count as usize).collect();
    let problem = |from, to| Problem::new(workload.board.clone(), from, to).unwrap();
    let astar = Strategy { algorithm: Algorithm::Astar, ..Strategy::default() };
    let mut solver = Solver::new(&workload.board);
    let seconds = race([
        &mut || answers(&pairs, |from, to| solver.distance(from, to)),
        &mut || answers(&pairs, |from, to| solve(&problem(from, to)).moves),
        &mut || answers(&pairs, |from, to| Search::new(&problem(from, to), astar).finish().moves),
    ]);
    let mut cells = seconds.map(|total| time(total / f64::from(count))).to_vec();
    cells.push(at_least(seconds[2] / seconds[1], 1.0));
    cells
}
