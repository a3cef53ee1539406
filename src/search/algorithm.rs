//! The list of algorithms. A new one is a row here and a file that implements [`Method`].

use std::fmt::{self, Display};
use std::str::FromStr;

use super::Exactness::{Always, InMoves, Never, WithWeightOne};
use super::mistakes::{self, Making};
use super::{Method, Nature, Settings, Weight};
use crate::board::{Board, Fault, Problem};
use crate::options::text;

/// Makes [`Algorithm`], which names a search, and [`Any`], which holds one, from the same rows.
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
        pub(super) enum Any {
            $($variant($method),)+
        }

        impl Any {
            pub(super) fn new(problem: &Problem, settings: Settings) -> Self {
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
        pub(super) use dispatch;
    };
}

const PLAIN: Nature = Nature::PLAIN;
const MISTAKE: Nature = Nature { is_mistake: true, ..PLAIN };
const BEST_FIRST: Nature = Nature { uses_costs: true, ..PLAIN };
const DEPTH_FIRST: Nature = Nature { has_stack: true, ..PLAIN };

// Each row has a name, the type that does the search, and what it is like. New rows go last.
algorithms! {
    /// Breadth-first search.
    #[default]
    Bfs, "bfs": super::bfs::Bfs,
        Nature { exactness: InMoves, uses_stop: true, needs_target: false, ..PLAIN };
    /// Breadth-first search from both ends, a whole layer at a time.
    Bidirectional, "bidirectional": super::bidirectional::Bidirectional,
        Nature { exactness: InMoves, has_two_sides: true, ..PLAIN };
    /// Depth-first branch and bound.
    Dfs, "dfs": super::dfs::Dfs,
        Nature { exactness: InMoves, uses_bound: true, repeats_squares: true, ..DEPTH_FIRST };
    /// A*, which takes the least cost so far plus an estimate of what is left.
    Astar, "astar": super::best_first::BestFirst,
        Nature { exactness: WithWeightOne, uses_weight: true, uses_estimate: true, ..BEST_FIRST };
    /// A mistake: BFS that remembers only the start. Right answers, exponential work.
    BfsUnmarked, "bfs-unmarked": Making<mistakes::Unmarked>,
        Nature { uses_stop: true, repeats_squares: true, ..MISTAKE };
    /// A mistake: the start's side queues squares with the other side's depth.
    BidirectionalWrongDepth, "bidirectional-wrong-depth": Making<mistakes::WrongDepth>,
        Nature { has_two_sides: true, ..MISTAKE };
    /// A mistake: the sides take turns after one square. It can be one move too long.
    BidirectionalBySquare, "bidirectional-by-square": Making<mistakes::BySquare>,
        Nature { has_two_sides: true, ..MISTAKE };
    /// Dijkstra's algorithm, which takes the least cost so far.
    Dijkstra, "dijkstra": super::best_first::BestFirst,
        Nature { exactness: Always, needs_target: false, ..BEST_FIRST };
    /// Greedy best-first search, which takes the least estimate. Its path may not be a cheapest.
    Greedy, "greedy": super::best_first::BestFirst,
        Nature { exactness: Never, uses_estimate: true, ..BEST_FIRST };
    /// Iterative deepening: depth-first search with a limit of 0 moves, then 1, then 2…
    Iddfs, "iddfs": super::iddfs::Iddfs,
        Nature { exactness: InMoves, repeats_squares: true, ..DEPTH_FIRST };
    /// Depth-first search that enters each square once. Its path may be far from a shortest.
    DfsMarked, "dfs-marked": super::dfs_marked::DfsMarked,
        Nature { exactness: Never, ..DEPTH_FIRST };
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
