//! What can be asked of an algorithm. The list of them is in `mod.rs`.

use std::fmt::{self, Display};

use crate::search::{Algorithm, NAMES, NATURES, Nature};

/// Makes [`Algorithm`], which names a search, and `Any`, which holds one, from the same rows.
macro_rules! algorithms {
    ($($(#[$attribute:meta])* $variant:ident, $name:literal: $search:ty, $nature:expr;)+) => {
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

        pub(crate) const NAMES: &[&str] = &[$($name),+];
        const NATURES: &[Nature] = &[$($nature),+];

        #[derive(Clone, Debug)]
        enum Any {
            $($variant($search),)+
        }

        impl Any {
            fn new(problem: &Problem, strategy: Strategy) -> Self {
                match strategy.algorithm {
                    $(Algorithm::$variant => Self::$variant(<$search>::new(problem, strategy)),)+
                }
            }
        }

        /// Runs `$body` on the algorithm's own type, so that a loop in it chooses only once.
        macro_rules! dispatch {
            ($any:expr, $each:ident => $body:expr) => {
                match $any {
                    $(Any::$variant($each) => $body,)+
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

    /// Whether [`Strategy::bound`](crate::Strategy::bound) has any effect on it.
    pub fn uses_bound(self) -> bool {
        self.nature().uses_bound
    }

    /// Whether [`Strategy::stop`](crate::Strategy::stop) has any effect on it.
    pub fn uses_stop(self) -> bool {
        self.nature().uses_stop
    }

    /// Whether [`Strategy::weight`](crate::Strategy::weight) has any effect on it.
    pub fn uses_weight(self) -> bool {
        self.nature().uses_weight
    }

    /// Whether [`Strategy::estimate`](crate::Strategy::estimate) has any effect on it.
    pub fn uses_estimate(self) -> bool {
        self.nature().uses_estimate
    }

    /// Whether it adds up the costs of squares. If so, its depths are costs so far, not moves.
    pub fn uses_costs(self) -> bool {
        self.nature().uses_costs
    }

    pub(crate) fn nature(self) -> &'static Nature {
        &NATURES[self as usize]
    }
}

impl Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(NAMES[*self as usize])
    }
}
