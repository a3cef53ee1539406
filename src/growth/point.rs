use super::sample::{Column, Pair};
use crate::board::Square;
use crate::search::Counts;

/// What one search did on the pairs at one place on the axis, as far as that is measured.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Point {
    /// The distance, the side or the bound.
    pub x: u32,
    /// How many pairs have been measured.
    pub pairs: u32,
    /// How many there are to measure.
    pub planned: u32,
    /// For how many of them it gave an answer that is not the true one, or none.
    pub missed: u32,
    /// Of [`Counts::discovered`].
    pub discovered: Spread,
    /// Of [`Counts::expanded`].
    pub expanded: Spread,
    /// Of [`Counts::peak`].
    pub peak: Spread,
    /// A start and a target for which it discovered about as many squares as the mean.
    pub typical: [Square; 2],
    #[cfg_attr(feature = "wasm", serde(skip))]
    typical_work: u32,
}

/// One count, over a point's pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Spread {
    /// The sum. It is far below 2⁵³, and so exact.
    pub total: f64,
    /// The least for any one pair.
    pub least: u32,
    /// The most for any one pair.
    pub most: u32,
}

impl Point {
    pub(super) fn unmeasured(column: &Column) -> Self {
        Self { x: column.x, planned: column.pairs.len() as u32, ..Self::default() }
    }

    pub(super) fn add(&mut self, pair: Pair, counts: Counts, is_right: bool) {
        let is_first = self.pairs == 0;
        self.pairs += 1;
        self.missed += u32::from(!is_right);
        self.discovered.add(counts.discovered, is_first);
        self.expanded.add(counts.expanded, is_first);
        self.peak.add(counts.peak, is_first);
        let mean = self.discovered.total / f64::from(self.pairs);
        let off_mean = |work: u32| (f64::from(work) - mean).abs();
        if is_first || off_mean(counts.discovered) < off_mean(self.typical_work) {
            (self.typical, self.typical_work) = (pair, counts.discovered);
        }
    }
}

impl Spread {
    fn add(&mut self, count: u32, is_first: bool) {
        self.total += f64::from(count);
        self.least = if is_first { count } else { self.least.min(count) };
        self.most = self.most.max(count);
    }
}
