/// When a search's answer is sure to be the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub(crate) enum Exactness {
    Always,
    /// It finds the fewest moves, which are the least cost only on a board without costs.
    InMoves,
    /// It finds the least cost if its estimate, times its weight, is never above the true cost.
    UnlessEstimateIsHigh,
    Never,
}

/// What an algorithm is like. Other code asks this, and never which algorithm it has.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[expect(clippy::struct_excessive_bools, reason = "the facts are independent of one another")]
pub(crate) struct Nature {
    pub(crate) exactness: Exactness,
    pub(crate) is_mistake: bool,
    pub(crate) uses_bound: bool,
    pub(crate) uses_stop: bool,
    pub(crate) uses_weight: bool,
    /// Whether its depths are costs so far, not moves.
    pub(crate) uses_costs: bool,
    pub(crate) uses_estimate: bool,
    /// Whether it cannot simply explore a board that has no target.
    pub(crate) needs_target: bool,
    /// Whether it comes to a square again and again, so that the times are worth counting.
    pub(crate) repeats_squares: bool,
    /// Whether what waits is a stack, not a queue.
    pub(crate) has_stack: bool,
    /// Whether it also searches from the target.
    pub(crate) has_two_sides: bool,
}

impl Nature {
    /// A search with one queue and no options, of which nothing is promised.
    pub(in crate::search) const PLAIN: Self = Self {
        exactness: Exactness::Never,
        is_mistake: false,
        uses_bound: false,
        uses_stop: false,
        uses_weight: false,
        uses_costs: false,
        uses_estimate: false,
        needs_target: true,
        repeats_squares: false,
        has_stack: false,
        has_two_sides: false,
    };
}
