//! Which squares `maze:SEED` blocks. Stored links depend on the result: it can never change.
//!
//! A square whose file and rank are both even is a room, and one with both odd is a post. A
//! depth-first walk from a1 visits every room, and opens the square between each and the next.

use super::scatter::hash;
use super::{Move, Rectangle, Size, Square, Walls};

const UP: Move = Move::new(0, 1);
const RIGHT: Move = Move::new(1, 0);
const DOWN: Move = Move::new(0, -1);
const LEFT: Move = Move::new(-1, 0);

/// A maze that is being dug out of solid wall.
pub(super) struct Maze {
    seed: u32,
    pub(super) walls: Walls,
    /// The rooms from a1 to where the walk is.
    path: Vec<Square>,
    opened: u32,
}

impl Maze {
    pub(super) fn new(size: Size, seed: u32) -> Self {
        let (mut walls, first) = (Walls::none(size), Square::default());
        walls.fill(Rectangle::all_of(size), true);
        walls.clear(first);
        Self { seed, walls, path: vec![first], opened: 0 }
    }

    pub(super) fn is(&self, size: Size, seed: u32) -> bool {
        (self.walls.size(), self.seed) == (size, seed)
    }

    /// Takes one step, onwards or back. False once the maze is whole.
    pub(super) fn dig(&mut self) -> bool {
        let Some(&room) = self.path.last() else { return false };
        let (mut ways, mut count) = ([UP; 4], 0);
        for way in [UP, RIGHT, DOWN, LEFT] {
            if self.walls.contains(room.plus(way).plus(way)) {
                ways[count] = way;
                count += 1;
            }
        }
        if count == 0 {
            self.path.pop();
            return true;
        }
        let way = ways[hash(self.seed, self.opened) as usize % count];
        let (door, next) = (room.plus(way), room.plus(way).plus(way));
        self.walls.clear(door);
        self.walls.clear(next);
        self.path.push(next);
        self.opened += 1;
        true
    }
}

/// The squares that change around an end on a post, and whether each is then a wall. The end lies
/// in a corridor from left to right, which keeps the four rooms around it joined.
pub(super) fn around(end: Square) -> impl Iterator<Item = (Square, bool)> {
    let is_post = end.file % 2 == 1 && end.rank % 2 == 1;
    let sides = [(LEFT, false), (RIGHT, false), (UP, true), (DOWN, true)];
    sides.into_iter().filter(move |_| is_post).map(move |(way, is_wall)| (end.plus(way), is_wall))
}
