//! Baselines from the `pathfinding` crate, with four-byte nodes and moves that allocate nothing.

use knight_moves::Square;
use pathfinding::prelude as crate_search;

use crate::flat::FlatBoard;

fn moves(board: &FlatBoard, node: u32) -> impl Iterator<Item = u32> + use<'_> {
    let nodes = board.offsets().into_iter().map(move |offset| node.wrapping_add_signed(offset));
    nodes.filter(|&next| board.is_free(next as usize))
}

fn node(board: &FlatBoard, square: Square) -> u32 {
    board.index(square) as u32
}

pub fn bfs(board: &FlatBoard, from: Square, to: Square) -> Option<u32> {
    let target = node(board, to);
    let path = crate_search::bfs(&node(board, from), |&at| moves(board, at), |&at| at == target);
    path.map(|path| path.len() as u32 - 1)
}

pub fn bidirectional(board: &FlatBoard, from: Square, to: Square) -> Option<u32> {
    let moves = |&at: &u32| moves(board, at);
    let path = crate_search::bfs_bidirectional(&node(board, from), &node(board, to), moves, moves);
    path.map(|path| path.len() as u32 - 1)
}

/// Its estimate is the distance on an open board, but for a few squares beside the target.
pub fn astar(board: &FlatBoard, from: Square, to: Square) -> Option<u32> {
    let (target, stride) = (node(board, to), board.stride() as u32);
    let (file, rank) = (target % stride, target / stride);
    let estimate = |&at: &u32| {
        let (files, ranks) = ((at % stride).abs_diff(file), (at / stride).abs_diff(rank));
        let moves = files.max(ranks).div_ceil(2).max((files + ranks).div_ceil(3));
        moves + (moves + files + ranks) % 2
    };
    let moves = |&at: &u32| moves(board, at).map(|next| (next, 1));
    let found = crate_search::astar(&node(board, from), moves, estimate, |&at| at == target);
    found.map(|(_, moves)| moves)
}

/// `costs` has the cost of landing on each node.
pub fn dijkstra(board: &FlatBoard, costs: &[u8], from: Square, to: Square) -> Option<u32> {
    let target = node(board, to);
    let moves = |&at: &u32| moves(board, at).map(|next| (next, u32::from(costs[next as usize])));
    crate_search::dijkstra(&node(board, from), moves, |&at| at == target).map(|(_, cost)| cost)
}
