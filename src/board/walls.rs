use super::{Size, Square};

/// The blocked squares of a board, one bit each.
///
/// Each rank starts a new word, and file 0 is that word's lowest bit.
#[derive(Clone, Debug)]
pub(crate) struct Walls {
    size: Size,
    words_per_rank: usize,
    words: Vec<u64>,
}

impl Walls {
    pub(crate) fn none(size: Size) -> Self {
        let words_per_rank = usize::from(size.files()).div_ceil(64);
        Self { size, words_per_rank, words: vec![0; words_per_rank * usize::from(size.ranks())] }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn any(&self) -> bool {
        self.words.iter().any(|&word| word != 0)
    }

    #[inline]
    pub(crate) fn contains(&self, square: Square) -> bool {
        self.size.contains(square)
            && self.words[self.word_of(square)] >> (square.file % 64) & 1 == 1
    }

    /// The bits of `first` and the squares to its right, as far as its word goes.
    #[inline]
    pub(crate) fn run_from(&self, first: Square) -> u64 {
        self.words[self.word_of(first)] >> (first.file % 64)
    }

    pub(crate) fn rank(&self, rank: u16) -> &[u64] {
        &self.words[self.word_of(Square::new(0, rank))..][..self.words_per_rank]
    }

    pub(crate) fn set(&mut self, square: Square, blocked: bool) {
        let index = self.word_of(square);
        let bit = square.file % 64;
        self.words[index] = self.words[index] & !(1 << bit) | u64::from(blocked) << bit;
    }

    /// Blocks the squares that `pick` picks and leaves the others as they are.
    pub(crate) fn block_where(&mut self, pick: impl Fn(Square) -> bool) {
        for (index, word) in self.words.iter_mut().enumerate() {
            let rank = (index / self.words_per_rank) as u16;
            let first = (index % self.words_per_rank * 64) as u16;
            for file in first..self.size.files().min(first + 64) {
                *word |= u64::from(pick(Square::new(file, rank))) << (file - first);
            }
        }
    }

    #[inline]
    fn word_of(&self, square: Square) -> usize {
        usize::from(square.rank) * self.words_per_rank + usize::from(square.file / 64)
    }
}
