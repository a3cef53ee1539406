use std::fmt::{self, Display};

/// How many times over A* counts its estimate, from 1 to 9.
///
/// With 1, the default, it finds a cheapest path. With more it often does less work, and its path
/// may cost up to that many times the least.
///
/// ```
/// # use knight_moves::Weight;
/// assert_eq!("3".parse::<Weight>()?.get(), 3);
/// assert!("0".parse::<Weight>().is_err());
/// # Ok::<(), knight_moves::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Weight(u8);

impl Weight {
    pub(crate) const GREATEST: u8 = 9;

    /// The weight, if `times` is from 1 to 9.
    pub fn new(times: u8) -> Option<Self> {
        (1..=Self::GREATEST).contains(&times).then_some(Self(times))
    }

    /// The number.
    pub fn get(self) -> u8 {
        self.0
    }
}

impl Default for Weight {
    fn default() -> Self {
        Self(1)
    }
}

impl Display for Weight {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
