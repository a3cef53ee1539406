//! Dijkstra's algorithm, for a board with costs.
//!
//! A cost is paid on landing, so every way into a square adds the same, and the first to reach it
//! is a cheapest. No square waits at more than 9 above the cost in hand, so a ring of ten lists
//! serves as the priority queue.

use super::depths::Depths;
use super::is_free;
use crate::board::{Board, Side, Square};

const LISTS: usize = 10;

/// The least cost from one square to the others, found a slice at a time.
#[derive(Clone, Debug)]
pub(super) struct Cheapest {
    board: Board,
    side: Side,
    pub(super) costs: Depths,
    /// The squares that wait, by the last digit of their cost.
    lists: [Vec<Square>; LISTS],
    cost: u32,
}

impl Cheapest {
    /// It reaches nothing unless `from` is free. The target's side walks the moves backwards.
    pub(super) fn new(board: &Board, from: Square, side: Side) -> Self {
        let costs = Depths::new(board.size());
        let mut search =
            Self { board: board.clone(), side, costs, lists: Default::default(), cost: 0 };
        if is_free(board, from) {
            search.costs.discover(from, 0);
            search.lists[0].push(from);
        }
        search
    }

    /// Visits up to `budget` squares, and says whether none is left.
    pub(super) fn advance(&mut self, budget: u32) -> bool {
        for _ in 0..budget {
            let Some(square) = self.take() else { return true };
            for next in self.board.neighbours(square, self.side) {
                if self.costs.get(next).is_none() {
                    let cost = self.cost + self.board.cost(next);
                    self.costs.discover(next, cost);
                    self.lists[cost as usize % LISTS].push(next);
                }
            }
        }
        self.lists.iter().all(Vec::is_empty)
    }

    fn take(&mut self) -> Option<Square> {
        self.cost = (self.cost..=self.costs.farthest)
            .find(|&cost| !self.lists[cost as usize % LISTS].is_empty())?;
        self.lists[self.cost as usize % LISTS].pop()
    }

    /// Some cheapest path to `target`.
    pub(super) fn path(mut self, target: Square) -> Option<Vec<Square>> {
        while self.costs.get(target).is_none() && !self.advance(8) {}
        let (mut path, mut square, mut cost) = (vec![target], target, self.costs.get(target)?);
        while cost > 0 {
            cost -= self.board.cost(square);
            let mut before = self.board.neighbours(square, Side::Target);
            square = before.find(|&from| self.costs.get(from) == Some(cost))?;
            path.push(square);
        }
        path.reverse();
        Some(path)
    }
}
