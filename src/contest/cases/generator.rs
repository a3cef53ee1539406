//! Cases by chance: boards from tiny to large, and telling pairs on each.

use rustc_hash::FxHashSet;

use super::dice::Dice;
use super::pool::{Ground, Pool};
use crate::board::scatter::{Scatter, hash};
use crate::board::{Board, Piece, Problem, Rectangle, Size, Square, Walls};
use crate::contest::Pair;

const PAIRS_ON_A_BOARD: usize = 5;
/// A board of more squares is long work for a search that scans lists, so it has two pairs.
const LARGE: usize = 200;

/// Files and ranks, by area. Some are thin, and few are large.
#[rustfmt::skip]
const SIZES: [(u64, u64); 40] = [
    (3, 2), (1, 7), (8, 1), (3, 3), (3, 4), (4, 3), (4, 4), (4, 4), (2, 9), (5, 4),
    (4, 5), (12, 2), (5, 5), (5, 5), (1, 26), (4, 7), (6, 5), (5, 6), (11, 3), (6, 6),
    (6, 6), (5, 8), (7, 6), (7, 7), (26, 2), (6, 9), (3, 20), (8, 8), (8, 8), (8, 8),
    (10, 7), (9, 9), (9, 10), (10, 10), (11, 11), (14, 9), (12, 16), (20, 13), (20, 20), (26, 26),
];

/// How much of each board in turn is blocked.
const PERCENTS_BLOCKED: [u32; 6] = [0, 15, 25, 10, 35, 20];

/// The most that a square of each board in turn costs. Low costs make near ties.
const DEAREST: [u32; 5] = [3, 2, 9, 4, 9];

/// What a pair is meant to try.
#[derive(Clone, Copy)]
enum Kind {
    Anywhere,
    SameSquare,
    OneMove,
    /// A corner and the square diagonally next to it, where a formula goes wrong.
    OutOfACorner,
    EarlierStart,
    EarlierTarget,
    EarlierCase,
}

const KINDS: [Kind; 11] = [
    Kind::Anywhere,
    Kind::SameSquare,
    Kind::OneMove,
    Kind::EarlierStart,
    Kind::Anywhere,
    Kind::OutOfACorner,
    Kind::Anywhere,
    Kind::EarlierCase,
    Kind::Anywhere,
    Kind::EarlierTarget,
    Kind::Anywhere,
];

pub(super) struct Generator {
    dice: Dice,
    has_costs: bool,
    piece: Piece,
    boards: usize,
    pairs: usize,
}

impl Generator {
    pub(super) fn new(seed: u32, has_costs: bool, piece: &Piece) -> Self {
        Self { dice: Dice::new(seed), has_costs, piece: piece.clone(), boards: 0, pairs: 0 }
    }

    /// About `count` problems, from small boards to 26×26, most of them with walls.
    ///
    /// They include the start as the target, neighbours, corners, no way through, thin boards, and
    /// starts, targets and whole problems that come back.
    pub(super) fn growing_problems(&mut self, count: usize) -> Vec<Problem> {
        let boards = count.div_ceil(PAIRS_ON_A_BOARD);
        let mut problems = Vec::new();
        for place in 1..=boards {
            let (files, ranks) = SIZES[(place * SIZES.len() - 1) / boards];
            let board = self.board(Size::new(files, ranks).unwrap_or_default());
            let count = if board.size().area() > LARGE { 2 } else { PAIRS_ON_A_BOARD };
            let problem = |[start, target]: Pair| Problem::new(board.clone(), start, target).ok();
            problems.extend(self.pairs(&board, count).into_iter().filter_map(problem));
        }
        problems
    }

