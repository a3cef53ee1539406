//! Breadth-first search over a flat array, for any piece.

use crate::board::{Board, Side, Square};

/// The distance of each square from one root, found a few squares at a time.
#[derive(Clone, Debug)]
pub(super) struct Flood {
    board: Board,
    side: Side,
    /// Rank by rank, each square's depth plus 1, or 0 until it is discovered.
    marks: Vec<u32>,
    layer: Vec<Square>,
    next_layer: Vec<Square>,
    depth: u32,
    pub(super) farthest: u32,
    pub(super) reached: u32,
}

impl Flood {
    pub(super) fn new(board: &Board, side: Side) -> Self {
        Self {
            board: board.clone(),
            side,
            marks: vec![0; board.size().area()],
            layer: Vec::new(),
            next_layer: Vec::new(),
            depth: 0,
            farthest: 0,
            reached: 0,
        }
    }

    pub(super) fn begin(&mut self, root: Square) {
        if self.reached > 0 {
            self.marks.fill(0);
        }
        self.layer.clear();
        self.next_layer.clear();
        (self.depth, self.farthest, self.reached) = (0, 0, 1);
        *self.mark_mut(root) = 1;
        self.layer.push(root);
    }

    pub(super) fn advance(&mut self, budget: u32) -> bool {
        let files = usize::from(self.board.size().files());
        for _ in 0..budget {
            if self.layer.is_empty() {
                std::mem::swap(&mut self.layer, &mut self.next_layer);
                self.depth += 1;
            }
            let Some(square) = self.layer.pop() else { return true };
            for next in self.board.neighbours(square, self.side) {
                let mark = &mut self.marks[usize::from(next.rank) * files + usize::from(next.file)];
                if *mark == 0 {
                    *mark = self.depth + 2;
                    self.farthest = self.depth + 1;
                    self.reached += 1;
                    self.next_layer.push(next);
                }
            }
        }
        self.layer.is_empty() && self.next_layer.is_empty()
    }

    pub(super) fn get(&self, square: Square) -> Option<u32> {
        self.board.size().contains(square).then(|| self.marks[self.index(square)])?.checked_sub(1)
    }

    pub(super) fn mark_mut(&mut self, square: Square) -> &mut u32 {
        let index = self.index(square);
        &mut self.marks[index]
    }

    fn index(&self, square: Square) -> usize {
        usize::from(square.rank) * usize::from(self.board.size().files()) + usize::from(square.file)
    }
}
