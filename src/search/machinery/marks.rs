use crate::board::{Hop, Piece, Side, Size, Square};
use crate::search::Grid;

const DISCOVERED: u32 = 1;
const VISITED: u32 = 1 << 1;
const FROM_TARGET: u32 = 1 << 2;
const MOVE_SHIFT: u32 = 3;
const DISTANCE_SHIFT: u32 = 8;

/// The square that another was discovered from. It is kept as the number of the move between them.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Parent(u8);

impl Parent {
    /// For the square that a side begins on.
    pub(in crate::search) const NONE: Self = Self(0);

    /// The square that `hop` sets off from.
    #[inline]
    pub(in crate::search) fn before(hop: Hop) -> Self {
        Self(hop.index)
    }
}

/// What a search knows about a square it has discovered, packed into four bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Discovery(u32);

impl Discovery {
    /// In moves or, for a search that uses costs, as the cost so far.
    pub(crate) fn distance(self) -> u32 {
        self.0 >> DISTANCE_SHIFT
    }

    pub(crate) fn is_visited(self) -> bool {
        self.0 & VISITED != 0
    }

    pub(crate) fn side(self) -> Side {
        if self.0 & FROM_TARGET == 0 { Side::Start } else { Side::Target }
    }

    /// The parent of `square`, whose discovery this is. It means nothing where a side began.
    pub(in crate::search) fn parent(self, square: Square, piece: &Piece) -> Square {
        square.plus(-piece.moves_for(self.side())[(self.0 >> MOVE_SHIFT) as usize % 32])
    }
}

/// Each discovered square's distance and parent.
#[derive(Clone, Debug)]
pub(crate) struct Marks(Grid);

impl Marks {
    pub(crate) const TILE_SIDE: u32 = super::grid::TILE_SIDE as u32;

    pub(in crate::search) fn new(size: Size) -> Self {
        Self(Grid::new(size))
    }

    #[inline]
    pub(crate) fn get(&self, square: Square) -> Option<Discovery> {
        let bits = self.0.get(square);
        (bits & DISCOVERED != 0).then_some(Discovery(bits))
    }

    #[inline]
    pub(in crate::search) fn is_discovered(&self, square: Square) -> bool {
        self.get(square).is_some()
    }

    /// Replaces each file in `row` with its square's distance, shifted up a byte,
    /// and below that one of `kinds`: undiscovered; the start's frontier and visited; the target's.
    pub(crate) fn read(&self, rank: u16, row: &mut [u32], kinds: [u32; 5]) {
        let [none, frontier, visited, target_frontier, target_visited] = kinds;
        let by_flags = [none, frontier, none, visited, none, target_frontier, none, target_visited];
        self.0.read(rank, row);
        for bits in row {
            *bits = *bits >> DISTANCE_SHIFT << 8 | by_flags[*bits as usize % (1 << MOVE_SHIFT)];
        }
    }

    /// True only if the whole tile around `square` is the same in `clone`.
    pub(crate) fn shares_tile(&self, clone: &Self, square: Square) -> bool {
        self.0.shares_tile(&clone.0, square)
    }

    #[inline]
    pub(in crate::search) fn discover(
        &mut self,
        square: Square,
        side: Side,
        distance: u32,
        parent: Parent,
    ) {
        let side = side as u32 * FROM_TARGET;
        let bits =
            DISCOVERED | side | u32::from(parent.0) << MOVE_SHIFT | distance << DISTANCE_SHIFT;
        *self.0.get_mut(square) = bits;
    }

    pub(in crate::search) fn set_distance(&mut self, square: Square, distance: u32) {
        let bits = self.0.get_mut(square);
        *bits = (*bits % (1 << DISTANCE_SHIFT)) | distance << DISTANCE_SHIFT;
    }

    #[inline]
    pub(in crate::search) fn visit(&mut self, square: Square) {
        *self.0.get_mut(square) |= VISITED;
    }

    pub(in crate::search) fn forget(&mut self, square: Square) {
        *self.0.get_mut(square) = 0;
    }

    pub(in crate::search) fn footprint(&self) -> usize {
        self.0.footprint()
    }
}
