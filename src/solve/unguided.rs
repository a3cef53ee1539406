//! Searches that spread evenly, so that no arrangement of blocked squares can mislead them.

use super::field::Field;
use super::meeting::Meeting;
use super::{downhill, moves_like_a_knight};
use crate::board::{Board, Side, Square};

#[derive(Clone, Debug)]
pub(super) enum Unguided {
    Tiles(Box<Meeting>),
    Squares(Box<Field>),
}

impl Unguided {
    pub(super) fn new(board: &Board) -> Self {
        if moves_like_a_knight(board) {
            Self::Tiles(Box::new(Meeting::new(board)))
        } else {
            Self::Squares(Box::new(Field::new(board, Side::Start)))
        }
    }

    /// The fewest moves, if both squares are free and a path joins them.
    pub(super) fn distance(&mut self, from: Square, to: Square) -> Option<u32> {
        match self {
            Self::Tiles(meeting) => meeting.distance(from, to),
            Self::Squares(field) => field.distance(from, to),
        }
    }

    /// Some shortest path.
    pub(super) fn path(board: &Board, from: Square, to: Square) -> Option<Vec<Square>> {
        if moves_like_a_knight(board) {
            return Meeting::new(board).path(from, to);
        }
        let mut field = Field::new(board, Side::Target);
        field.distance(to, from);
        downhill(board, from, &|square| field.depths.get(square))
    }
}
