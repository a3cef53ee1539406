use std::sync::Arc;

use super::{Rectangle, Square};

/// A rectangle with a value for each of its squares: a cost, or 1 for a wall and 0 for none.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pattern {
    pub(crate) area: Rectangle,
    /// Row by row from the top, as a grid is written.
    values: Arc<[u8]>,
}

impl Pattern {
    /// The pattern with these values, one for each square.
    pub(crate) fn new(area: Rectangle, values: &[u8]) -> Self {
        debug_assert_eq!(values.len() as u64, area.area());
        Self { area, values: values.into() }
    }

    /// The pattern in which each square has its `value`.
    pub(crate) fn of(area: Rectangle, value: impl Fn(Square) -> u8) -> Self {
        let mut values = Vec::with_capacity(area.area() as usize);
        for rank in (area.low.rank..=area.high.rank).rev() {
            let files = area.low.file..=area.high.file;
            values.extend(files.map(|file| value(Square::new(file, rank))));
        }
        Self { area, values: values.into() }
    }

    pub(crate) fn values(&self) -> &[u8] {
        &self.values
    }

    /// The values of one of its ranks, from the left.
    pub(crate) fn rank(&self, rank: u16) -> &[u8] {
        let Rectangle { low, high } = self.area;
        let width = usize::from(high.file - low.file) + 1;
        &self.values[usize::from(high.rank - rank) * width..][..width]
    }

    /// The value of `square`, or 0 outside the pattern.
    pub(crate) fn at(&self, square: Square) -> u8 {
        if !self.area.contains(square) {
            return 0;
        }
        self.rank(square.rank)[usize::from(square.file - self.area.low.file)]
    }
}
