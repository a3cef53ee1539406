use std::fmt::{self, Display};
use std::str::FromStr;

use crate::board::{Fault, FaultCode};
use crate::options::text;

const GREATEST: u8 = 9;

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
pub struct Weight(u8);

impl Weight {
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

impl FromStr for Weight {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        match text::number(&text::tidy(typed)).map(u8::try_from) {
            Some(Ok(weight @ 1..=GREATEST)) => Ok(Self(weight)),
            _ => Err(Fault::past(FaultCode::NotAWeight, typed, GREATEST)),
        }
    }
}

impl Display for Weight {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
