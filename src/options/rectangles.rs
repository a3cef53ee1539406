//! Any walls and costs as short lists, so that a link can carry a whole map.

use super::lists::MOST_ITEMS;
use crate::board::{
    Blocked, Board, CostItem, Costs, Fault, FaultCode, Item, Patch, Pattern, Rectangle, Size,
    Square,
};

/// The most squares that are written as a pattern. More would not fit in a browser's address.
const LARGEST_PATTERN: usize = 1_000_000;

impl Board {
    /// A list that blocks just its walls. Only a board of over a million squares may have none.
    pub(crate) fn blocked_list(&self) -> Result<Blocked, Fault> {
        let (size, Some(walls)) = (self.size(), self.walls()) else {
            return Ok(Blocked::default());
        };
        let item = |Patch { area, value }| Item::Rectangle { area, blocks: value };
        let items = match patches(size, |square| walls.contains(square), false) {
            Some(patches) => patches.into_iter().map(item).collect(),
            None if size.area() > LARGEST_PATTERN => {
                return Err(Fault::past(FaultCode::GridLimit, size.in_full(), MOST_ITEMS));
            }
            None => {
                let bit = |square| walls.contains(square).into();
                vec![Item::Pattern(Pattern::of(Rectangle::all_of(size), bit))]
            }
        };
        Ok(Blocked { items })
    }

    /// A list that gives just its costs.
    pub(crate) fn cost_list(&self) -> Costs {
        if !self.has_costs() {
            return Costs::default();
        }
        let cost = |square| self.cost(square) as u8;
        match patches(self.size(), cost, 1) {
            Some(patches) => Costs { items: patches.into_iter().map(CostItem::Patch).collect() },
            None => Pattern::of(Rectangle::all_of(self.size()), cost).into(),
        }
    }
}

/// Rectangles are easier to read and to edit than a pattern, so they are used while they are few
/// or make the shorter text. They leave the brush room for as many again.
fn most_rectangles(size: Size) -> usize {
    if size.area() > LARGEST_PATTERN {
        return MOST_ITEMS;
    }
    (size.area() / 32).clamp(32, MOST_ITEMS / 2)
}

/// Each run of equal values along a rank is one patch, which grows upwards for as long as the
/// ranks above have the same run. Squares whose value is `bare` get none. `None` if they are too many.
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
        if patches.len() > most_rectangles(size) {
            return None;
        }
    }
    Some(patches)
}
