use super::{Pattern, Rectangle, Size, Square};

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

    /// Blocks or clears a rectangle that is on the board, a word at a time.
    pub(crate) fn fill(&mut self, Rectangle { low, high }: Rectangle, blocked: bool) {
        for first in (low.file / 64..=high.file / 64).map(|word| word * 64) {
            let mask = u64::MAX << low.file.saturating_sub(first)
                & u64::MAX >> (first + 63).saturating_sub(high.file);
            let mut index = self.word_of(Square::new(first, low.rank));
            for _ in 0..=high.rank - low.rank {
                self.words[index] = self.words[index] & !mask | if blocked { mask } else { 0 };
                index += self.words_per_rank;
            }
        }
    }

    pub(super) fn clear(&mut self, square: Square) {
        let index = self.word_of(square);
        self.words[index] &= !(1 << (square.file % 64));
    }

    /// Blocks the squares that are 1 in a pattern that is on the board.
    pub(crate) fn block_pattern(&mut self, pattern: &Pattern) {
        let Rectangle { low, high } = pattern.area;
        for rank in low.rank..=high.rank {
            let first = self.word_of(Square::new(0, rank));
            for (file, &bit) in (usize::from(low.file)..).zip(pattern.rank(rank)) {
                self.words[first + file / 64] |= u64::from(bit) << (file % 64);
            }
        }
    }

    /// Blocks the squares that `pick` picks and leaves the others as they are.
    pub(crate) fn block_where(&mut self, pick: impl Fn(Square) -> bool) {
        let files = self.size.files();
        self.block_words(&|first| {
            let picked = |file| u64::from(pick(Square::new(file, first.rank))) << (file % 64);
            (first.file..files.min(first.file + 64)).fold(0, |word, file| word | picked(file))
        });
    }

    /// Blocks the squares that `pick` gives for each word, by the word's first square.
    pub(crate) fn block_words(&mut self, pick: &dyn Fn(Square) -> u64) {
        // A browser optimises a function only between calls, so `pick` must not be inlined.
        let pick = std::hint::black_box(pick);
        for (index, word) in self.words.iter_mut().enumerate() {
            let rank = (index / self.words_per_rank) as u16;
            let first = (index % self.words_per_rank * 64) as u16;
            let on_board = u64::MAX >> (first + 64).saturating_sub(self.size.files());
            *word |= pick(Square::new(first, rank)) & on_board;
        }
    }

    #[inline]
    fn word_of(&self, square: Square) -> usize {
        usize::from(square.rank) * self.words_per_rank + usize::from(square.file / 64)
    }
}
