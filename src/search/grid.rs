use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed};
use std::sync::atomic::{AtomicU32, fence};

use crate::board::{Size, Square};

const TILE_SIDE: usize = 32;

/// Atomic only so that a tile can be written without `Arc::make_mut`, which locks the bus on every
/// call. A relaxed load or store is a plain one.
type Tile = [AtomicU32; TILE_SIDE * TILE_SIDE];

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
        Self { tiles_across, tiles: vec![blank(); count] }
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

    /// Replaces each file in `row` with the number on that file and `rank`.
    pub(crate) fn read(&self, rank: u16, row: &mut [u32]) {
        let (first, place) = self.locate(Square::new(0, rank));
        let tiles = &self.tiles[first..];
        for number in row {
            let file = *number as usize;
            *number = tiles[file / TILE_SIDE][place + file % TILE_SIDE].load(Relaxed);
        }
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
        let tile = &mut self.tiles[tile];
        if Arc::strong_count(tile) > 1 {
            unshare(tile);
        }
        // A clone on another thread may have only just let go: its reads must come first.
        fence(Acquire);
        &tile[place]
    }

    #[inline]
    fn locate(&self, square: Square) -> (usize, usize) {
        let (file, rank) = (usize::from(square.file), usize::from(square.rank));
        let tile = rank / TILE_SIDE * self.tiles_across + file / TILE_SIDE;
        (tile, rank % TILE_SIDE * TILE_SIDE + file % TILE_SIDE)
    }
}

fn blank() -> Arc<Tile> {
    Arc::new([const { AtomicU32::new(0) }; TILE_SIDE * TILE_SIDE])
}

#[cold]
fn unshare(tile: &mut Arc<Tile>) {
    let copy = blank();
    for place in 0..copy.len() {
        copy[place].store(tile[place].load(Relaxed), Relaxed);
    }
    *tile = copy;
}
