//! Squares, rectangles and sizes as text.

use std::str::FromStr;

use super::text;
use crate::board::{Fault, FaultCode, Rectangle, Size, Square};

impl Square {
    /// Reads text that is already tidy, such as `e2`.
    pub(crate) fn from_plain(name: &str) -> Option<Self> {
        let (file, rank) = text::span(name, |byte| byte.is_ascii_lowercase());
        if !(1..=3).contains(&file.len()) || rank.starts_with(' ') {
            return None;
        }
        let file = file.bytes().fold(0, |file, letter| file * 26 + u16::from(letter - b'a') + 1);
        let rank = u16::try_from(text::number(rank)?).ok()?;
        Some(Self::new(file - 1, rank.checked_sub(1)?))
    }
}

impl FromStr for Square {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Self::from_plain(&text::tidy(typed)).ok_or_else(|| Fault::new(FaultCode::NotASquare, typed))
    }
}

impl Rectangle {
    /// Reads text that is already tidy: `d1-e6`, or one square.
    pub(super) fn from_plain(corners: &str) -> Option<Self> {
        let (one, other) = corners.split_once('-').unwrap_or((corners, corners));
        Some(Self::between(Square::from_plain(one)?, Square::from_plain(other)?))
    }

    /// Its corners, or its one square, as `name` writes them.
    pub(super) fn written(self, name: impl Fn(Square) -> String) -> String {
        if self.low == self.high {
            return name(self.low);
        }
        format!("{}-{}", name(self.low), name(self.high))
    }
}

impl FromStr for Size {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let plain = text::tidy(typed);
        let (files, ranks) = plain.split_once(['x', '*']).unwrap_or((&plain, &plain));
        let side = |digits: &str| match text::number(digits) {
            Some(length) => Self::side(length, digits.trim_ascii()).map(u64::from),
            None => Err(Fault::new(FaultCode::NotASize, typed)),
        };
        Self::new(side(files)?, side(ranks)?)
    }
}
