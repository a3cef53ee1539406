//! Squares one by one, for a board whose squares are large enough to mark.

use serde::Serialize;
use tsify::Tsify;

use super::{Look, Region, Subject};
use crate::board::Square;
use crate::wasm::squares::{PackedSquare, pack};

/// How one square looks.
#[derive(Serialize, Tsify)]
pub struct Cell {
    square: PackedSquare,
    #[tsify(type = "Look")]
    pub(crate) look: u32,
    /// Below 0 where a task keeps it back, or a recording has none.
    pub(crate) depth: i32,
    /// An estimate of the moves left, or how often the square was queued or entered.
    note: u32,
    /// What landing on it costs, if that is more than 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "number | undefined")]
    pub(crate) cost: Option<u32>,
    /// The true cost from it to the target, if its estimate counts for more than that.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "number | undefined")]
    truth: Option<u32>,
}

impl Cell {
    /// The cell of a square that is on the board.
    pub(crate) fn of(subject: &dyn Subject, square: Square) -> Self {
        let mut row = [square.file.into()];
        subject.read(square.rank, &mut row);
        Self::new(subject, square, row[0])
    }

    /// `read` is what [`Subject::read`] gives for the square.
    fn new(subject: &dyn Subject, square: Square, read: u32) -> Self {
        let is_blocked = subject.board().is_blocked(square);
        let (look, depth) = Look::split(if is_blocked { Look::Blocked.at(0) } else { read });
        let is_reached = look > Look::Blocked as u32;
        let truth = if is_reached { subject.truth_below_estimate(square) } else { None };
        let note = if is_reached { subject.note(square) } else { 0 };
        let cost = Some(subject.board().cost(square)).filter(|&cost| cost > 1 && !is_blocked);
        Self { square: pack(square), look, depth: depth as i32, note, cost, truth }
    }
}

/// Look, depth, note, cost and truth for each square of the region, row by row from the top.
/// Only the target has a true cost of 0, and its estimate is 0 too, so 0 stands for none.
pub(crate) fn cells(subject: &dyn Subject, region: Region) -> Vec<u32> {
    if !region.fits(subject.board().size()) {
        return Vec::new();
    }
    let mut numbers = Vec::new();
    for rank in region.ranks() {
        let mut row: Vec<u32> = region.files().collect();
        subject.read(rank, &mut row);
        for (file, read) in region.files().zip(row) {
            let Cell { look, depth, note, cost, truth, .. } =
                Cell::new(subject, Square::new(file as u16, rank), read);
            numbers.extend([look, depth as u32, note, cost.unwrap_or(0), truth.unwrap_or(0)]);
        }
    }
    numbers
}
