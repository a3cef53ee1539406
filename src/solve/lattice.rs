//! Where a piece can never go, however open the board: a camel keeps its colour, for one.

use crate::board::Move;

/// Files and ranks to cross.
pub(super) type Offset = [i64; 2];

pub(super) fn offset(step: Move) -> Offset {
    [step.file.into(), step.rank.into()]
}

/// Every offset that an even number of moves can add up to, if each may also be made backwards.
///
/// They are the sums of whole multiples of two offsets: `slant`, and one straight up the file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    slant: Offset,
    /// The ranks that the other crosses.
    upright: i64,
    /// Any one move. Adding it turns an odd number of moves into an even one.
    step: Offset,
}

impl Lattice {
    pub(super) fn new(moves: &[Move]) -> Self {
        let step = offset(moves[0]);
        let mut lattice = Self { slant: [0, 0], upright: 0, step };
        for [files, ranks] in moves.iter().copied().map(offset) {
            lattice.include([files + step[0], ranks + step[1]]);
        }
        lattice
    }

    /// Whether an even number of moves may cross `offset`, and whether an odd number may.
    pub(super) fn parities(self, [files, ranks]: Offset) -> [bool; 2] {
        [self.contains([files, ranks]), self.contains([files + self.step[0], ranks + self.step[1]])]
    }

    /// Euclid's algorithm on the files leaves one offset that crosses none.
    fn include(&mut self, mut offset: Offset) {
        while offset[0] != 0 {
            let times = self.slant[0] / offset[0];
            let rest = [self.slant[0] - times * offset[0], self.slant[1] - times * offset[1]];
            (self.slant, offset) = (offset, rest);
        }
        let mut ranks = offset[1].abs();
        while ranks != 0 {
            (self.upright, ranks) = (ranks, self.upright % ranks);
        }
        self.slant[1] = remainder(self.slant[1], self.upright);
    }

    fn contains(self, [files, ranks]: Offset) -> bool {
        let times = files.checked_div(self.slant[0]).unwrap_or(0);
        files == times * self.slant[0]
            && remainder(ranks - times * self.slant[1], self.upright) == 0
    }
}

/// Taking away multiples of 0 leaves the whole.
fn remainder(whole: i64, part: i64) -> i64 {
    whole.checked_rem(part).unwrap_or(whole)
}
