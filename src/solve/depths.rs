use super::tiles::{self, Tiling};
use crate::board::{Size, Square};

/// The depth of each discovered square, in one flat array.
///
/// Squares lie in the order of their [`tiles`], which keeps neighbours close in memory.
#[derive(Clone, Debug)]
pub(super) struct Depths {
    tiling: Tiling,
    /// Each square's depth plus 1, or 0 until it is discovered.
    marks: Vec<u32>,
    pub(super) farthest: u32,
    pub(super) reached: u32,
}

impl Depths {
    pub(super) fn new(size: Size) -> Self {
        let tiling = Tiling::new(size);
        Self { tiling, marks: vec![0; tiling.words() * 64], farthest: 0, reached: 0 }
    }

    pub(super) fn clear(&mut self) {
        // Writing zeros to fresh memory would make the system hand over every page of it.
        if self.reached > 0 {
            self.marks.fill(0);
        }
        (self.farthest, self.reached) = (0, 0);
    }

    #[inline]
    pub(super) fn get(&self, square: Square) -> Option<u32> {
        if !self.tiling.size.contains(square) {
            return None;
        }
        self.marks[self.index(square)].checked_sub(1)
    }

    /// Gives `square` this depth unless it has one, and says whether it did.
    #[inline]
    pub(super) fn discover(&mut self, square: Square, depth: u32) -> bool {
        let mark = self.mark_mut(square);
        let is_new = *mark == 0;
        if is_new {
            *mark = depth + 1;
            self.farthest = depth;
            self.reached += 1;
        }
        is_new
    }

    /// Gives this depth to some undiscovered `squares` of one word.
    #[inline]
    pub(super) fn discover_all(&mut self, word: u32, mut squares: u64, depth: u32) {
        let marks = &mut self.marks[word as usize * 64..][..64];
        self.farthest = depth;
        self.reached += squares.count_ones();
        while squares != 0 {
            marks[squares.trailing_zeros() as usize] = depth + 1;
            squares &= squares - 1;
        }
    }

    #[inline]
    pub(super) fn mark_mut(&mut self, square: Square) -> &mut u32 {
        let index = self.index(square);
        &mut self.marks[index]
    }

    #[inline]
    fn index(&self, square: Square) -> usize {
        self.tiling.word(square) * 64 + tiles::bit(square) as usize
    }
}
