//! Any piece on a board of up to 8×8, in the layout of [`super::bitboard`]: a move is one rotation.

use super::bitboard::{FILE_A, bit, free_squares};
use crate::board::{Board, Move, Square};

/// The moves of a piece on one small board.
#[derive(Clone, Debug)]
pub(super) struct Leaps {
    free: u64,
    leaps: Vec<Leap>,
}

#[derive(Clone, Copy, Debug)]
struct Leap {
    rotation: u32,
    /// The squares from which it is legal.
    from: u64,
}

impl Leaps {
    pub(super) fn new(board: &Board) -> Option<Self> {
        let (free, piece) = (free_squares(board)?, board.piece());
        let leap = |&step: &Move| {
            let free_leg = if piece.has_leg() { reaching(free, step.leg()) } else { free };
            Leap { rotation: rotation(step), from: free_leg & reaching(free, step) }
        };
        Some(Self { free, leaps: piece.moves().iter().map(leap).collect() })
    }

    /// The fewest moves, if both squares are free and a path joins them.
    pub(super) fn distance(&self, from: Square, to: Square) -> Option<u32> {
        let (mut layer, target) = (bit(from) & self.free, bit(to));
        let (mut undiscovered, mut depth) = (self.free, 0);
        while layer & target == 0 {
            undiscovered ^= layer;
            let landings = |leap: &Leap| (layer & leap.from).rotate_left(leap.rotation);
            layer = self.leaps.iter().fold(0, |all, leap| all | landings(leap)) & undiscovered;
            depth += 1;
            if layer == 0 {
                return None;
            }
        }
        Some(depth)
    }
}

fn rotation(step: Move) -> u32 {
    (i32::from(step.rank) * 8 + i32::from(step.file)).rem_euclid(64) as u32
}

/// The squares from which `step` lands on one of `squares`, without wrapping round an edge.
fn reaching(squares: u64, step: Move) -> u64 {
    let (files, ranks) = (step.file.unsigned_abs(), step.rank.unsigned_abs());
    if files.max(ranks) >= 8 {
        return 0;
    }
    let row = if step.file < 0 { u8::MAX << files } else { u8::MAX >> files };
    let rows = if step.rank < 0 { u64::MAX << (8 * ranks) } else { u64::MAX >> (8 * ranks) };
    squares.rotate_right(rotation(step)) & (FILE_A * u64::from(row)) & rows
}
