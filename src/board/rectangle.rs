use super::{Square, text};

/// The squares between two corners, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rectangle {
    /// The bottom left corner.
    pub(crate) low: Square,
    /// The top right corner.
    pub(crate) high: Square,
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

    /// Reads text that is already tidy: `d1-e6`, or one square.
    pub(crate) fn from_plain(corners: &str) -> Option<Self> {
        let (one, other) = text::cut(corners, b"-").unwrap_or((corners, corners));
        Some(Self::between(Square::from_plain(one)?, Square::from_plain(other)?))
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
