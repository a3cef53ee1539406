//! A reader's edits to a board. The options are read into a [`Layout`] once, and every edit works
//! on its squares, so none depends on how they were written.

mod resizing;
mod strokes;
#[cfg(test)]
mod tests;

#[cfg(feature = "editor")]
pub(crate) use self::resizing::Cropped;
use super::marks::{self, Annotation};
use super::{Coordinates, Options, read_by};
use crate::board::scatter::Scatter;
use crate::board::{
    Blocked, Costs, Fault, Item, OptionError, Painter, Piece, Rectangle, Size, Square, Walls,
};

/// All that stands on a board.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) size: Size,
    pub(crate) coordinates: Coordinates,
    pub(crate) piece: Piece,
    /// An end is absent where a seed chooses it, and the target also where there is none.
    pub(crate) start: Option<Square>,
    pub(crate) target: Option<Square>,
    pub(crate) blocked: Blocked,
    pub(crate) costs: Costs,
    pub(crate) marks: Vec<Annotation>,
}

impl Layout {
    pub(crate) fn read(
        options: &Options,
        marks: Option<&String>,
        is_seeded: bool,
    ) -> Result<Self, OptionError> {
        let (coordinates, size) = (options.coordinates()?, options.board_size()?);
        let end = |option, given: &Option<String>, usual| {
            Ok(options.square(option, given.as_ref())?.or((!is_seeded).then_some(usual)))
        };
        let Options { piece, from, to, blocked, costs, .. } = options;
        let piece = read_by("piece", piece.as_ref(), |typed| coordinates.read_piece(typed))?;
        let read_blocked = |typed: &str| coordinates.read_blocked(typed, size);
        let read_costs = |typed: &str| coordinates.read_costs(typed, size);
        let read_marks = |typed: &str| marks::read(typed, coordinates, size);
        Ok(Self {
            size,
            coordinates,
            piece: piece.unwrap_or_default(),
            start: end("from", from, Square::default())?,
            target: if options.has_target() { end("to", to, size.far_corner())? } else { None },
            blocked: read_by("blocked", blocked.as_ref(), read_blocked)?.unwrap_or_default(),
            costs: read_by("costs", costs.as_ref(), read_costs)?.unwrap_or_default(),
            marks: read_by("marks", marks, read_marks)?.unwrap_or_default(),
        })
    }

    /// Blocks or clears a stroke. The target stays free, or if it `gives_way` steps aside.
    pub(crate) fn paint_walls(
        &mut self,
        stroke: &[Rectangle],
        blocks: bool,
        gives_way: bool,
    ) -> Result<(), Fault> {
        let spared = [self.start, self.target.filter(|_| !gives_way)];
        self.blocked.paint(stroke, blocks, &spared.into_iter().flatten().collect::<Vec<_>>())?;
        self.target = self.target.map(|target| self.free_square_near(target));
        Ok(())
    }

    /// New random walls in place of the last ones or of a maze, under those that were drawn.
    pub(crate) fn scatter(&mut self, scatter: Scatter) {
        self.blocked = self.drawn();
        self.blocked.items.insert(0, Item::Random(scatter));
    }

    /// Drawing a mark again rubs it out; in another colour, it recolours it.
    pub(crate) fn draw(&mut self, mark: Annotation) {
        let is_there = self.marks.contains(&mark);
        self.marks
            .retain(|old| (old.from, old.to, &old.label) != (mark.from, mark.to, &mark.label));
        if !is_there {
            self.marks.push(mark);
        }
    }

    /// The items that someone drew or typed, square by square.
    fn drawn(&self) -> Blocked {
        let mut list = self.blocked.clone();
        list.items.retain(|item| !matches!(item, Item::Random(_) | Item::Maze { .. }));
        list
    }

    fn drawn_walls(&self) -> Walls {
        let walls = Painter::default().paint(self.size, &self.drawn(), &[]);
        walls.unwrap_or_else(|_| Walls::none(self.size))
    }

    /// Where an end can stand without a hole in a wall. Seeded walls spare it wherever it is.
    fn free_square_near(&self, square: Square) -> Square {
        if !self.blocked.blocks_end(square) {
            return square;
        }
        let walls = self.drawn_walls();
        let distance = |other: &Square| {
            u32::from(other.file.abs_diff(square.file))
                + u32::from(other.rank.abs_diff(square.rank))
        };
        let free = self.size.squares().filter(|&other| !walls.contains(other));
        free.min_by_key(distance).unwrap_or(square)
    }
}
