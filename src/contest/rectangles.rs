//! A map's blocked squares as a `blocked` list, so that a link can carry them.

use crate::board::{Blocked, Board};

/// The list, or `None` if it would have more items than a list may.
pub fn blocked_list(board: &Board) -> Option<String> {
    if board.walls().is_none() {
        return Some(String::new());
    }
    Some(Blocked::covering(board.size(), |square| board.is_blocked(square))?.to_string())
}
