use super::{Size, Square};

/// The squares between two corners, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rectangle {
    /// The bottom left corner.
    pub(crate) low: Square,
    /// The top right corner.
    pub(crate) high: Square,
}

/// A rectangle whose squares all have one value: a cost, or whether they are blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Patch<T> {
    pub(crate) area: Rectangle,
    pub(crate) value: T,
}

impl Rectangle {
    /// The rectangle with these two opposite corners.
    pub(crate) fn between(one: Square, other: Square) -> Self {
        Self {
            low: Square::new(one.file.min(other.file), one.rank.min(other.rank)),
            high: Square::new(one.file.max(other.file), one.rank.max(other.rank)),
        }
    }

    pub(crate) fn of(square: Square) -> Self {
        Self { low: square, high: square }
    }

    pub(crate) fn all_of(size: Size) -> Self {
        Self { low: Square::default(), high: size.far_corner() }
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        (self.low.file..=self.high.file).contains(&square.file)
            && (self.low.rank..=self.high.rank).contains(&square.rank)
    }

    pub(crate) fn area(self) -> u64 {
        (u64::from(self.high.file - self.low.file) + 1)
            * (u64::from(self.high.rank - self.low.rank) + 1)
    }
}
