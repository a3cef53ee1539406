//! What can be asked of an algorithm. The list of them is in `mod.rs`.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::board::{Board, Fault};
use crate::options::text;
use crate::search::Exactness::{Always, InMoves, Never, WithWeightOne};
use crate::search::{Algorithm, NAMES, NATURES, Nature, Weight};

/// Makes [`Algorithm`], which names a search, and `Any`, which holds one, from the same rows.
macro_rules! algorithms {
    ($($(#[$attribute:meta])* $variant:ident, $name:literal: $method:ty, $nature:expr;)+) => {
        /// A way to search, or one of the classic mistakes.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[cfg_attr(
            feature = "wasm",
            derive(serde::Serialize, tsify::Tsify),
            serde(rename_all = "kebab-case")
        )]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$attribute])* $variant,)+
        }

        impl Algorithm {
            /// Every algorithm, the mistakes included. Later versions may add to it.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];
        }

        const NAMES: &[&str] = &[$($name),+];
        const NATURES: &[Nature] = &[$($nature),+];

        #[derive(Clone, Debug)]
        enum Any {
            $($variant($method),)+
        }

        impl Any {
            fn new(problem: &Problem, settings: Settings) -> Self {
                match settings.algorithm {
                    $(Algorithm::$variant => Self::$variant(Method::new(problem, settings)),)+
                }
            }
        }

        /// Runs `$body` on the algorithm's own type, so that a loop in it chooses only once.
        macro_rules! dispatch {
            ($any:expr, $search:ident => $body:expr) => {
                match $any {
                    $(Any::$variant($search) => $body,)+
                }
            };
        }
        use dispatch;
    };
}
pub(in crate::search) use algorithms;

impl Algorithm {
    /// Whether it is one of the mistakes, whose answer should be shown beside the true one.
    pub fn is_mistake(self) -> bool {
        self.nature().is_mistake
    }

    /// Whether [`Strategy::bound`] has any effect on it.
    pub fn uses_bound(self) -> bool {
        self.nature().uses_bound
    }

    /// Whether [`Strategy::stop`] has any effect on it.
    pub fn uses_stop(self) -> bool {
        self.nature().uses_stop
    }

    /// Whether a [`Weight`] has any effect on it.
    pub fn uses_weight(self) -> bool {
        self.nature().uses_weight
    }

    /// Whether it adds up the costs of squares. If so, its depths are costs so far, not moves.
    pub fn uses_costs(self) -> bool {
        self.nature().uses_costs
    }

    /// Whether a path that it finds on `board` is sure to be a cheapest one. A mistake's never is.
    pub fn is_exact(self, board: &Board, weight: Weight) -> bool {
        match self.nature().exactness {
            Always => true,
            InMoves => !board.has_costs(),
            WithWeightOne => weight.get() == 1,
            Never => false,
        }
    }

    pub(crate) fn nature(self) -> &'static Nature {
        &NATURES[self as usize]
    }
}

impl FromStr for Algorithm {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Ok(Self::ALL[text::choose(typed, NAMES)?])
    }
}

impl Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(NAMES[*self as usize])
    }
}
