//! Squares as few rectangles, so that a link can carry a whole map.

use super::lists::MOST_ITEMS;
use crate::board::{Blocked, Costs, Item, Patch, Rectangle, Size, Square};

impl Blocked {
    /// The list that blocks just these squares, unless it would have more items than a list may.
    pub(crate) fn covering(size: Size, is_blocked: impl Fn(Square) -> bool) -> Option<Self> {
        let item = |Patch { area, value }| Item::Rectangle { area, blocks: value };
        Some(Self { items: patches(size, is_blocked, false)?.into_iter().map(item).collect() })
    }
}

impl Costs {
    /// The list that gives each square its `cost`, unless it would have more items than a list may.
    pub(super) fn covering(size: Size, cost: impl Fn(Square) -> u8) -> Option<Self> {
        Some(Self { patches: patches(size, cost, 1)? })
    }
}

/// Each run of equal values along a rank is one patch, which grows upwards for as long as the
/// ranks above have the same run. Squares whose value is `bare` get none.
fn patches<T: Copy + Eq>(
    size: Size,
    value: impl Fn(Square) -> T,
    bare: T,
) -> Option<Vec<Patch<T>>> {
    let mut patches: Vec<Patch<T>> = Vec::new();
    // For each file, the latest patch whose left edge is there.
    let mut latest: Vec<Option<usize>> = vec![None; size.files().into()];
    for rank in 0..size.ranks() {
        let row: Vec<_> = (0..size.files())
            .map(|file| (Square::new(file, rank), value(Square::new(file, rank))))
            .collect();
        for run in row.chunk_by(|one, other| one.1 == other.1).filter(|run| run[0].1 != bare) {
            let ((low, value), (high, _)) = (run[0], run[run.len() - 1]);
            let latest = &mut latest[usize::from(low.file)];
            match latest.map(|place| &mut patches[place]) {
                Some(Patch { area, value: below })
                    if *below == value
                        && area.high.file == high.file
                        && area.high.rank + 1 == rank =>
                {
                    area.high = high;
                }
                _ => {
                    *latest = Some(patches.len());
                    patches.push(Patch { area: Rectangle { low, high }, value });
                }
            }
        }
        if patches.len() > MOST_ITEMS {
            return None;
        }
    }
    Some(patches)
}
