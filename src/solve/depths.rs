use super::tiles::{self, Tiling};
use crate::board::{Size, Square};

/// The depth of each discovered square, in a flat array.
///
/// Squares lie in the order of their [`tiles`], which keeps neighbours close in memory. A square's
/// mark is its depth plus 1, or 0 until it is discovered.
#[derive(Clone, Debug)]
pub(super) struct Depths {
    tiling: Tiling,
    /// The low half of each mark.
    low: Vec<u16>,
    /// Empty until some mark needs its high half. Only a long maze goes that deep.
    high: Vec<u16>,
    pub(super) farthest: u32,
    pub(super) reached: u32,
}

impl Depths {
    pub(super) fn new(size: Size) -> Self {
        let tiling = Tiling::new(size);
        let low = vec![0; tiling.words() * 64];
        Self { tiling, low, high: Vec::new(), farthest: 0, reached: 0 }
    }

    pub(super) fn clear(&mut self) {
        // Writing zeros to fresh memory would make the system hand over every page of it.
        if self.reached > 0 {
            self.low.fill(0);
            self.high.fill(0);
        }
        (self.farthest, self.reached) = (0, 0);
    }

    #[inline]
    pub(super) fn get(&self, square: Square) -> Option<u32> {
        if self.tiling.size.contains(square) { self.mark(square).checked_sub(1) } else { None }
    }

    /// Gives this depth to an undiscovered square.
    #[inline]
    pub(super) fn discover(&mut self, square: Square, depth: u32) {
        self.set_mark(square, depth + 1);
        self.farthest = self.farthest.max(depth);
        self.reached += 1;
    }

    /// Gives this depth to some undiscovered `squares` of one word.
    #[inline]
    pub(super) fn discover_all(&mut self, word: u32, squares: u64, depth: u32) {
        self.farthest = depth;
        self.reached += squares.count_ones();
        self.set_marks(word as usize, squares, depth + 1);
    }

    #[inline]
    pub(super) fn mark(&self, square: Square) -> u32 {
        let index = self.tiling.word(square) * 64 + tiles::bit(square) as usize;
        let low = u32::from(self.low[index]);
        if self.high.is_empty() { low } else { low | u32::from(self.high[index]) << 16 }
    }

    /// A mark with no high half must not replace one that has it.
    #[inline]
    pub(super) fn set_mark(&mut self, square: Square, mark: u32) {
        self.set_marks(self.tiling.word(square), 1 << tiles::bit(square), mark);
    }

    #[inline]
    fn set_marks(&mut self, word: usize, squares: u64, mark: u32) {
        write(&mut self.low, word, squares, mark as u16);
        if mark >> 16 != 0 {
            if self.high.is_empty() {
                self.high = vec![0; self.low.len()];
            }
            write(&mut self.high, word, squares, (mark >> 16) as u16);
        }
    }
}

#[inline]
fn write(halves: &mut [u16], word: usize, mut squares: u64, half: u16) {
    let halves = &mut halves[word * 64..word * 64 + 64];
    while squares != 0 {
        halves[squares.trailing_zeros() as usize] = half;
        squares &= squares - 1;
    }
}
