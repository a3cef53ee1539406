//! Bidirectional search for the knight: two waves that grow until they meet.

use super::formula::{apart, lower_bound};
use super::tiles;
use super::wave::Wave;
use super::{descend, is_free};
use crate::board::{Board, Square};

#[derive(Clone, Debug)]
pub(super) struct Meeting {
    board: Board,
    /// From the start, and from the target.
    waves: [Wave; 2],
    /// Empty unless a path is wanted; then the visited squares whose depth has bit 1 set.
    ///
    /// A square's neighbours are one layer before it or one after, and that bit tells which.
    stripes: Vec<u64>,
}

impl Meeting {
    pub(super) fn new(board: &Board) -> Self {
        let waves = [Wave::new(board), Wave::new(board)];
        Self { board: board.clone(), waves, stripes: Vec::new() }
    }

    /// The fewest moves, if both squares are free and a path joins them.
    pub(super) fn distance(&mut self, from: Square, to: Square) -> Option<u32> {
        self.meet(from, to).map(|_| self.waves[0].depth + self.waves[1].depth)
    }

    /// Some shortest path.
    pub(super) fn path(mut self, from: Square, to: Square) -> Option<Vec<Square>> {
        self.stripes = vec![0; self.waves[0].tiling.words()];
        let mut path = vec![self.meet(from, to)?];
        for wave in &self.waves {
            path.reverse();
            descend(&self.board, &mut path, wave.depth, &|square, depth| {
                let stripe = self.stripes[wave.tiling.word(square)] >> tiles::bit(square) & 1;
                wave.has_visited(square) && stripe == u64::from(depth >> 1 & 1)
            });
        }
        Some(path)
    }

    /// Grows the smaller side until some square is in both frontiers, and returns that square.
    fn meet(&mut self, from: Square, to: Square) -> Option<Square> {
        if !(is_free(&self.board, from) && is_free(&self.board, to)) {
            return None;
        }
        let [mut smaller, mut larger] = self.waves.each_mut();
        smaller.begin(from);
        larger.begin(to);
        let (files, ranks) = apart(from, to);
        let mut soonest = lower_bound(files, ranks);
        loop {
            if smaller.length > larger.length {
                std::mem::swap(&mut smaller, &mut larger);
            }
            if smaller.length == 0 {
                return None;
            }
            if smaller.depth + larger.depth == soonest {
                for &word in smaller.layer() {
                    let shared = smaller.frontier(word) & larger.frontier(word);
                    if shared != 0 {
                        return Some(smaller.tiling.square(word as usize, shared.trailing_zeros()));
                    }
                }
                // After one more layer the frontiers differ in colour.
                soonest += 2;
            }
            if !self.stripes.is_empty() && smaller.depth & 2 != 0 {
                for &word in smaller.layer() {
                    self.stripes[word as usize] |= smaller.frontier(word);
                }
            }
            smaller.grow(&self.board);
        }
    }
}
