//! Which squares `random:P:S` blocks. Stored links depend on the result: it can never change.

use super::Square;

/// 2⁶⁴ / 100, rounded down.
const HUNDREDTH: u64 = u64::MAX / 100;

/// About `percent` of all squares, chosen by `seed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Scatter {
    pub(crate) percent: u32,
    pub(crate) seed: u32,
}

impl Scatter {
    pub(super) fn blocks(self, square: Square) -> bool {
        hash(self.seed, u32::from(square.rank) << 16 | u32::from(square.file)) % 100 < self.percent
    }

    /// [`Self::blocks`] for `first` and the 63 squares to its right, lowest bit first. The file
    /// of `first` is a multiple of 64.
    ///
    /// A large board asks this of 16 million squares, and the wasm is built for size, so the hash
    /// is spelt out with no call and no division.
    pub(crate) fn word(self, first: Square) -> u64 {
        let corner = salt(self.seed) ^ (u32::from(first.rank) << 16 | u32::from(first.file));
        // The first shift of `mix` drops the file, so the whole word shares it.
        let shared = corner ^ corner >> 16;
        let threshold = HUNDREDTH * u64::from(self.percent);
        let (mut word, mut file) = (0, 64);
        while file != 0 {
            file -= 4;
            word = word << 4
                | bit(shared ^ (file + 3), threshold) << 3
                | bit(shared ^ (file + 2), threshold) << 2
                | bit(shared ^ (file + 1), threshold) << 1
                | bit(shared ^ file, threshold);
        }
        word
    }
}

/// 1 if the rest of [`mix`] leaves a remainder by 100 below `threshold`, in hundredths of 2⁶⁴.
#[inline(always)]
#[expect(clippy::inline_always, reason = "a call for each square costs more than the hash")]
fn bit(shifted: u32, threshold: u64) -> u64 {
    let mut bits = shifted.wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 13).wrapping_mul(0xc2b2_ae35);
    // What wraps away is the quotient.
    u64::from(u64::from(bits ^ bits >> 16).wrapping_mul(HUNDREDTH + 1) < threshold)
}

/// A number that looks random, from a seed and a key.
pub(crate) fn hash(seed: u32, key: u32) -> u32 {
    mix(salt(seed) ^ key)
}

fn salt(seed: u32) -> u32 {
    mix(seed.wrapping_add(0x9e37_79b9))
}

/// The 32-bit finaliser of `MurmurHash3`.
fn mix(mut bits: u32) -> u32 {
    bits = (bits ^ bits >> 16).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 13).wrapping_mul(0xc2b2_ae35);
    bits ^ bits >> 16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_agrees_with_the_documented_formula() {
        for percent in 0..=100 {
            for place in 0..200 {
                let scatter = Scatter { percent, seed: hash(percent, place) };
                let first = Square::new(place as u16 % 64 * 64, scatter.seed as u16 % 4096);
                let word = scatter.word(first);
                for bit in 0..64 {
                    let square = Square::new(first.file + bit, first.rank);
                    assert_eq!(
                        word >> bit & 1 == 1,
                        scatter.blocks(square),
                        "{scatter:?} {square}"
                    );
                }
            }
        }
    }
}
