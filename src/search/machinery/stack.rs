use std::sync::Arc;

use crate::board::{Board, Hop, Moves, Side, Square};
use crate::search::{Entry, Waiting};

const BLOCK: usize = 512;

/// One call of `enter`: its square, and the moves it has still to try.
#[derive(Clone, Copy, Debug)]
struct Call {
    square: Square,
    moves: Moves,
}

/// The recursion of a depth-first search, written out so that it can pause. It is the current path.
///
/// A path can cover the board, so its older calls lie in blocks that clones share.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Stack {
    older: Vec<Arc<[Call]>>,
    /// Empty only if the whole stack is.
    newer: Vec<Call>,
}

impl Stack {
    pub(in crate::search) fn len(&self) -> usize {
        self.older.len() * BLOCK + self.newer.len()
    }

    pub(in crate::search) fn is_empty(&self) -> bool {
        self.newer.is_empty()
    }

    /// The square at the end of the path.
    #[inline]
    pub(in crate::search) fn top(&self) -> Option<Entry> {
        Some(Entry { square: self.newer.last()?.square, distance: self.len() as u32 - 1 })
    }

    /// The next move from the top square, if it has one left to try.
    #[inline]
    pub(in crate::search) fn next_move(&mut self, board: &Board) -> Option<Hop> {
        self.newer.last_mut()?.moves.next(board)
    }

    #[inline]
    pub(in crate::search) fn push(&mut self, square: Square, moves: Moves) {
        if self.newer.len() == 2 * BLOCK {
            self.older.push(self.newer.drain(..BLOCK).collect());
        }
        self.newer.push(Call { square, moves });
    }

    #[inline]
    pub(in crate::search) fn pop(&mut self) {
        self.newer.pop();
        if self.newer.is_empty()
            && let Some(block) = self.older.pop()
        {
            self.newer.extend_from_slice(&block);
        }
    }

    pub(in crate::search) fn waiting(&self, side: Side, ends: usize) -> Waiting {
        let length = if side == Side::Start { self.len() } else { 0 };
        Waiting::of(length, ends, &|place| {
            let depth = length - 1 - place;
            let call = match self.older.get(depth / BLOCK) {
                Some(block) => block[depth % BLOCK],
                None => self.newer[depth - self.older.len() * BLOCK],
            };
            Entry { square: call.square, distance: depth as u32 }
        })
    }

    /// Its bytes, with each block divided among those who share it.
    pub(in crate::search) fn bytes(&self) -> usize {
        let share = |block| size_of::<[Call; BLOCK]>() / Arc::strong_count(block);
        let older: usize = self.older.iter().map(share).sum();
        older + size_of_val(&self.older[..]) + self.newer.capacity() * size_of::<Call>()
    }
}
