//! Squares of one kind, drawn by lot without listing them: a board may have 16 million.

use super::dice::Dice;
use crate::board::{Board, Square};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Free,
    Wall,
    Dear,
}

impl Ground {
    pub(super) fn is_at(self, board: &Board, square: Square) -> bool {
        match self {
            Self::Free => !board.is_blocked(square),
            Self::Wall => board.is_blocked(square),
            Self::Dear => !board.is_blocked(square) && board.cost(square) > 1,
        }
    }
}

pub(super) struct Pool {
    board: Board,
    ground: Ground,
    /// Those that have such a square.
    ranks: Vec<u16>,
}

impl Pool {
    pub(super) fn new(board: &Board, ground: Ground) -> Self {
        let mut pool = Self { board: board.clone(), ground, ranks: Vec::new() };
        let has_one = |&rank: &u16| match ground {
            Ground::Free => walls_in(board, rank) < board.size().files().into(),
            Ground::Wall => walls_in(board, rank) > 0,
            Ground::Dear => board.has_costs() && pool.in_rank(rank).next().is_some(),
        };
        pool.ranks = (0..board.size().ranks()).filter(has_one).collect();
        pool
    }

    pub(super) fn is_empty(&self) -> bool {
        self.ranks.is_empty()
    }

    pub(super) fn draw(&self, dice: &mut Dice) -> Option<Square> {
        let rank = *dice.pick(&self.ranks)?;
        dice.pick(&self.in_rank(rank).collect::<Vec<_>>()).copied()
    }

    /// The first from a1, and the last.
    pub(super) fn extremes(&self) -> Option<[Square; 2]> {
        Some([
            self.in_rank(*self.ranks.first()?).next()?,
            self.in_rank(*self.ranks.last()?).last()?,
        ])
    }

    fn in_rank(&self, rank: u16) -> impl Iterator<Item = Square> {
        let squares = (0..self.board.size().files()).map(move |file| Square::new(file, rank));
        squares.filter(|&square| self.ground.is_at(&self.board, square))
    }
}

pub(super) fn count_free(board: &Board) -> u64 {
    let walls: u32 = (0..board.size().ranks()).map(|rank| walls_in(board, rank)).sum();
    board.size().area() as u64 - u64::from(walls)
}

fn walls_in(board: &Board, rank: u16) -> u32 {
    board.walls().map_or(0, |walls| walls.rank(rank).iter().map(|word| word.count_ones()).sum())
}
