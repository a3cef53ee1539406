//! The knight's breadth-first search, up to 64 squares at a time.

use super::tiles::{self, TILE_FILES, TILE_RANKS, Tiling};
use crate::board::{Board, Square};

/// A search from one root that grows a whole layer at a time.
#[derive(Clone, Debug)]
pub(super) struct Wave {
    pub(super) tiling: Tiling,
    /// The free squares that are not yet visited. Only the words in `loaded` are up to date.
    unvisited: Vec<u64>,
    /// The current layer. The next is built in the same list, in the words of the other colour.
    frontier: Vec<u64>,
    /// Begins with the `length` words that hold frontier.
    layer: Vec<u32>,
    next_layer: Vec<u32>,
    pub(super) length: usize,
    root: Square,
    pub(super) depth: u32,
    loaded: Window,
}

/// A rectangle of tiles. `right` and `top` are just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Window {
    left: u16,
    right: u16,
    bottom: u16,
    top: u16,
}

impl Wave {
    pub(super) fn new(board: &Board) -> Self {
        let tiling = Tiling::new(board.size());
        Self {
            tiling,
            unvisited: vec![0; tiling.words()],
            frontier: vec![0; tiling.words()],
            layer: vec![0; tiling.words() / 2],
            next_layer: vec![0; tiling.words() / 2],
            length: 0,
            root: Square::default(),
            depth: 0,
            loaded: Window::default(),
        }
    }

    /// Forgets the last search and starts one from `root`, a free square.
    pub(super) fn begin(&mut self, root: Square) {
        for &word in &self.layer[..self.length] {
            self.frontier[word as usize] = 0;
        }
        let word = self.tiling.word(root);
        self.frontier[word] = 1 << tiles::bit(root);
        self.layer[0] = word as u32;
        (self.length, self.root, self.depth, self.loaded) = (1, root, 0, Window::default());
    }

    /// The words that hold frontier.
    pub(super) fn layer(&self) -> &[u32] {
        &self.layer[..self.length]
    }

    #[inline]
    pub(super) fn frontier(&self, word: u32) -> u64 {
        self.frontier[word as usize]
    }

    /// Whether `square`, which is free and one move from a discovered square, is visited.
    pub(super) fn has_visited(&self, square: Square) -> bool {
        self.unvisited[self.tiling.word(square)] >> tiles::bit(square) & 1 == 0
    }

    /// Visits the whole layer, and makes the squares it discovers the layer.
    pub(super) fn grow(&mut self, board: &Board) {
        self.depth += 1;
        self.load(board);
        let stride = self.tiling.stride;
        let frontier = &mut self.frontier[..];
        let unvisited = &mut self.unvisited[..frontier.len()];
        let next_layer = &mut self.next_layer[..];
        let mut length = 0;
        for &word in &self.layer[..self.length] {
            let word = word as usize;
            let squares = std::mem::take(&mut frontier[word]);
            unvisited[word] ^= squares;
            let mut level = (word ^ 1) - 2;
            for halfway in tiles::sideways(squares) {
                let mut next = level - stride;
                for landed in tiles::up_and_down(word, halfway) {
                    let (old, new) = (frontier[next], landed & unvisited[next]);
                    frontier[next] = old | new;
                    // Always write and sometimes keep: a branch here is hard to predict.
                    next_layer[length] = next as u32;
                    length += usize::from(old == 0) & usize::from(new != 0);
                    next += stride;
                }
                level += 2;
            }
        }
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        self.length = length;
    }

    /// Reads the tiles that have come within reach from the board, so that a short search on a
    /// large board pays only for what is near it.
    fn load(&mut self, board: &Board) {
        let (root, size) = (self.root, board.size());
        // One move beyond the new frontier, where `has_visited` may look.
        let reach = self.depth.min(size.files().max(size.ranks()).into()) as u16 * 2 + 2;
        let far = Square::new(root.file + reach, root.rank + reach).clamped(size);
        let new = Window {
            left: root.file.saturating_sub(reach) / TILE_FILES,
            right: far.file / TILE_FILES + 1,
            bottom: root.rank.saturating_sub(reach) / TILE_RANKS,
            top: far.rank / TILE_RANKS + 1,
        };
        let old = std::mem::replace(&mut self.loaded, new);
        if old == new {
            return;
        }
        for row in new.bottom..new.top {
            let mut column = new.left;
            while column < new.right {
                if column == old.left && row >= old.bottom && row < old.top {
                    column = old.right;
                    continue;
                }
                let corner = Square::new(column * TILE_FILES, row * TILE_RANKS);
                let word = self.tiling.word(corner);
                [self.unvisited[word], self.unvisited[word + 1]] =
                    tiles::free_squares(board, corner);
                column += 1;
            }
        }
    }
}
