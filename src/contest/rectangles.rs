//! A map's blocked squares as a `blocked` list, so that a link can carry them.

use crate::board::Board;

/// The list, or `None` if the board has over a million squares and its walls are too intricate.
pub fn blocked_list(board: &Board) -> Option<String> {
    Some(board.blocked_list().ok()?.to_string())
}
