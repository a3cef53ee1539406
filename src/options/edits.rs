//! What a reader's edits do to a `blocked` list.

use super::Coordinates;
use crate::board::blocked::{Item, MOST_ITEMS};
use crate::board::{Blocked, Fault, FaultCode, Rectangle, Size, Square};

impl Blocked {
    /// Blocks or clears one square, as an item of its own.
    pub(crate) fn set(&mut self, square: Square, blocks: bool) {
        let item = |blocks| Item::Rectangle { area: Rectangle::of(square), blocks };
        self.items.retain(|&old| old != item(true) && old != item(false));
        if self.blocks(square, true) != blocks || self.random_part() > 0 {
            self.items.push(item(blocks));
        }
    }

    /// Cuts the list down to `size`, with the `pieces` left free.
    pub(crate) fn fit(&mut self, size: Size, pieces: [Square; 2]) {
        self.items.retain_mut(|item| match item {
            Item::Rectangle { area, .. } => {
                area.high = area.high.clamped(size);
                size.contains(area.low)
            }
            Item::Random(_) => true,
        });
        for square in pieces {
            if self.blocks(square, true) {
                self.set(square, false);
            }
        }
    }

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
        let (mut list, mut last) = (self.clone(), None);
        for &dab in stroke {
            if last.replace(dab) != Some(dab) {
                list.dab(dab, blocks);
                list.check_length()?;
            }
        }
        for &square in pieces {
            if list.blocks(square, true) {
                list.dab(Rectangle::of(square), false);
            }
        }
        list.check_length()?;
        *self = list;
        Ok(())
    }

    /// The list with its squares written in `coordinates`.
    pub(crate) fn written_in(&self, coordinates: Coordinates, size: Size) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = self.write(&mut text, &|square| coordinates.write_square(square, size));
        text
    }

    fn check_length(&self) -> Result<(), Fault> {
        if self.items.len() > MOST_ITEMS {
            return Err(Fault::past(FaultCode::ItemLimit, &self.items.len(), &MOST_ITEMS));
        }
        Ok(())
    }

    fn dab(&mut self, mut dab: Rectangle, blocks: bool) {
        // The random part stays as it is, so that the painter need not hash it again.
        let fixed = self.random_part();
        for place in (fixed..self.items.len()).rev() {
            if let Item::Rectangle { area, blocks } = self.items[place]
                && area.overlaps(dab)
            {
                let rest = area.without(dab).map(|area| Item::Rectangle { area, blocks });
                self.items.splice(place..=place, rest);
            }
        }
        if blocks || fixed > 0 {
            while let Some((place, joined)) = self.neighbour(dab, blocks, fixed) {
                self.items.remove(place);
                dab = joined;
            }
            self.items.push(Item::Rectangle { area: dab, blocks });
        }
    }

    /// An item from `first` on that can move to the end of the list as one rectangle with `dab`.
    fn neighbour(&self, dab: Rectangle, blocks: bool, first: usize) -> Option<(usize, Rectangle)> {
        let area_at = |place: usize, kind: bool| match self.items[place] {
            Item::Rectangle { area, blocks } if blocks == kind => Some(area),
            _ => None,
        };
        let end = self.items.len();
        (first..end).rev().find_map(|place| {
            let joined = area_at(place, blocks)?.joined(dab)?;
            let mut undoing = (place..end).filter_map(|later| area_at(later, !blocks));
            (!undoing.any(|area| area.overlaps(joined))).then_some((place, joined))
        })
    }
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

#[cfg(test)]
mod tests;
