//! A board as a grid that reads back as the same board.

use crate::board::{Board, Piece, Square};
use crate::options::Coordinates;

/// The signs that a map is drawn with, so that it can be drawn again for a program that knows
/// no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MapSigns {
    pub(crate) free: char,
    pub(crate) wall: char,
    /// An end with no sign is not marked.
    pub(crate) start: Option<char>,
    pub(crate) target: Option<char>,
}

impl MapSigns {
    pub(crate) const OURS: Self =
        Self { free: '.', wall: '#', start: Some('K'), target: Some('T') };
}

/// A line for each rank, from the top. A square that costs more than 1 has its digit.
pub(crate) fn write_rows(board: &Board, [start, target]: [Square; 2], signs: MapSigns) -> String {
    let sign = |square: Square| match (signs.start, signs.target, board.cost(square)) {
        (Some(sign), ..) if square == start => sign,
        (_, Some(sign), _) if square == target => sign,
        _ if board.is_blocked(square) => signs.wall,
        (.., 1) => signs.free,
        (.., cost) => char::from(b'0' + cost as u8),
    };
    let size = board.size();
    let mut text = String::with_capacity(size.area() + usize::from(size.ranks()));
    for rank in (0..size.ranks()).rev() {
        text.extend((0..size.files()).map(|file| sign(Square::new(file, rank))));
        text.push('\n');
    }
    text
}

/// The board with its ends. Where a mark would hide a cost or the other end, a line under the grid
/// gives that end's row and column.
pub(crate) fn write(board: &Board, start: Square, target: Option<Square>) -> String {
    let can_mark = |end: Square| board.cost(end) == 1;
    let start_sign = if *board.piece() == Piece::default() { 'K' } else { 'S' };
    let signs = MapSigns {
        start: can_mark(start).then_some(start_sign),
        target: target.filter(|&target| can_mark(target) && target != start).map(|_| 'T'),
        ..MapSigns::OURS
    };
    let mut text = write_rows(board, [start, target.unwrap_or(start)], signs);
    for (name, end, sign) in [("start", Some(start), signs.start), ("target", target, signs.target)]
    {
        if let (Some(end), None) = (end, sign) {
            text.extend([name, " = ", &Coordinates::Rc0.write_square(end, board.size()), "\n"]);
        }
    }
    text
}
