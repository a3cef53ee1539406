use super::maze::{self, Maze};
use super::scatter::Scatter;
use super::{Fault, FaultCode, Pattern, Rectangle, Size, Square, Walls};

const MOST_PAINTED: u64 = 1 << 26;
/// A slice of painting ends with the item that takes it past this many hashed squares.
const SLICE: usize = 1 << 22;
/// A step of digging a maze takes about as long as hashing this many squares.
const DIGGING: usize = 16;

/// Which squares are blocked: a list of items, applied in order.
///
/// `b3` blocks a square, `d1-e6` a rectangle, and `random:20:7` about 20% of the board, chosen
/// by seed 7. `maze:7` blocks all but the corridors of a maze, and `a1-d2:6f` the squares of a
/// rectangle whose bits are set. `!c4` and `!c4-d5` clear. A list can also be collected from squares.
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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    Rectangle { area: Rectangle, blocks: bool },
    Pattern(Pattern),
    Random(Scatter),
    Maze { seed: u32 },
}

impl Blocked {
    /// Whether the list blocks an end on `square`, which random items and mazes spare.
    pub(crate) fn blocks_end(&self, square: Square) -> bool {
        self.blocks(square, |_| false)
    }

    /// Whether the list blocks `square`, given whether each item with a seed does.
    fn blocks(&self, square: Square, seeded: impl Fn(&Item) -> bool) -> bool {
        let last = self.items.iter().rev().find_map(|item| match item {
            Item::Rectangle { area, blocks } => area.contains(square).then_some(*blocks),
            Item::Pattern(pattern) => (pattern.at(square) == 1).then_some(true),
            Item::Random(_) | Item::Maze { .. } => seeded(item).then_some(true),
        });
        last == Some(true)
    }

    /// How many items there are up to the last that is not a plain rectangle.
    pub(crate) fn fixed_part(&self) -> usize {
        let is_fixed = |item: &Item| !matches!(item, Item::Rectangle { .. });
        self.items.iter().rposition(is_fixed).map_or(0, |at| at + 1)
    }

    pub(crate) fn check(&self, size: Size) -> Result<(), Fault> {
        let mut painted = 0;
        for item in &self.items {
            let area = item.area(size);
            size.check(area.high)?;
            painted += area.area();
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

/// Turns lists into walls. It keeps the walls of a list's [fixed part](Blocked::fixed_part), so
/// that moving a piece or painting does not lay a large board again.
#[derive(Default)]
pub(crate) struct Painter {
    laid: Option<(Vec<Item>, Walls)>,
    /// The maze that the last slice left unfinished.
    maze: Option<Maze>,
}

impl Painter {
    /// Lays a slice of the fixed part, and says whether all is done. A page calls this between
    /// frames, after which [`Self::paint`] is quick.
    pub(crate) fn advance(&mut self, size: Size, list: &Blocked) -> Result<bool, Fault> {
        list.check(size)?;
        let fixed = &list.items[..list.fixed_part()];
        self.laid.take_if(|(done, walls)| walls.size() != size || !fixed.starts_with(done));
        if fixed.is_empty() {
            return Ok(true);
        }
        let (done, walls) = self.laid.get_or_insert_with(|| (Vec::new(), Walls::none(size)));
        let mut work = 0;
        for item in fixed.iter().skip(done.len()) {
            match item {
                Item::Rectangle { area, blocks } => walls.fill(*area, *blocks),
                Item::Pattern(pattern) => walls.block_pattern(pattern),
                Item::Random(scatter) => {
                    walls.block_words(&|first| scatter.word(first));
                    work += size.area();
                }
                Item::Maze { seed } => {
                    let begun = self.maze.take().filter(|maze| maze.is(size, *seed));
                    let mut maze = begun.unwrap_or_else(|| Maze::new(size, *seed));
                    while maze.dig() {
                        work += DIGGING;
                        if work >= SLICE {
                            self.maze = Some(maze);
                            return Ok(false);
                        }
                    }
                    walls.block_words(&|first| maze.walls.run_from(first));
                }
            }
            done.push(item.clone());
            if work >= SLICE {
                break;
            }
        }
        Ok(done.len() == fixed.len())
    }

    pub(crate) fn paint(
        &mut self,
        size: Size,
        list: &Blocked,
        spared: &[Square],
    ) -> Result<Walls, Fault> {
        while !self.advance(size, list)? {}
        let laid = self.laid.as_ref().map(|(_, walls)| walls.clone());
        let mut walls = laid.unwrap_or_else(|| Walls::none(size));
        for item in &list.items[list.fixed_part()..] {
            if let Item::Rectangle { area, blocks } = *item {
                walls.fill(area, blocks);
            }
        }
        let ends = spared.iter().copied().filter(|&end| size.contains(end));
        if list.items.iter().any(|item| matches!(item, Item::Maze { .. })) {
            let changes = ends.clone().flat_map(maze::around);
            for (square, is_wall) in changes.filter(|&(square, _)| size.contains(square)) {
                let seeded = |item: &Item| match item {
                    Item::Random(scatter) => scatter.blocks(square),
                    _ => is_wall,
                };
                walls.fill(Rectangle::of(square), list.blocks(square, seeded));
            }
        }
        for end in ends {
            walls.fill(Rectangle::of(end), list.blocks_end(end));
        }
        Ok(walls)
    }
}

impl Item {
    /// The part of a board of this size that it may change.
    pub(crate) fn area(&self, size: Size) -> Rectangle {
        match self {
            Self::Rectangle { area, .. } => *area,
            Self::Pattern(pattern) => pattern.area,
            Self::Random(_) | Self::Maze { .. } => Rectangle::all_of(size),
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
        let is_blocked =
            |at| list.blocks(at, |item| matches!(item, Item::Random(it) if it.blocks(at)));
        assert!(size.squares().step_by(7).all(|at| walls.contains(at) == is_blocked(at)));
        assert!(!painter.paint(size, &Blocked::default(), &[]).unwrap().any());
    }

    #[test]
    fn a_large_maze_is_dug_in_slices_and_forgotten_if_another_is_wanted() {
        let (size, mut painter) = (Size::new(801, 801).unwrap(), Painter::default());
        let [first, second]: [Blocked; 2] = ["maze:1", "maze:2"].map(|list| list.parse().unwrap());
        assert!(!painter.advance(size, &first).unwrap());
        let walls = painter.paint(size, &second, &[]).unwrap();
        let afresh = Painter::default().paint(size, &second, &[]).unwrap();
        assert!((0..801).all(|rank| walls.rank(rank) == afresh.rank(rank)));
    }
}
