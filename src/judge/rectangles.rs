//! A map's blocked squares as a `blocked` list, so that a link can carry them.

use crate::board::{Board, MOST_ITEMS, Square};

/// The list, or `None` if it would have more items than a list may.
///
/// Each run of blocked squares along a rank is one item, which grows upwards for as long as the
/// ranks above have the same run.
pub fn blocked_list(board: &Board) -> Option<String> {
    if board.walls().is_none() {
        return Some(String::new());
    }
    let mut rectangles: Vec<[Square; 2]> = Vec::new();
    // For each file, the latest rectangle whose left edge is there.
    let mut latest = vec![usize::MAX; board.size().files().into()];
    for rank in 0..board.size().ranks() {
        let is_blocked = |file| board.is_blocked(Square::new(file, rank));
        let mut files = 0..board.size().files();
        while let Some(left) = files.find(|&file| is_blocked(file)) {
            let right = files.find(|&file| !is_blocked(file)).unwrap_or(files.end) - 1;
            let corner = Square::new(right, rank);
            match rectangles.get_mut(latest[usize::from(left)]) {
                Some([_, high]) if high.file == right && high.rank + 1 == rank => *high = corner,
                _ => {
                    latest[usize::from(left)] = rectangles.len();
                    rectangles.push([Square::new(left, rank), corner]);
                }
            }
        }
        if rectangles.len() > MOST_ITEMS {
            return None;
        }
    }
    let item = |&[low, high]: &[Square; 2]| {
        if low == high { low.to_string() } else { format!("{low}-{high}") }
    };
    Some(rectangles.iter().map(item).collect::<Vec<_>>().join(" "))
}
