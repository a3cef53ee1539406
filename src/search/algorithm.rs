//! The list of algorithms. A new one is a row here and a file that implements [`Method`].

use std::fmt::{self, Display};
use std::str::FromStr;

use super::mistakes::{self, Making};
use super::{Method, Nature, Strategy};
use crate::board::{Fault, Problem, text};

/// Makes [`Algorithm`], which names a search, and [`Any`], which holds one, from the same rows.
macro_rules! algorithms {
    ($($(#[$attribute:meta])* $variant:ident, $name:literal: $method:ty;)+) => {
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
        const NATURES: &[Nature] = &[$(<$method>::NATURE),+];

        #[derive(Clone, Debug)]
        pub(super) enum Any {
            $($variant($method),)+
        }

        impl Any {
            pub(super) fn new(problem: &Problem, strategy: Strategy) -> Self {
                match strategy.algorithm {
                    $(Algorithm::$variant => Self::$variant(Method::new(problem, strategy)),)+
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
        pub(super) use dispatch;
    };
}

algorithms! {
    /// Breadth-first search.
    #[default]
    Bfs, "bfs": super::bfs::Bfs;
    /// Breadth-first search from both ends, a whole layer at a time.
    Bidirectional, "bidirectional": super::bidirectional::Bidirectional;
    /// Depth-first branch and bound.
    Dfs, "dfs": super::dfs::Dfs;
    /// A*, guided by a lower bound on the moves that are left.
    Astar, "astar": super::astar::AStar;
    /// A mistake: BFS that remembers only the start. Right answers, exponential work.
    BfsUnmarked, "bfs-unmarked": Making<mistakes::Unmarked>;
    /// A mistake: the start's side queues squares with the other side's depth.
    BidirectionalWrongDepth, "bidirectional-wrong-depth": Making<mistakes::WrongDepth>;
    /// A mistake: the sides take turns after one square. It can be one move too long.
    BidirectionalBySquare, "bidirectional-by-square": Making<mistakes::BySquare>;
}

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
