//! Answers without animation: a distance, a path, the distance field and the count of paths.
//!
//! | board | method |
//! |---|---|
//! | open: the king, or the knight with both sides 5 or more | [`formula`]: no search at all |
//! | knight, up to 8×8 | [`bitboard`]: a layer is one word |
//! | knight, any other | [`wave`]: a layer is a list of [`tiles`] |
//! | any other piece, up to 8×8 | [`leaps`]: a layer is one word |
//! | any other piece, any other | [`flood`]: a layer is a list of squares |
//!
//! For one distance on a larger board, the [`guide`] tries to go straight there first. Where
//! costs count, [`cheapest`] does all the work.

mod bitboard;
mod cheapest;
mod depths;
mod distances;
mod field;
mod flood;
mod formula;
mod guide;
mod lattice;
mod leaps;
mod meeting;
mod outline;
mod patches;
mod probe;
#[cfg(any(feature = "engine", feature = "figure"))]
mod remaining;
mod shortest_paths;
mod solver;
mod tiles;
mod unguided;
mod wave;

pub use distances::Distances;
#[cfg(any(feature = "engine", feature = "figure"))]
pub(crate) use remaining::Remaining;
pub use shortest_paths::{PathCount, ShortestPaths};
pub use solver::{Solver, solve};

use crate::board::{Board, Move, Side, Square};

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

/// Whether `side` may walk `step`, one of its moves, which stays on the board.
#[inline]
fn is_clear(board: &Board, side: Side, from: Square, step: Move) -> bool {
    let to = from.plus(step);
    // The target's side walks backwards, so the piece really sets off from the other end.
    let leg = || if side == Side::Start { from.plus(step.leg()) } else { to.plus(-step.leg()) };
    !(board.is_blocked(to) || board.piece().has_leg() && board.is_blocked(leg()))
}

/// The free squares among `first` and the 15 to its right, lowest bit first. `first` is on the
/// board, and its file is a multiple of 16.
#[inline]
fn free_run(board: &Board, first: Square) -> u64 {
    let on_board = (1 << (board.size().files() - first.file).min(16)) - 1;
    board.walls().map_or(on_board, |walls| on_board & !walls.run_from(first))
}

/// The shortest path from `start` that takes the earliest of the piece's moves at each square.
fn downhill(
    board: &Board,
    start: Square,
    to_target: &dyn Fn(Square) -> Option<u32>,
) -> Option<Vec<Square>> {
    let mut path = vec![start];
    descend(board, &mut path, to_target(start)?, &|at, depth| to_target(at) == Some(depth));
    Some(path)
}

/// Extends `path` by `moves` moves, each to a square that `is_at` one move nearer the end.
fn descend(board: &Board, path: &mut Vec<Square>, moves: u32, is_at: &dyn Fn(Square, u32) -> bool) {
    for depth in (0..moves).rev() {
        if let Some(next) = board.destinations(path[path.len() - 1]).find(|&to| is_at(to, depth)) {
            path.push(next);
        }
    }
}
