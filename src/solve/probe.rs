//! A* from one end, with three stacks in place of a heap.
//!
//! A square's total is its depth plus the fewest moves that the [`Outline`] allows from there. A
//! move raises the total by 0, 1 or 2, so only three totals ever wait.

use super::is_clear;
use super::lattice::{Offset, offset};
use super::outline::{Outline, dot};
use super::patches::Patches;
use crate::board::{Board, Side, Square};

/// What a probe has found out so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    Moves(u32),
    Unreachable,
    Unknown,
}

#[derive(Clone, Debug)]
pub(super) struct Probe {
    side: Side,
    goal: Square,
    /// The least depth at which each square has been discovered, plus 1.
    marks: Patches,
    /// The squares, with their depths, whose total is `total`, one more, and two more.
    stacks: [Vec<(Square, u32)>; 3],
    pub(super) total: u32,
    /// Whether all paths have the parity of `total`, so that one more is as bad as two.
    has_parity: bool,
}

impl Probe {
    pub(super) fn new(board: &Board, side: Side) -> Self {
        let (marks, stacks) = (Patches::new(board.size()), Default::default());
        Self { side, goal: Square::default(), marks, stacks, total: 0, has_parity: false }
    }

    /// Forgets the last search and starts one that takes at least `fewest` moves.
    pub(super) fn begin(&mut self, root: Square, goal: Square, fewest: u32, has_parity: bool) {
        (self.goal, self.total, self.has_parity) = (goal, fewest, has_parity);
        self.marks.clear();
        self.stacks.iter_mut().for_each(Vec::clear);
        *self.marks.get_mut(root) = 1;
        self.stacks[0].push((root, 0));
    }

    /// Goes on until it knows the answer, or has discovered about `budget` more squares.
    pub(super) fn advance(&mut self, board: &Board, outline: &Outline, budget: u32) -> Finding {
        let mut discovered = 0;
        while discovered < budget {
            let Some((square, depth)) = self.stacks[0].pop() else {
                if self.stacks.iter().all(Vec::is_empty) {
                    return Finding::Unreachable;
                }
                self.stacks.rotate_left(1);
                self.total += 1;
                continue;
            };
            if square == self.goal {
                return Finding::Moves(depth);
            }
            // Otherwise it has been discovered again since, by a shorter way.
            if self.marks.get(square) == depth + 1 {
                discovered += self.expand(board, outline, square, depth + 1);
            }
        }
        Finding::Unknown
    }

    /// A path from the start to the target, once it has found that they are so many `moves` apart.
    pub(super) fn path(&self, board: &Board, moves: u32) -> Vec<Square> {
        let mut path = vec![self.goal];
        for mark in (1..=moves).rev() {
            let mut earlier = board.neighbours(path[path.len() - 1], self.side.other());
            path.extend(earlier.find(|&square| self.marks.get(square) == mark));
        }
        if self.side == Side::Start {
            path.reverse();
        }
        path
    }

    /// Discovers, at `depth`, the squares one move on. Returns how many there were.
    #[inline]
    fn expand(&mut self, board: &Board, outline: &Outline, from: Square, depth: u32) -> u32 {
        let (side, older) = (self.side, self.stacks[0].len());
        let mut discovered = 0;
        for &step in board.piece().moves_for(side) {
            let next = from.plus(step);
            // Most moves reach a square that is discovered already, so that test comes first.
            if board.size().contains(next)
                && self.marks.get(next).wrapping_sub(1) > depth
                && is_clear(board, side, from, step)
            {
                self.discover(outline, next, depth);
                discovered += 1;
            }
        }
        // Of equally good moves, the one that ends nearest the goal leaves most room for detours.
        let (goal, newer) = (self.goal, &mut self.stacks[0][older..]);
        let gap = |&place: &usize| {
            let left = between(newer[place].0, goal);
            dot(left, left)
        };
        if let Some(nearest) = (0..newer.len()).min_by_key(gap) {
            newer.swap(nearest, newer.len() - 1);
        }
        discovered
    }

    #[inline]
    fn discover(&mut self, outline: &Outline, square: Square, depth: u32) {
        *self.marks.get_mut(square) = depth + 1;
        let (left, moves) = (between(square, self.goal), i64::from(self.total) - i64::from(depth));
        let rise = if outline.allows(left, moves) {
            0
        } else if !self.has_parity && outline.allows(left, moves + 1) {
            1
        } else {
            2
        };
        self.stacks[rise].push((square, depth));
    }
}

#[inline]
pub(super) fn between(from: Square, to: Square) -> Offset {
    offset(from.move_to(to))
}