    /// Problems without end, with the target far from the start. Each has a board of its own, with
    /// sides `room` more than the piece needs to have a choice of ways.
    pub(super) fn far_problems(mut self, room: u32) -> impl Iterator<Item = Problem> {
        let least = (u32::from(self.piece.reach()) + 1 + room).min(22);
        std::iter::repeat_with(move || {
            let mut sides = [least + 1, least].map(|side| u64::from(side + self.dice.roll() % 4));
            self.dice.shuffle(&mut sides);
            let board = self.board(Size::new(sides[0], sides[1]).ok()?);
            let start = Pool::new(&board, Ground::Free).draw(&mut self.dice)?;
            let reached = nearest_first(&board, start);
            let target = match reached[..] {
                [_] => board.size().far_corner(),
                _ => *self.dice.pick(&reached[reached.len() * 2 / 3..])?,
            };
            Problem::new(board, start, target).ok().filter(|_| start != target)
        })
        .flatten()
    }

    /// A board with walls at random, but for a1 and the far corner.
    pub(super) fn board(&mut self, size: Size) -> Board {
        let percent = PERCENTS_BLOCKED[self.boards % PERCENTS_BLOCKED.len()];
        let percent = if self.has_costs { percent / 2 } else { percent };
        let dearest = DEAREST[self.boards % DEAREST.len()];
        self.boards += 1;
        let seed = self.dice.roll();
        let roll = |at: Square| hash(seed, u32::from(at.rank) << 16 | u32::from(at.file));
        let mut walls = Walls::none(size);
        walls.block_words(&|first| Scatter { percent, seed }.word(first));
        for corner in [Square::default(), size.far_corner()] {
            walls.fill(Rectangle::of(corner), false);
        }
        let board = Board::with_walls(self.piece.clone(), walls);
        // Most squares cost 1, so that estimates help.
        let cost = |at| if roll(at) / 100 % 5 < 2 { 2 + roll(at) / 500 % (dearest - 1) } else { 1 };
        if self.has_costs { board.clone().with_costs_by(cost).unwrap_or(board) } else { board }
    }

    /// `count` pairs of free squares, if there is one. The first crosses the whole board.
    pub(super) fn pairs(&mut self, board: &Board, count: usize) -> Vec<Pair> {
        let free = Pool::new(board, Ground::Free);
        let Some(across) = free.extremes() else { return Vec::new() };
        let mut pairs = vec![across];
        while pairs.len() < count {
            let anywhere = across.map(|end| free.draw(&mut self.dice).unwrap_or(end));
            pairs.push(self.next_kind(board, anywhere, &pairs).unwrap_or(anywhere));
        }
        pairs.truncate(count);
        pairs
    }

    fn next_kind(&mut self, board: &Board, [one, other]: Pair, earlier: &[Pair]) -> Option<Pair> {
        let kind = KINDS[self.pairs % KINDS.len()];
        self.pairs += 1;
        let &[earlier_start, earlier_target] = self.dice.pick(earlier)?;
        Some(match kind {
            Kind::Anywhere => [one, other],
            Kind::SameSquare => [one, one],
            Kind::OneMove => [one, *self.dice.pick(&board.destinations(one).collect::<Vec<_>>())?],
            Kind::OutOfACorner => {
                let pair = *self.dice.pick(&corner_diagonals(board.size()))?;
                pair.iter().all(|&end| board.check(end).is_ok()).then_some(pair)?
            }
            Kind::EarlierStart => [earlier_start, other],
            Kind::EarlierTarget => [one, earlier_target],
            Kind::EarlierCase => [earlier_start, earlier_target],
        })
    }
}

fn nearest_first(board: &Board, start: Square) -> Vec<Square> {
    let (mut reached, mut seen, mut done) = (vec![start], FxHashSet::from_iter([start]), 0);
    while let Some(&here) = reached.get(done) {
        reached.extend(board.destinations(here).filter(|&there| seen.insert(there)));
        done += 1;
    }
    reached
}

/// Each corner with its diagonal neighbour, both ways round. A board one square wide has none.
pub(crate) fn corner_diagonals(size: Size) -> Vec<Pair> {
    let edges = |last: u16| (last > 0).then(|| [[0, 1], [last, last - 1]]).into_iter().flatten();
    let mut pairs = Vec::new();
    for files in edges(size.files() - 1) {
        for ranks in edges(size.ranks() - 1) {
            let [corner, inner] = [0, 1].map(|at| Square::new(files[at], ranks[at]));
            pairs.extend([[corner, inner], [inner, corner]]);
        }
    }
    pairs
}
