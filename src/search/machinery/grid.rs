use std::sync::Arc;

use crate::board::{Size, Square};

pub(in crate::search) const TILE_SIDE: usize = 32;

type Tile = [u32; TILE_SIDE * TILE_SIDE];

/// A number for each square, 0 at first.
///
/// Clones share their tiles until one writes. A search changes only the tiles near its frontier,
/// so a clone of it is a small checkpoint, and an untouched part of the board costs nothing.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    tiles_across: usize,
    tiles: Vec<Arc<Tile>>,
}

impl Grid {
    pub(crate) fn new(size: Size) -> Self {
        let tiles_across = usize::from(size.files()).div_ceil(TILE_SIDE);
        let count = tiles_across * usize::from(size.ranks()).div_ceil(TILE_SIDE);
        let blank = Arc::new([0; TILE_SIDE * TILE_SIDE]);
        Self { tiles_across, tiles: vec![blank; count] }
    }

    #[inline]
    pub(crate) fn get(&self, square: Square) -> u32 {
        let (tile, place) = self.locate(square);
        self.tiles[tile][place]
    }

    /// The number of `square`, in a tile that is copied first if a clone shares it.
    #[inline]
    pub(crate) fn get_mut(&mut self, square: Square) -> &mut u32 {
        let (tile, place) = self.locate(square);
        &mut Arc::make_mut(&mut self.tiles[tile])[place]
    }

    /// Replaces each file in `row` with the number on that file and `rank`.
    pub(crate) fn read(&self, rank: u16, row: &mut [u32]) {
        let (first, place) = self.locate(Square::new(0, rank));
        let tiles = &self.tiles[first..];
        for number in row {
            let file = *number as usize;
            *number = tiles[file / TILE_SIDE][place + file % TILE_SIDE];
        }
    }

    /// Whether the tile that has `square` is the very one that a clone has, and so the same.
    pub(in crate::search) fn shares_tile(&self, clone: &Self, square: Square) -> bool {
        let (tile, _) = self.locate(square);
        Arc::ptr_eq(&self.tiles[tile], &clone.tiles[tile])
    }

    /// Its bytes, with each shared tile divided among those who share it.
    pub(crate) fn footprint(&self) -> usize {
        let share = |tile| size_of::<Arc<Tile>>() + size_of::<Tile>() / Arc::strong_count(tile);
        self.tiles.iter().map(share).sum()
    }

    /// Which tile has `square`, and where in it.
    #[inline]
    fn locate(&self, square: Square) -> (usize, usize) {
        let (file, rank) = (usize::from(square.file), usize::from(square.rank));
        let tile = rank / TILE_SIDE * self.tiles_across + file / TILE_SIDE;
        (tile, rank % TILE_SIDE * TILE_SIDE + file % TILE_SIDE)
    }
}
