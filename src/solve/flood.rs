//! Breadth-first search one square at a time, for any piece.

use super::depths::Depths;
use super::is_clear;
use crate::board::{Board, Side, Square};

/// The queue of a search whose marks are a [`Depths`].
#[derive(Clone, Debug, Default)]
pub(super) struct Flood {
    side: Side,
    /// What is left of the layer at `depth`.
    layer: Vec<Square>,
    next_layer: Vec<Square>,
    depth: u32,
}

impl Flood {
    pub(super) fn new(side: Side) -> Self {
        Self { side, ..Self::default() }
    }

    /// Forgets the last search and starts one from `root`.
    pub(super) fn begin(&mut self, root: Square) {
        self.layer.clear();
        self.next_layer.clear();
        self.layer.push(root);
        self.depth = 0;
    }

    /// Visits up to `budget` squares, and says whether none is left.
    pub(super) fn advance(&mut self, board: &Board, depths: &mut Depths, budget: u32) -> bool {
        for _ in 0..budget {
            let Some(square) = self.layer.pop() else { break };
            for &step in board.piece().moves_for(self.side) {
                let next = square.plus(step);
                // Most moves reach a square that is discovered already, so that test comes first.
                if board.size().contains(next)
                    && depths.mark(next) == 0
                    && is_clear(board, self.side, square, step)
                {
                    depths.discover(next, self.depth + 1);
                    self.next_layer.push(next);
                }
            }
            if self.layer.is_empty() {
                std::mem::swap(&mut self.layer, &mut self.next_layer);
                self.depth += 1;
            }
        }
        self.layer.is_empty()
    }
}
