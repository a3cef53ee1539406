use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Fault, FaultCode, Size, Square, Walls, text};

pub(crate) const MOST_ITEMS: usize = 10_000;
const MOST_PAINTED: u64 = 1 << 26;

/// Which squares are blocked: a list of items, applied in order.
///
/// `b3` blocks a square, `d1-e6` a rectangle, and `random:20:7` about 20% of the board, chosen
/// by seed 7. `!c4` and `!c4-d5` clear.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blocked {
    items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Rectangle { low: Square, high: Square, blocks: bool },
    Random { percent: u32, seed: u32 },
}

impl Blocked {
    /// Whether the last rectangle that covers `square` blocks it.
    fn names(&self, square: Square) -> bool {
        let last = self.items.iter().rev().find_map(|item| match *item {
            Item::Rectangle { low, high, blocks } => ((low.file..=high.file)
                .contains(&square.file)
                && (low.rank..=high.rank).contains(&square.rank))
            .then_some(blocks),
            Item::Random { .. } => None,
        });
        last == Some(true)
    }

    fn check(&self, size: Size) -> Result<(), Fault> {
        let mut painted = 0;
        for item in &self.items {
            painted += match *item {
                Item::Rectangle { low, high, .. } => {
                    size.check(high)?;
                    u64::from(high.file - low.file + 1) * u64::from(high.rank - low.rank + 1)
                }
                Item::Random { .. } => size.area() as u64,
            };
        }
        if painted > MOST_PAINTED {
            return Err(Fault::past(FaultCode::AreaLimit, &painted, &MOST_PAINTED));
        }
        Ok(())
    }
}

/// Edits that the page makes.
impl Blocked {
    /// Blocks or clears one square, keeping the list as short as it can.
    pub(crate) fn set(&mut self, square: Square, blocks: bool) {
        let item = |blocks| Item::Rectangle { low: square, high: square, blocks };
        self.items.retain(|&old| old != item(true) && old != item(false));
        let is_random = |item: &Item| matches!(item, Item::Random { .. });
        if self.names(square) != blocks || self.items.iter().any(is_random) {
            self.items.push(item(blocks));
        }
    }

    /// Cuts the list down to `size`, with the `pieces` left free.
    pub(crate) fn fit(&mut self, size: Size, pieces: [Square; 2]) {
        self.items.retain_mut(|item| match item {
            Item::Rectangle { low, high, .. } => {
                *high = high.clamped(size);
                size.contains(*low)
            }
            Item::Random { .. } => true,
        });
        for square in pieces {
            if self.names(square) {
                self.set(square, false);
            }
        }
    }
}

/// Turns lists into walls. It keeps its last result, so that moving a piece or adding an item
/// does not hash a large board again.
#[derive(Default)]
pub(crate) struct Painter {
    last: Option<(Blocked, Walls)>,
}

impl Painter {
    pub(crate) fn paint(
        &mut self,
        size: Size,
        list: &Blocked,
        spared: &[Square],
    ) -> Result<Walls, Fault> {
        list.check(size)?;
        let (done, mut walls) = match self.last.take() {
            Some((old, walls)) if walls.size() == size && list.items.starts_with(&old.items) => {
                (old.items.len(), walls)
            }
            _ => (0, Walls::none(size)),
        };
        for item in list.items.iter().skip(done) {
            item.paint(&mut walls);
        }
        self.last = Some((list.clone(), walls.clone()));
        for &square in spared.iter().filter(|&&square| size.contains(square)) {
            walls.set(square, list.names(square));
        }
        Ok(walls)
    }
}

impl Item {
    fn paint(self, walls: &mut Walls) {
        match self {
            Self::Rectangle { low, high, blocks } => {
                for rank in low.rank..=high.rank {
                    for file in low.file..=high.file {
                        walls.set(Square::new(file, rank), blocks);
                    }
                }
            }
            // Stored links depend on this formula: it can never change.
            Self::Random { percent, seed } => {
                let salt = mix(seed.wrapping_add(0x9e37_79b9));
                walls.block_where(|square| {
                    mix(salt ^ (u32::from(square.rank) << 16 | u32::from(square.file))) % 100
                        < percent
                });
            }
        }
    }

    fn read(word: &str) -> Option<Self> {
        if let Some(numbers) = word.strip_prefix("random:") {
            let (percent, seed) = text::cut(numbers, b":")?;
            let percent = text::number(percent).filter(|&percent| percent <= 100)? as u32;
            return Some(Self::Random { percent, seed: text::number(seed)?.try_into().ok()? });
        }
        let cleared = word.strip_prefix('!');
        let corners = cleared.unwrap_or(word);
        let (one, other) = text::cut(corners, b"-").unwrap_or((corners, corners));
        let (one, other) = (Square::from_plain(one)?, Square::from_plain(other)?);
        Some(Self::Rectangle {
            low: Square::new(one.file.min(other.file), one.rank.min(other.rank)),
            high: Square::new(one.file.max(other.file), one.rank.max(other.rank)),
            blocks: cleared.is_none(),
        })
    }
}

/// The 32-bit finaliser of `MurmurHash3`.
#[inline]
fn mix(mut bits: u32) -> u32 {
    bits = (bits ^ bits >> 16).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 13).wrapping_mul(0xc2b2_ae35);
    bits ^ bits >> 16
}

impl FromStr for Blocked {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let plain = text::close_up(&text::tidy(typed), '-');
        let words = || text::words(&plain, b" ,;").filter(|&word| word != "none");
        let count = words().count();
        if count > MOST_ITEMS {
            return Err(Fault::past(FaultCode::ItemLimit, &count, &MOST_ITEMS));
        }
        let mut items = Vec::new();
        for word in words() {
            items.push(Item::read(word).ok_or_else(|| Fault::new(FaultCode::NotAnItem, &word))?);
        }
        Ok(Self { items })
    }
}

impl Display for Blocked {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, item) in self.items.iter().enumerate() {
            out.write_str(if place == 0 { "" } else { " " })?;
            match *item {
                Item::Random { percent, seed } => write!(out, "random:{percent}:{seed}")?,
                Item::Rectangle { low, high, blocks } => {
                    write!(out, "{}{low}", if blocks { "" } else { "!" })?;
                    if high != low {
                        write!(out, "-{high}")?;
                    }
                }
            }
        }
        Ok(())
    }
}
