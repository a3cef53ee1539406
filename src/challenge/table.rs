//! A question as plain data: for Python, which knows no chess, and for the board on the page.

use super::Question;
use crate::board::{Side, Square};
use crate::contest::blocked_list;
use crate::search::{Estimate, Estimator};

/// All that a learner's program can ask about a case.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct MoveTable {
    /// The start's name.
    pub start: String,
    /// The target's name.
    pub target: String,
    /// The rows from the top, in `.` and `#`.
    pub grid: Vec<String>,
    /// The free squares.
    pub squares: Vec<MoveRow>,
}

/// One square. Its lists are names with spaces between, in the piece's order.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[allow(missing_docs, reason = "`Board` in harness.py explains them")]
pub struct MoveRow {
    pub name: String,
    pub file: u16,
    pub rank: u16,
    pub moves: String,
    pub into: String,
    pub cost: u32,
    pub estimate: u32,
}

/// The options that put a case on the board.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[allow(missing_docs, reason = "they are the options of these names")]
pub struct Staging {
    pub size: String,
    pub piece: String,
    pub blocked: String,
    pub costs: String,
    pub from: String,
    pub to: String,
}

impl Question {
    /// What the learner's `board` answers from.
    pub fn table(&self) -> MoveTable {
        let board = self.problem.board();
        let estimator = Estimator::new(&self.problem, Estimate::Moves);
        let names = |square, side| {
            let names: Vec<_> =
                board.neighbours(square, side).map(|next| self.name(next)).collect();
            names.join(" ")
        };
        let row = |square: Square| MoveRow {
            name: self.name(square),
            file: square.file,
            rank: square.rank,
            moves: names(square, Side::Start),
            into: names(square, Side::Target),
            cost: board.cost(square),
            estimate: estimator.moves_left(square),
        };
        let sign = |file, rank| if board.is_blocked(Square::new(file, rank)) { '#' } else { '.' };
        let signs = |rank| (0..board.size().files()).map(|file| sign(file, rank)).collect();
        MoveTable {
            grid: (0..board.size().ranks()).rev().map(signs).collect(),
            start: self.name(self.problem.start()),
            target: self.name(self.problem.target()),
            squares: self.free_squares().map(row).collect(),
        }
    }

    /// The options that show it.
    pub fn staging(&self) -> Staging {
        let board = self.problem.board();
        let dear = self.free_squares().filter(|&square| board.cost(square) > 1);
        let costs: Vec<_> = dear.map(|square| format!("{square}={}", board.cost(square))).collect();
        Staging {
            size: board.size().to_string(),
            piece: self.coordinates.write_piece(board.piece()),
            blocked: blocked_list(board).unwrap_or_default(),
            costs: costs.join(" "),
            from: self.problem.start().to_string(),
            to: self.problem.target().to_string(),
        }
    }

    pub(super) fn free_squares(&self) -> impl Iterator<Item = Square> {
        let board = self.problem.board();
        let (files, ranks) = (board.size().files(), board.size().ranks());
        (0..ranks)
            .flat_map(move |rank| (0..files).map(move |file| Square::new(file, rank)))
            .filter(|&square| !board.is_blocked(square))
    }
}
