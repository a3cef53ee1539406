use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed};
use std::sync::atomic::{AtomicU32, fence};

use super::Stencil;
use crate::board::{Board, Size, Square, Walls};

pub(super) const TILE_SIDE: usize = 32;
const TILE_AREA: usize = TILE_SIDE * TILE_SIDE;

/// Atomic only so that a tile can be written without `Arc::make_mut`, which locks the bus on every
/// call. A relaxed load or store is a plain one.
type Tile = [AtomicU32; TILE_AREA];

/// A number for each square, 0 at first.
///
/// Clones share their tiles until one writes. A search changes only the tiles near its frontier,
/// so a clone of it is a small checkpoint, and an untouched part of the board costs nothing.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    size: Size,
    tiles_across: usize,
    tiles: Vec<Arc<Tile>>,
    /// What every tile is until it is first written.
    blank: Arc<Tile>,
    /// The board whose blocked squares are given [`Self::WALL`] at that moment.
    walled: Option<Board>,
}

impl Grid {
    pub(super) const WALL: u32 = 0b10;

    pub(crate) fn new(size: Size) -> Self {
        let tiles_across = usize::from(size.files()).div_ceil(TILE_SIDE);
        let count = tiles_across * usize::from(size.ranks()).div_ceil(TILE_SIDE);
        let blank = new_tile();
        Self { size, tiles_across, tiles: vec![blank.clone(); count], blank, walled: None }
    }

    /// A grid in which one look tells both whether a square is blocked and what its number is.
    pub(super) fn with_walls(board: &Board) -> Self {
        let mut grid = Self::new(board.size());
        grid.walled = Some(board.clone());
        grid
    }

    #[inline]
    pub(crate) fn get(&self, square: Square) -> u32 {
        let (tile, place) = self.locate(square);
        self.tiles[tile][place].load(Relaxed)
    }

    #[inline]
    pub(crate) fn update(&mut self, square: Square, change: impl FnOnce(u32) -> u32) {
        let number = self.unshared(square);
        number.store(change(number.load(Relaxed)), Relaxed);
    }

    /// Hands `look` the number of each move and of the square it reaches. Returns false instead if
    /// a move may leave the board, or reaches a tile whose walls are not in it yet.
    #[inline]
    pub(super) fn look_around(
        &self,
        from: Square,
        stencil: &Stencil,
        mut look: impl FnMut(usize, u32),
    ) -> bool {
        let Square { file, rank } = from;
        let is_inside = |at: u16, length: u16| at >= stencil.reach && at + stencil.reach < length;
        if !(is_inside(file, self.size.files()) && is_inside(rank, self.size.ranks())) {
            return false;
        }
        let side = TILE_SIDE as u16;
        if is_inside(file % side, side) && is_inside(rank % side, side) {
            let (tile, place) = self.locate(from);
            let tile = &*self.tiles[tile];
            // Eight at a time need no test between them, and a move too many goes nowhere.
            for group in 0..Stencil::MOST_MOVES / 8 {
                for index in 8 * group..8 * group + 8 {
                    let place = place + usize::from(stencil.in_tile[index]);
                    look(index, tile[place % TILE_AREA].load(Relaxed));
                }
                if 8 * group + 8 >= stencil.count {
                    break;
                }
            }
            return true;
        }
        let tiles = &self.tiles[..];
        for index in 0..stencil.count {
            let (tile, place) = self.locate(stencil.landing(from, index));
            if Arc::ptr_eq(&tiles[tile], &self.blank) {
                return false;
            }
            look(index, tiles[tile][place].load(Relaxed));
        }
        true
    }

    /// Replaces each file in `row` with the number on that file and `rank`.
    pub(crate) fn read(&self, rank: u16, row: &mut [u32]) {
        let (first, place) = self.locate(Square::new(0, rank));
        let tiles = &self.tiles[first..];
        for number in row {
            let file = *number as usize;
            *number = tiles[file / TILE_SIDE][place + file % TILE_SIDE].load(Relaxed);
        }
    }

    /// Whether the tile that has `square` is the very one that a clone has, and so the same.
    pub(super) fn shares_tile(&self, clone: &Self, square: Square) -> bool {
        let (tile, _) = self.locate(square);
        Arc::ptr_eq(&self.tiles[tile], &clone.tiles[tile])
    }

    /// Its bytes, with each shared tile divided among those who share it.
    pub(crate) fn footprint(&self) -> usize {
        let share = |tile| size_of::<Arc<Tile>>() + size_of::<Tile>() / Arc::strong_count(tile);
        self.tiles.iter().map(share).sum()
    }

    /// The number of `square`, in a tile that no clone can see.
    #[inline]
    fn unshared(&mut self, square: Square) -> &AtomicU32 {
        let (tile, place) = self.locate(square);
        if Arc::strong_count(&self.tiles[tile]) > 1 {
            return &self.unshare(square)[place];
        }
        let number = &self.tiles[tile][place];
        // A clone on another thread may have only just let go: its reads must come first.
        fence(Acquire);
        number
    }

    #[cold]
    fn unshare(&mut self, square: Square) -> &Tile {
        let (index, _) = self.locate(square);
        let (tile, copy) = (&mut self.tiles[index], new_tile());
        if !Arc::ptr_eq(tile, &self.blank) {
            for place in 0..TILE_AREA {
                copy[place].store(tile[place].load(Relaxed), Relaxed);
            }
        } else if let Some(walls) = self.walled.as_ref().and_then(Board::walls) {
            copy_walls(walls, square, &copy);
        }
        *tile = copy;
        tile
    }

    #[inline(always)]
    fn locate(&self, square: Square) -> (usize, usize) {
        let (file, rank) = (usize::from(square.file), usize::from(square.rank));
        let tile = rank / TILE_SIDE * self.tiles_across + file / TILE_SIDE;
        (tile, rank % TILE_SIDE * TILE_SIDE + file % TILE_SIDE)
    }
}

fn new_tile() -> Arc<Tile> {
    Arc::new([const { AtomicU32::new(0) }; TILE_AREA])
}

/// Marks the blocked squares of the tile that has `square`.
fn copy_walls(walls: &Walls, square: Square, tile: &Tile) {
    let side = TILE_SIDE as u16;
    let (file, bottom) = (square.file / side * side, square.rank / side * side);
    for row in 0..side.min(walls.size().ranks() - bottom) {
        let mut blocked = walls.run_from(Square::new(file, bottom + row)) as u32;
        while blocked != 0 {
            let place = usize::from(row) * TILE_SIDE + blocked.trailing_zeros() as usize;
            tile[place].store(Grid::WALL, Relaxed);
            blocked &= blocked - 1;
        }
    }
}
