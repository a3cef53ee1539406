//! The boards and the squares that every contender is given.

use knight_moves::{Board, Problem, Size, Square};

use crate::report::Filter;

pub const SIDES: [u16; 4] = [8, 300, 1000, 4096];

pub struct Workload {
    pub name: String,
    pub board: Board,
}

impl Workload {
    /// A square board with about `percent` of its squares blocked.
    pub fn new(piece: &str, side: u16, percent: u8) -> Self {
        let blocked = if percent == 0 { String::new() } else { format!("random:{percent}:7") };
        Self::with_blocked(Self::name(side, percent), piece, side, &blocked)
    }

    /// Chance never blocks a1 or the far corner.
    pub fn with_blocked(name: String, piece: &str, side: u16, blocked: &str) -> Self {
        let size = Size::new(side.into(), side.into()).unwrap();
        let corners = [Square::default(), size.far_corner()];
        let board = Board::new(size, piece.parse().unwrap(), &blocked.parse().unwrap(), &corners);
        Self { name, board: board.unwrap() }
    }

    fn name(side: u16, percent: u8) -> String {
        match percent {
            0 => format!("{side}×{side}, open"),
            _ => format!("{side}×{side}, {percent}% blocked"),
        }
    }

    /// The knight on an open and on a blocked board of each side.
    pub fn knights(sides: &[u16], filter: &Filter) -> impl Iterator<Item = Self> {
        let boards = sides.iter().flat_map(|&side| [(side, 0), (side, 20)]);
        boards
            .filter(|&(side, percent)| filter.allows(&Self::name(side, percent)))
            .map(|(side, percent)| Self::new("knight", side, percent))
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

    pub fn random_pairs(&self) -> impl Iterator<Item = (Square, Square)> {
        let mut squares = self.random_squares();
        std::iter::from_fn(move || squares.next().zip(squares.next()))
    }
}
