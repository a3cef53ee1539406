use super::{Grid, SkipReason, Stencil};
use crate::board::{Board, Hop, Piece, Side, Square};

const DISCOVERED: u32 = 1;
/// No square is visited before it is discovered, so alone this bit is free to mean blocked.
const VISITED: u32 = Grid::WALL;
const FROM_TARGET: u32 = 1 << 2;
const MOVE_SHIFT: u32 = 3;
const DEPTH_SHIFT: u32 = 8;

/// The square that another was discovered from. It is kept as the number of the move between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Parent(u8);

impl Parent {
    /// For the square that a side begins on.
    pub(super) const NONE: Self = Self(0);

    /// The square that `hop` sets off from.
    #[inline]
    pub(super) fn before(hop: Hop) -> Self {
        Self::by_move(hop.index)
    }

    #[inline]
    pub(super) fn by_move(index: u8) -> Self {
        Self(index)
    }
}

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

    /// The parent of `square`, whose mark this is. It means nothing where a side began.
    pub(super) fn parent(self, square: Square, piece: &Piece) -> Square {
        square.plus(-piece.moves_for(self.side())[(self.0 >> MOVE_SHIFT) as usize % 32])
    }
}

/// Each discovered square's depth and parent.
#[derive(Clone, Debug)]
pub(crate) struct Marks(Grid);

impl Marks {
    pub(crate) const TILE_SIDE: u32 = super::grid::TILE_SIDE as u32;

    pub(super) fn new(board: &Board) -> Self {
        Self(Grid::with_walls(board))
    }

    #[inline]
    pub(crate) fn get(&self, square: Square) -> Option<Mark> {
        let bits = self.0.get(square);
        (bits & DISCOVERED != 0).then_some(Mark(bits))
    }

    #[inline]
    pub(super) fn is_discovered(&self, square: Square) -> bool {
        self.get(square).is_some()
    }

    /// Notes which moves from a discovered square land on a blocked or discovered one. Returns
    /// false if the marks alone cannot tell.
    #[inline]
    pub(super) fn look_around(
        &self,
        from: Square,
        stencil: &Stencil,
        reasons: &mut [Option<SkipReason>; Stencil::MOST_MOVES],
    ) -> bool {
        use SkipReason::{Blocked, Discovered};
        const BY_FLAGS: [Option<SkipReason>; 4] =
            [None, Some(Discovered), Some(Blocked), Some(Discovered)];
        self.0
            .look_around(from, stencil, |index, bits| reasons[index] = BY_FLAGS[bits as usize % 4])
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

    /// True only if the whole tile around `square` is the same in `clone`.
    pub(crate) fn shares_tile(&self, clone: &Self, square: Square) -> bool {
        self.0.shares_tile(&clone.0, square)
    }

    #[inline]
    pub(super) fn discover(&mut self, square: Square, side: Side, depth: u32, parent: Parent) {
        let side = side as u32 * FROM_TARGET;
        let bits = DISCOVERED | side | u32::from(parent.0) << MOVE_SHIFT | depth << DEPTH_SHIFT;
        self.0.update(square, |_| bits);
    }

    pub(super) fn set_depth(&mut self, square: Square, depth: u32) {
        self.0.update(square, |bits| (bits % (1 << DEPTH_SHIFT)) | depth << DEPTH_SHIFT);
    }

    #[inline]
    pub(super) fn visit(&mut self, square: Square) {
        self.0.update(square, |bits| bits | VISITED);
    }

    pub(super) fn forget(&mut self, square: Square) {
        self.0.update(square, |_| 0);
    }

    pub(super) fn footprint(&self) -> usize {
        self.0.footprint()
    }
}
