//! Pairs by their fewest moves. Pairs drawn at random are seldom very near or very far, so this
//! takes some starts, finds the distance from each to every square, and samples each distance.

use super::Pairs;
use super::plan::MOST_INTERVALS;
use super::sample::{Column, Pair, Reservoir};
use crate::board::{Board, Square};
use crate::solve::Distances;

/// There are starts enough to look at this many pairs: on a board of up to 32×32, all of them.
const PAIRS_TO_LOOK_AT: usize = 1 << 20;
/// The solver finds one square's distance in about the time of this many events.
const EVENTS_PER_SQUARE: u32 = 4;

#[derive(Debug)]
pub(super) struct Census {
    board: Board,
    pairs: Pairs,
    /// Those still to be looked at, the present one last.
    starts: Vec<Square>,
    distances: Option<Distances>,
    /// One for every `stride`th distance, from 0.
    samples: Vec<Reservoir<Pair>>,
    stride: u32,
}

impl Census {
    pub(super) fn new(board: &Board, pairs: Pairs) -> Self {
        let size = board.size();
        let mut starts = Reservoir::new(pairs.most().max(PAIRS_TO_LOOK_AT / size.area()), u32::MAX);
        for square in size.squares().filter(|&square| !board.is_blocked(square)) {
            starts.offer(square);
        }
        let (board, starts) = (board.clone(), starts.items);
        Self { board, pairs, starts, distances: None, samples: Vec::new(), stride: 1 }
    }

    /// Works for about as long as `budget` events take. Gives the columns once it has them all.
    pub(super) fn advance(&mut self, budget: u32) -> Option<Vec<Column>> {
        let mut spent = 0;
        while let Some(&start) = self.starts.last() {
            let mut distances =
                self.distances.take().unwrap_or_else(|| Distances::new(&self.board, start));
            if spent >= budget || !distances.advance(budget.div_ceil(EVENTS_PER_SQUARE)) {
                self.distances = Some(distances);
                return None;
            }
            self.count(start, &distances);
            self.starts.pop();
            spent += self.board.size().area() as u32 * EVENTS_PER_SQUARE;
        }
        let column = |(place, sample): (u32, Reservoir<Pair>)| Column {
            x: place * self.stride,
            board: self.board.clone(),
            pairs: sample.items,
        };
        Some((0..).zip(std::mem::take(&mut self.samples)).map(column).collect())
    }

    fn count(&mut self, start: Square, distances: &Distances) {
        self.make_room(distances.farthest());
        for target in self.board.size().squares() {
            if let Some(moves) = distances.get(target).filter(|moves| moves % self.stride == 0) {
                self.samples[(moves / self.stride) as usize].offer([start, target]);
            }
        }
    }

    fn make_room(&mut self, farthest: u32) {
        while self.pairs != Pairs::All && farthest / self.stride > MOST_INTERVALS {
            self.samples = std::mem::take(&mut self.samples).into_iter().step_by(2).collect();
            self.stride *= 2;
        }
        for place in self.samples.len() as u32..=farthest / self.stride {
            self.samples.push(Reservoir::new(self.pairs.most(), place * self.stride));
        }
    }
}
