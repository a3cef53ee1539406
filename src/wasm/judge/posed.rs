use serde::Serialize;
use tsify::Tsify;

use crate::board::{Board, Square};
use crate::contest::{self, Format, Pair};
use crate::options::Coordinates;

/// What the page needs to name a case, and to put it on the board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub(super) struct Posed {
    format: Format,
    files: u16,
    ranks: u16,
    pub(super) start: Square,
    pub(super) target: Square,
    /// How the input spells squares.
    pub(super) coordinates: Coordinates,
    is_target_blocked: bool,
    /// A map's own, or `None` if no `blocked` list can hold them.
    walls: Option<String>,
    /// A map's own.
    costs: String,
}

impl Posed {
    pub(super) fn new(
        format: Format,
        coordinates: Coordinates,
        board: &Board,
        [start, target]: Pair,
    ) -> Self {
        let (files, ranks) = (board.size().files(), board.size().ranks());
        let is_map = format == Format::Map;
        let walls = if is_map { contest::blocked_list(board) } else { Some(String::new()) };
        let costs = if is_map { board.cost_list().to_string() } else { String::new() };
        let is_target_blocked = board.is_blocked(target);
        Self { format, files, ranks, start, target, coordinates, is_target_blocked, walls, costs }
    }
}
