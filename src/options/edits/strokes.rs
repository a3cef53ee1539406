//! What a brush does to the `blocked` and `costs` lists.

use crate::board::{Blocked, CostItem, Costs, Fault, Item, Patch, Rectangle, Size, Square};
use crate::options::lists::check_length;

impl Blocked {
    /// Blocks or clears each rectangle of a brush's `stroke`, with the `pieces` left free.
    ///
    /// What it paints never overlaps, so a board of 10,000 [tiles](Rectangle::tile) cannot run out
    /// of items. Past the limit the list is left as it was.
    pub(crate) fn paint(
        &mut self,
        stroke: &[Rectangle],
        blocks: bool,
        pieces: &[Square],
    ) -> Result<(), Fault> {
        let mut list = self.clone();
        list.paint_over(stroke, blocks)?;
        for &square in pieces {
            if list.blocks_end(square) {
                list.paint_over(&[Rectangle::of(square)], false)?;
            }
        }
        *self = list;
        Ok(())
    }

    fn paint_over(&mut self, stroke: &[Rectangle], blocks: bool) -> Result<(), Fault> {
        // The fixed part stays as it is, so that the painter need not lay it again.
        let fixed = self.fixed_part();
        let patches = self.items.drain(fixed..).filter_map(|item| match item {
            Item::Rectangle { area, blocks } => Some(Patch { area, value: blocks }),
            _ => None,
        });
        let bare = (fixed == 0).then_some(false);
        let patches = painted(patches.collect(), stroke, blocks, bare)?;
        let item = |Patch { area, value }| Item::Rectangle { area, blocks: value };
        self.items.extend(patches.into_iter().map(item));
        check_length(self.items.len())
    }
}

impl Costs {
    /// Gives each rectangle of a brush's `stroke` this `cost`, so that 1 rubs out. Past the limit
    /// the list is left as it was.
    pub(crate) fn paint(&mut self, stroke: &[Rectangle], cost: u32) -> Result<(), Fault> {
        let fixed = self.fixed_part();
        let patches = self.items[fixed..].iter().filter_map(|item| match item {
            CostItem::Patch(patch) => Some(*patch),
            CostItem::Pattern(_) => None,
        });
        let bare = (fixed == 0).then_some(1);
        let patches = painted(patches.collect(), stroke, Self::checked(cost)?, bare)?;
        check_length(fixed + patches.len())?;
        self.items.truncate(fixed);
        self.items.extend(patches.into_iter().map(CostItem::Patch));
        Ok(())
    }
}

/// `patches` with a stroke of `value` on top. `bare` is what a square has where no patch lies, if
/// that is the same everywhere: it needs no patch of its own.
fn painted<T: Copy + Eq>(
    mut patches: Vec<Patch<T>>,
    stroke: &[Rectangle],
    value: T,
    bare: Option<T>,
) -> Result<Vec<Patch<T>>, Fault> {
    let mut dabs = stroke.to_vec();
    dabs.dedup();
    for area in dabs {
        cut_out(&mut patches, area);
        if bare != Some(value) {
            let mut dab = Patch { area, value };
            while let Some((place, joined)) = neighbour(&patches, dab) {
                patches.remove(place);
                dab.area = joined;
            }
            patches.push(dab);
        }
        check_length(patches.len())?;
    }
    Ok(patches)
}

fn cut_out<T: Copy>(patches: &mut Vec<Patch<T>>, hole: Rectangle) {
    for place in (0..patches.len()).rev() {
        let Patch { area, value } = patches[place];
        if area.overlaps(hole) {
            patches.splice(place..=place, area.without(hole).map(|area| Patch { area, value }));
        }
    }
}

/// A patch that can move to the end of the list as one rectangle with `dab`.
fn neighbour<T: Copy + Eq>(patches: &[Patch<T>], dab: Patch<T>) -> Option<(usize, Rectangle)> {
    let alike = patches.iter().enumerate().filter(|(_, patch)| patch.value == dab.value);
    alike.rev().find_map(|(place, patch)| {
        let joined = patch.area.joined(dab.area)?;
        let covers = |later: &Patch<T>| later.value != dab.value && later.area.overlaps(joined);
        (!patches[place..].iter().any(covers)).then_some((place, joined))
    })
}

impl Rectangle {
    /// The tile that holds `square`, when the board is tiled from a1 with tiles of this `width`.
    pub(crate) fn tile(square: Square, width: u16, size: Size) -> Self {
        let (square, width) = (square.clamped(size), width.max(1));
        let low = Square::new(square.file / width * width, square.rank / width * width);
        let high = Square::new(low.file + (width - 1), low.rank + (width - 1));
        Self { low, high: high.clamped(size) }
    }

    fn overlaps(self, other: Self) -> bool {
        self.low.file <= other.high.file
            && other.low.file <= self.high.file
            && self.low.rank <= other.high.rank
            && other.low.rank <= self.high.rank
    }

    /// The two as one, if they lie side by side and make a rectangle. They do not overlap.
    fn joined(self, other: Self) -> Option<Self> {
        let low = Self::between(self.low, other.low).low;
        let both = Self { low, high: Self::between(self.high, other.high).high };
        (both.area() == self.area() + other.area()).then_some(both)
    }

    /// What lies below, above, left and right of a `hole` that overlaps it.
    fn without(self, hole: Self) -> impl Iterator<Item = Self> {
        let Self { low, high } = self;
        let (bottom, top) = (low.rank.max(hole.low.rank), high.rank.min(hole.high.rank));
        let part = |left, bottom, right, top| Self {
            low: Square::new(left, bottom),
            high: Square::new(right, top),
        };
        let parts = [
            (low.rank < bottom).then(|| part(low.file, low.rank, high.file, bottom - 1)),
            (top < high.rank).then(|| part(low.file, top + 1, high.file, high.rank)),
            (low.file < hole.low.file).then(|| part(low.file, bottom, hole.low.file - 1, top)),
            (hole.high.file < high.file).then(|| part(hole.high.file + 1, bottom, high.file, top)),
        ];
        parts.into_iter().flatten()
    }
}
