use super::Grid;
use crate::board::{Board, Move, Piece, Side, Square};

const DISCOVERED: u32 = 1;
const VISITED: u32 = 1 << 1;
const FROM_TARGET: u32 = 1 << 2;
const MOVE_SHIFT: u32 = 3;
const DEPTH_SHIFT: u32 = 8;

/// What a search knows about a square it has discovered, packed into four bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark(u32);

impl Mark {
    pub(crate) fn depth(self) -> u32 {
        self.0 >> DEPTH_SHIFT
    }

    pub(crate) fn side(self) -> Side {
        if self.0 & FROM_TARGET == 0 { Side::Start } else { Side::Target }
    }

    /// The move that reached the square. It means nothing for the square a side began on.
    pub(super) fn arrival(self, piece: &Piece) -> Move {
        piece.moves_for(self.side())[(self.0 >> MOVE_SHIFT) as usize % 32]
    }
}

/// Each discovered square's depth and parent.
#[derive(Clone, Debug)]
pub(crate) struct Marks(Grid);

impl Marks {
    pub(super) fn new(board: &Board) -> Self {
        Self(Grid::new(board.size()))
    }

    #[inline]
    pub(crate) fn get(&self, square: Square) -> Option<Mark> {
        let bits = self.0.get(square);
        (bits != 0).then_some(Mark(bits))
    }

    /// Replaces each file in `row` with its square's depth, shifted up a byte,
    /// and below that one of `kinds`: undiscovered; the start's frontier and visited; the target's.
    pub(crate) fn read(&self, rank: u16, row: &mut [u32], kinds: [u32; 5]) {
        let [none, frontier, visited, target_frontier, target_visited] = kinds;
        let by_flags = [none, frontier, none, visited, none, target_frontier, none, target_visited];
        self.0.read(rank, row);
        for bits in row {
            *bits = *bits >> DEPTH_SHIFT << 8 | by_flags[*bits as usize % (1 << MOVE_SHIFT)];
        }
    }

    #[inline]
    pub(super) fn discover(&mut self, square: Square, side: Side, depth: u32, move_index: u8) {
        let side = side as u32 * FROM_TARGET;
        *self.0.get_mut(square) =
            DISCOVERED | side | u32::from(move_index) << MOVE_SHIFT | depth << DEPTH_SHIFT;
    }

    #[inline]
    pub(super) fn visit(&mut self, square: Square) {
        *self.0.get_mut(square) |= VISITED;
    }

    pub(super) fn forget(&mut self, square: Square) {
        *self.0.get_mut(square) = 0;
    }

    pub(super) fn footprint(&self) -> usize {
        self.0.footprint()
    }
}
