//! The one generator of test cases: boards from small to large, and telling pairs on each.

use super::dice::Dice;
use crate::board::{Board, Piece, Problem, Size, Square, Walls};
use crate::contest::Pair;

const PAIRS_ON_A_BOARD: usize = 5;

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
    boards: usize,
    pairs: usize,
}

/// `count` problems for `piece`, from small boards to 26×26, most of them with walls.
///
/// They include the start as the target, neighbours, corners, no way through, thin boards, and
/// starts, targets and whole problems that come back.
pub fn walled_problems(piece: &Piece, count: usize, seed: u32) -> Vec<Problem> {
    let mut generator = Generator::new(seed);
    let boards = count.div_ceil(PAIRS_ON_A_BOARD);
    let mut problems = Vec::new();
    for place in 1..=boards {
        let (files, ranks) = SIZES[(place * SIZES.len() - 1) / boards];
        let board = generator.board(Size::new(files, ranks).unwrap_or_default(), piece);
        let pairs = generator.pairs(&board, PAIRS_ON_A_BOARD.min(count - problems.len()));
        let problem = |[start, target]: Pair| Problem::new(board.clone(), start, target).ok();
        problems.extend(pairs.into_iter().filter_map(problem));
    }
    problems
}

/// The free squares, file by file.
pub(super) fn free_squares(board: &Board) -> Vec<Square> {
    let (files, ranks) = (board.size().files(), board.size().ranks());
    let squares = (0..files).flat_map(|file| (0..ranks).map(move |rank| Square::new(file, rank)));
    squares.filter(|&square| !board.is_blocked(square)).collect()
}

impl Generator {
    pub(super) fn new(seed: u32) -> Self {
        Self { dice: Dice::new(seed), boards: 0, pairs: 0 }
    }

    /// A board with walls at random, but for a1 and the far corner.
    pub(super) fn board(&mut self, size: Size, piece: &Piece) -> Board {
        let percent = PERCENTS_BLOCKED[self.boards % PERCENTS_BLOCKED.len()];
        self.boards += 1;
        let corners = [Square::default(), size.far_corner()];
        let seed = self.dice.roll();
        let mut walls = Walls::none(size);
        walls.block_where(|square| {
            let key = u32::from(square.rank) << 16 | u32::from(square.file);
            !corners.contains(&square) && Dice::new(seed ^ key).roll() % 100 < percent
        });
        Board::with_walls(piece.clone(), walls)
    }

    /// `count` pairs of free squares, if there is one. The first crosses the whole board.
    pub(super) fn pairs(&mut self, board: &Board, count: usize) -> Vec<Pair> {
        let free = free_squares(board);
        let (Some(&first), Some(&last)) = (free.first(), free.last()) else { return Vec::new() };
        let mut pairs = vec![[first, last]];
        while pairs.len() < count {
            let anywhere = [(); 2].map(|()| *self.dice.pick(&free).unwrap_or(&first));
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
