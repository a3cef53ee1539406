//! Answers without animation: a distance, a path, the distance field and the count of paths.
//!
//! | board | method |
//! |---|---|
//! | knight, open, both sides 5 or more | [`formula`]: no search at all |
//! | knight, up to 8×8 | [`bitboard`]: a layer is one word |
//! | knight, any other | [`wave`]: a layer is a list of [`tiles`] |
//! | any other piece | [`flood`]: a layer is a list of squares |

mod bitboard;
mod depths;
mod distances;
mod field;
mod flood;
mod formula;
mod meeting;
mod shortest_paths;
mod solver;
mod tiles;
mod wave;

pub use distances::Distances;
pub use shortest_paths::{PathCount, ShortestPaths};
pub use solver::{Solver, solve};

use crate::board::{Board, Square};

/// Whether the piece has the knight's eight moves, in any order, and no leg that is in danger.
fn moves_like_a_knight(board: &Board) -> bool {
    let moves = board.piece().moves();
    moves.len() == 8
        && moves.iter().all(|step| (i32::from(step.file) * i32::from(step.rank)).abs() == 2)
        && !(board.piece().has_leg() && board.walls().is_some())
}

/// Whether the piece can stand on `square`.
fn is_free(board: &Board, square: Square) -> bool {
    board.size().contains(square) && !board.is_blocked(square)
}

/// The free squares among `first` and the 15 to its right, lowest bit first. `first` is on the
/// board, and its file is a multiple of 16.
#[inline]
fn free_run(board: &Board, first: Square) -> u64 {
    let on_board = (1 << (board.size().files() - first.file).min(16)) - 1;
    board.walls().map_or(on_board, |walls| on_board & !walls.run_from(first))
}

/// Extends `path` by `moves` moves, each to a square that `is_at` one move nearer the end.
fn descend(board: &Board, path: &mut Vec<Square>, moves: u32, is_at: &dyn Fn(Square, u32) -> bool) {
    for depth in (0..moves).rev() {
        if let Some(next) = board.destinations(path[path.len() - 1]).find(|&to| is_at(to, depth)) {
            path.push(next);
        }
    }
}
