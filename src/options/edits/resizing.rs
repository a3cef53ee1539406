//! Another size for a board. Everything on it keeps the name that the reader sees.

use super::Layout;
use crate::board::{Board, CostItem, Costs, Fault, Item, Pattern, Piece, Rectangle, Size, Square};

/// What a smaller board had no room for: squares of wall, squares with a cost, and marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Cropped {
    pub(crate) walls: usize,
    pub(crate) costs: usize,
    pub(crate) marks: usize,
}

impl Layout {
    /// An end whose name is gone, or is now a wall's, takes the nearest free square.
    pub(crate) fn resize(&mut self, size: Size) -> Result<Cropped, Fault> {
        if !self.costs.items.is_empty() {
            Costs::check_size(size)?;
        }
        let before = self.tally();
        let a1 = self.coordinates.numbers(Square::default(), self.size);
        let shift = Shift { by: self.coordinates.file_and_rank(a1, size), size };
        self.size = size;
        self.blocked.items.retain_mut(|item| match item {
            Item::Rectangle { area, .. } => shift.crop(area),
            Item::Pattern(pattern) => shift.crop_pattern(pattern),
            Item::Random(_) | Item::Maze { .. } => true,
        });
        self.costs.items.retain_mut(|item| match item {
            CostItem::Patch(patch) => shift.crop(&mut patch.area),
            CostItem::Pattern(pattern) => shift.crop_pattern(pattern),
        });
        self.marks.retain_mut(|mark| {
            let fits = shift.keeps(mark.from) && shift.keeps(mark.to);
            (mark.from, mark.to) = (shift.nearest(mark.from), shift.nearest(mark.to));
            fits
        });
        let moved = |end: Option<Square>| end.map(|end| self.free_square_near(shift.nearest(end)));
        (self.start, self.target) = (moved(self.start), moved(self.target));
        let after = self.tally();
        Ok(Cropped {
            walls: before.walls - after.walls,
            costs: before.costs - after.costs,
            marks: before.marks - after.marks,
        })
    }

    /// Like [`Self::resize`], but ends that have nothing around them to be parted from keep their
    /// places in proportion: on a large board they would be a speck.
    pub(crate) fn scale(&mut self, size: Size) -> Result<Cropped, Fault> {
        if self.tally() != Cropped::default() {
            return self.resize(size);
        }
        let (old, new) = (self.size.far_corner(), size.far_corner());
        let scaled = |place: u16, old_last: u16, new_last: u16| {
            let [place, old_last, new_last] = [place, old_last.max(1), new_last].map(u32::from);
            ((place * new_last + old_last / 2) / old_last) as u16
        };
        let moved = |Square { file, rank }| {
            Square::new(scaled(file, old.file, new.file), scaled(rank, old.rank, new.rank))
        };
        let ends = (self.start.map(moved), self.target.map(moved));
        let cropped = self.resize(size)?;
        (self.start, self.target) = ends;
        Ok(cropped)
    }

    /// All that there is to lose.
    fn tally(&self) -> Cropped {
        let walls = self.drawn_walls();
        let words = (0..self.size.ranks()).flat_map(|rank| walls.rank(rank));
        let priced = Board::open(self.size, Piece::default()).with_costs(&self.costs);
        let dear = |board: Board| self.size.squares().filter(|&at| board.cost(at) > 1).count();
        Cropped {
            walls: words.map(|word| word.count_ones() as usize).sum(),
            costs: priced.ok().filter(Board::has_costs).map_or(0, dear),
            marks: self.marks.len(),
        }
    }
}

/// How far each square moves to keep its name, in files and ranks, on a board of the new `size`.
#[derive(Clone, Copy)]
struct Shift {
    by: [i32; 2],
    size: Size,
}

impl Shift {
    fn moved(self, square: Square) -> [i32; 2] {
        [i32::from(square.file) + self.by[0], i32::from(square.rank) + self.by[1]]
    }

    fn nearest(self, square: Square) -> Square {
        let [file, rank] = self.moved(square).map(|place| place.max(0) as u16);
        Square::new(file, rank).clamped(self.size)
    }

    fn keeps(self, square: Square) -> bool {
        let Square { file, rank } = self.nearest(square);
        self.moved(square) == [file, rank].map(i32::from)
    }

    fn crop_pattern(self, pattern: &mut Pattern) -> bool {
        let mut area = pattern.area;
        let is_left = self.crop(&mut area);
        let back = |place: u16, by: i32| (i32::from(place) - by) as u16;
        let was = |at: Square| Square::new(back(at.file, self.by[0]), back(at.rank, self.by[1]));
        *pattern = Pattern::of(area, |square| pattern.at(was(square)));
        is_left
    }

    /// Moves `area` and cuts it down to the board, and says whether any of it is left.
    fn crop(self, area: &mut Rectangle) -> bool {
        let ([left, bottom], [right, top]) = (self.moved(area.low), self.moved(area.high));
        *area = Rectangle { low: self.nearest(area.low), high: self.nearest(area.high) };
        right >= 0
            && top >= 0
            && left < self.size.files().into()
            && bottom < self.size.ranks().into()
    }
}
