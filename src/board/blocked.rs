use super::scatter::Scatter;
use super::{Fault, FaultCode, Rectangle, Size, Square, Walls};

const MOST_PAINTED: u64 = 1 << 26;
/// A slice of painting ends with the item that takes it past this many hashed squares.
const SLICE: usize = 1 << 22;

/// Which squares are blocked: a list of items, applied in order.
///
/// `b3` blocks a square, `d1-e6` a rectangle, and `random:20:7` about 20% of the board, chosen
/// by seed 7. `!c4` and `!c4-d5` clear. A list can also be collected from squares.
///
/// ```
/// # use knight_moves::{Blocked, Square};
/// let diagonal: Blocked = (1..4).map(|at| Square::new(at, at)).collect();
/// assert_eq!(diagonal, "b2 c3 d4".parse()?);
/// # Ok::<(), knight_moves::Fault>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Blocked {
    pub(crate) items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    Rectangle { area: Rectangle, blocks: bool },
    Random(Scatter),
}

impl Blocked {
    /// Whether the list blocks `square`. Random items pass over a square that `is_spared`.
    pub(crate) fn blocks(&self, square: Square, is_spared: bool) -> bool {
        let last = self.items.iter().rev().find_map(|item| match *item {
            Item::Rectangle { area, blocks } => area.contains(square).then_some(blocks),
            Item::Random(scatter) => (!is_spared && scatter.blocks(square)).then_some(true),
        });
        last == Some(true)
    }

    /// How many items there are up to the last random one.
    pub(crate) fn random_part(&self) -> usize {
        self.items.iter().rposition(|item| matches!(item, Item::Random(_))).map_or(0, |at| at + 1)
    }

    pub(crate) fn check(&self, size: Size) -> Result<(), Fault> {
        let mut painted = 0;
        for item in &self.items {
            painted += match *item {
                Item::Rectangle { area, .. } => {
                    size.check(area.high)?;
                    area.area()
                }
                Item::Random(_) => size.area() as u64,
            };
        }
        if painted > MOST_PAINTED {
            return Err(Fault::past(FaultCode::AreaLimit, painted, MOST_PAINTED));
        }
        Ok(())
    }
}

impl FromIterator<Square> for Blocked {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let item = |square| Item::Rectangle { area: Rectangle::of(square), blocks: true };
        Self { items: squares.into_iter().map(item).collect() }
    }
}

/// Turns lists into walls. It keeps the walls as they were after the last random item, so that
/// moving a piece or painting does not hash a large board again.
#[derive(Default)]
pub(crate) struct Painter {
    scattered: Option<(Vec<Item>, Walls)>,
}

impl Painter {
    /// Hashes a slice of the random items, and says whether all are done. A page calls this between
    /// frames, after which [`Self::paint`] is quick.
    pub(crate) fn advance(&mut self, size: Size, list: &Blocked) -> Result<bool, Fault> {
        list.check(size)?;
        let slow = &list.items[..list.random_part()];
        self.scattered.take_if(|(done, walls)| walls.size() != size || !slow.starts_with(done));
        if slow.is_empty() {
            return Ok(true);
        }
        let (done, walls) = self.scattered.get_or_insert_with(|| (Vec::new(), Walls::none(size)));
        let mut work = 0;
        for &item in slow.iter().skip(done.len()) {
            item.paint(walls);
            done.push(item);
            work += if matches!(item, Item::Random(_)) { size.area() } else { 0 };
            if work >= SLICE {
                break;
            }
        }
        Ok(done.len() == slow.len())
    }

    pub(crate) fn paint(
        &mut self,
        size: Size,
        list: &Blocked,
        spared: &[Square],
    ) -> Result<Walls, Fault> {
        while !self.advance(size, list)? {}
        let quick = &list.items[list.random_part()..];
        let scattered = self.scattered.as_ref().map(|(_, walls)| walls.clone());
        let mut walls = scattered.unwrap_or_else(|| Walls::none(size));
        for item in quick {
            item.paint(&mut walls);
        }
        for &square in spared.iter().filter(|&&square| size.contains(square)) {
            walls.fill(Rectangle::of(square), list.blocks(square, true));
        }
        Ok(walls)
    }
}

impl Item {
    fn paint(self, walls: &mut Walls) {
        match self {
            Self::Rectangle { area, blocks } => walls.fill(area, blocks),
            Self::Random(scatter) => walls.block_words(&|first| scatter.word(first)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn painting_in_slices_gives_the_same_walls_and_is_not_done_twice() {
        let (size, mut painter) = (Size::new(2048, 2048).unwrap(), Painter::default());
        let list: Blocked = "random:5:1 !a1-z9 random:5:2 b2-c3".parse().unwrap();
        let finished = [(); 3].map(|()| painter.advance(size, &list).unwrap());
        assert_eq!(finished, [false, true, true]);
        let walls = painter.paint(size, &list, &[]).unwrap();
        assert!(size.squares().step_by(7).all(|at| walls.contains(at) == list.blocks(at, false)));
        assert!(!painter.paint(size, &Blocked::default(), &[]).unwrap().any());
    }
}
