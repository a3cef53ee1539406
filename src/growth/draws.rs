//! Pairs from anywhere on a board. Boards of different sizes get theirs in the same places, to
//! scale, so that a line over sizes shows the size and not the luck of the draw.

use super::Pairs;
use super::sample::{Column, Pair};
use crate::board::scatter::hash;
use crate::board::{Board, Size, Square};
use crate::solve::Solver;

/// Where few pairs have a way, a sample stays short rather than be sought for ever.
const MOST_DRAWS_PER_PAIR: usize = 200;
/// A prime above any count of pairs, so its multiples meet every pair once, out of order.
const STRIDE: u64 = 2_654_435_761;

#[derive(Debug)]
pub(super) struct Draws {
    pairs: Pairs,
    /// One for each board. Its `x` is the board's side.
    columns: Vec<Column>,
    /// The column that is being filled, the draws made for it, and the solver for its board.
    filling: usize,
    drawn: usize,
    solver: Option<Solver>,
}

impl Draws {
    pub(super) fn new(boards: Vec<Board>, pairs: Pairs) -> Self {
        let empty = |board: Board| Column { x: board.size().files().into(), board, pairs: vec![] };
        let columns = boards.into_iter().map(empty).collect();
        Self { pairs, columns, filling: 0, drawn: 0, solver: None }
    }

    /// Works for about as long as `budget` events take. Gives the columns once it has them all.
    pub(super) fn advance(&mut self, budget: u32) -> Option<Vec<Column>> {
        let mut spent = 0;
        while let Some(Column { board, pairs, .. }) = self.columns.get_mut(self.filling) {
            if spent >= budget as usize {
                return None;
            }
            let is_full = pairs.len() >= self.pairs.most().min(board.size().area().pow(2));
            let Some(pair) = draw(self.pairs, board.size(), self.drawn).filter(|_| !is_full) else {
                (self.filling, self.drawn, self.solver) = (self.filling + 1, 0, None);
                continue;
            };
            let solver = self.solver.get_or_insert_with(|| Solver::new(board));
            let is_new = self.pairs == Pairs::All || !pairs.contains(&pair);
            if is_new && solver.distance(pair[0], pair[1]).is_some() {
                pairs.push(pair);
            }
            self.drawn += 1;
            // The solver may have to cross the whole board, though far faster than a search does.
            spent += board.size().area().div_ceil(8) + pairs.len() / 64;
        }
        self.columns.retain(|column| !column.pairs.is_empty());
        Some(std::mem::take(&mut self.columns))
    }
}

/// The pair to try at this `turn`, unless all have been tried.
fn draw(pairs: Pairs, size: Size, turn: usize) -> Option<Pair> {
    match pairs {
        Pairs::All => {
            let (files, area) = (usize::from(size.files()), size.area());
            let place = (turn as u64 * STRIDE % area.pow(2) as u64) as usize;
            let square = |place: usize| Square::new((place % files) as u16, (place / files) as u16);
            (turn < area.pow(2)).then(|| [square(place / area), square(place % area)])
        }
        Pairs::UpTo(count) => {
            let square = |end| {
                let bits = hash(end, turn as u32);
                let scaled = |share: u32, length: u16| ((share * u32::from(length)) >> 16) as u16;
                Square::new(scaled(bits >> 16, size.files()), scaled(bits & 0xffff, size.ranks()))
            };
            (turn < usize::from(count) * MOST_DRAWS_PER_PAIR).then(|| [square(0), square(1)])
        }
    }
}
