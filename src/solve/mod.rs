//! Answers without animation.

use std::collections::VecDeque;

use crate::board::{Outcome, Problem, Square, Status};

/// Some shortest path, or `Unreachable`.
pub fn solve(problem: &Problem) -> Outcome {
    let board = problem.board();
    let index = |square: Square| {
        usize::from(square.rank) * usize::from(board.size().files()) + usize::from(square.file)
    };
    let mut parents = vec![None; board.size().area()];
    parents[index(problem.start())] = Some(problem.start());
    let mut queue = VecDeque::from([problem.start()]);
    while let Some(square) = queue.pop_front() {
        if square == problem.target() {
            let back =
                |&square: &Square| parents[index(square)].filter(|_| square != problem.start());
            let mut path: Vec<_> = std::iter::successors(Some(square), back).collect();
            path.reverse();
            return Outcome::found(path);
        }
        for next in board.destinations(square) {
            if parents[index(next)].is_none() {
                parents[index(next)] = Some(square);
                queue.push_back(next);
            }
        }
    }
    Outcome::without_path(Status::Unreachable)
}
