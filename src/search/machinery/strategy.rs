use std::fmt::{self, Display};
use std::str::FromStr;

use crate::board::{Fault, FaultCode, OptionError};
use crate::options::{AllOptions, Options, read, text};
use crate::search::{Algorithm, Weight};

const GREATEST_BOUND: u32 = 1000;

/// When breadth-first search ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Stop {
    /// Once the target joins the queue, which compares fairly with bidirectional search.
    #[default]
    Discovered,
    /// Once the target is taken from the queue, as in most contest programs.
    Dequeued,
}

const STOPS: [&str; 2] = ["discovered", "dequeued"];

impl FromStr for Stop {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Ok([Self::Discovered, Self::Dequeued][text::choose(typed, &STOPS)?])
    }
}

impl Display for Stop {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(STOPS[*self as usize])
    }
}

/// An algorithm and its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strategy {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The most moves that depth-first search may use.
    pub bound: u16,
    /// When breadth-first search ends.
    pub stop: Stop,
}

impl Default for Strategy {
    fn default() -> Self {
        Self { algorithm: Algorithm::default(), bound: 6, stop: Stop::default() }
    }
}

impl Options {
    /// The strategy that `algorithm`, `bound` and `stop` describe.
    ///
    /// # Errors
    ///
    /// If one of them is bad. The error names the option and its value.
    pub fn strategy(&self) -> Result<Strategy, OptionError> {
        AllOptions::from(self.clone()).strategy()
    }
}

impl AllOptions {
    /// The weight for A*'s estimate.
    ///
    /// # Errors
    ///
    /// If `weight` is bad. The error names the option and its value.
    pub fn weight(&self) -> Result<Weight, OptionError> {
        Ok(read("weight", self.weight.as_ref())?.unwrap_or_default())
    }

    /// The strategy that `algorithm`, `bound` and `stop` describe.
    ///
    /// # Errors
    ///
    /// If one of them is bad. The error names the option and its value.
    pub fn strategy(&self) -> Result<Strategy, OptionError> {
        let usual = Strategy::default();
        Ok(Strategy {
            algorithm: read("algorithm", self.algorithm.as_ref())?.unwrap_or(usual.algorithm),
            bound: read("bound", self.bound.as_ref())?.map_or(usual.bound, |Bound(bound)| bound),
            stop: read("stop", self.stop.as_ref())?.unwrap_or(usual.stop),
        })
    }
}

struct Bound(u16);

impl FromStr for Bound {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        match text::number(&text::tidy(typed)) {
            Some(bound) if bound <= GREATEST_BOUND.into() => Ok(Self(bound as u16)),
            _ => Err(Fault::past(FaultCode::BoundLimit, typed, GREATEST_BOUND)),
        }
    }
}
