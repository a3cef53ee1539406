//! The boards and the squares that every contender is given.

use knight_moves::{Board, Piece, Problem, Size, Square};

pub struct Workload {
    pub name: String,
    pub board: Board,
}

impl Workload {
    pub fn new(side: u16, is_blocked: bool) -> Self {
        let size = Size::new(side.into(), side.into()).unwrap();
        let (label, list) = if is_blocked { ("20% blocked", "random:20:7") } else { ("open", "") };
        let corners = [Square::default(), size.far_corner()];
        let board = Board::new(size, Piece::default(), &list.parse().unwrap(), &corners).unwrap();
        Self { name: format!("{side}×{side}, {label}"), board }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let both = |side| [false, true].map(|is_blocked| Self::new(side, is_blocked));
        [8, 300, 1000, 4096].into_iter().flat_map(both)
    }

    pub fn side(&self) -> u16 {
        self.board.size().files()
    }

    pub fn corner_to_corner(&self) -> Problem {
        Problem::new(self.board.clone(), Square::default(), self.board.size().far_corner()).unwrap()
    }

    /// Free squares drawn evenly from the board, the same on every run.
    pub fn random_squares(&self) -> impl Iterator<Item = Square> {
        let mut state = 439_u64;
        let mut coordinate = move || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            ((state >> 33) % u64::from(self.side())) as u16
        };
        std::iter::repeat_with(move || Square::new(coordinate(), coordinate()))
            .filter(|&square| !self.board.is_blocked(square))
    }
}
