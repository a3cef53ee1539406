use super::depths::Depths;
use super::flood::Flood;
use super::wave::Wave;
use super::{is_free, moves_like_a_knight};
use crate::board::{Board, Side, Square};

/// A search from one root that records every depth, and can pause.
#[derive(Clone, Debug)]
pub(super) struct Field {
    board: Board,
    pub(super) depths: Depths,
    queue: Queue,
}

#[derive(Clone, Debug)]
enum Queue {
    Tiles(Wave),
    Squares(Flood),
}

impl Field {
    /// The target's side measures distances to its root, not from it.
    pub(super) fn new(board: &Board, side: Side) -> Self {
        let queue = if moves_like_a_knight(board) {
            Queue::Tiles(Wave::new(board))
        } else {
            Queue::Squares(Flood::new(side))
        };
        Self { board: board.clone(), depths: Depths::new(board.size()), queue }
    }

    /// Forgets the last search and starts one from `root`. Does nothing unless `root` is free.
    pub(super) fn begin(&mut self, root: Square) {
        if !is_free(&self.board, root) {
            return;
        }
        self.depths.clear();
        self.depths.discover(root, 0);
        match &mut self.queue {
            Queue::Tiles(wave) => wave.begin(root),
            Queue::Squares(flood) => flood.begin(root),
        }
    }

    /// Does about `budget` squares of work, and says whether the search has ended.
    pub(super) fn advance(&mut self, budget: u32) -> bool {
        let wave = match &mut self.queue {
            Queue::Tiles(wave) => wave,
            Queue::Squares(flood) => return flood.advance(&self.board, &mut self.depths, budget),
        };
        let enough = self.depths.reached.saturating_add(budget);
        while wave.length > 0 && self.depths.reached < enough {
            wave.grow(&self.board);
            for &word in wave.layer() {
                self.depths.discover_all(word, wave.frontier(word), wave.depth);
            }
        }
        wave.length == 0
    }

    /// The fewest moves, if both squares are free and a path joins them.
    pub(super) fn distance(&mut self, root: Square, square: Square) -> Option<u32> {
        if !(is_free(&self.board, root) && is_free(&self.board, square)) {
            return None;
        }
        self.begin(root);
        while self.depths.get(square).is_none() && !self.advance(8) {}
        self.depths.get(square)
    }
}
