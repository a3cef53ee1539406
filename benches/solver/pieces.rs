//! The solver beside this crate's own A*, for each kind of piece.

use knight_moves::{Algorithm, Problem, Search, Solver, Square, Strategy, solve};

use crate::distance::answers;
use crate::report::{Filter, at_least, heading, row, time};
use crate::timing::race;
use crate::workload::Workload;

/// Each side, with how many pairs are timed on it.
const SIDES: [(u16, u32); 3] = [(8, 2000), (300, 40), (4096, 4)];

pub fn report(filter: &Filter) {
    heading(
        "Every piece",
        &["piece and board", "`Solver`", "`solve`", "our `astar`", "`solve` against it (1×)"],
    );
    for piece in ["knight", "king", "camel", "horse"] {
        for (side, count) in SIDES {
            for percent in [0, 1, 20] {
                let name = format!("{piece}, {}", Workload::name(side, percent));
                // On 8×8, 1% is no square at all; with none, the horse is a knight.
                let is_repeat = (side, percent) == (8, 1) || (piece, percent) == ("horse", 0);
                if filter.allows(&name) && !is_repeat {
                    row(&name, &cells(piece, &Workload::new(piece, side, percent), count));
                }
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
