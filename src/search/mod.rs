//! The searches. Every one is an iterator that does one small thing per `next`.
//!
//! Read `bfs.rs` first: the others have the same shape. `bidirectional.rs` has two queues, and
//! `best_first.rs` a priority queue. `dfs_marked.rs`, `iddfs.rs` and `dfs.rs` have a stack.

pub(crate) mod best_first;
mod bfs;
mod bidirectional;
mod dfs;
mod dfs_marked;
mod iddfs;
mod machinery;
mod mistakes;

use machinery::algorithm::algorithms;
pub use machinery::estimator::Estimate;
pub(crate) use machinery::estimator::Estimator;
pub use machinery::event::{Event, SkipReason};
pub(crate) use machinery::grid::Grid;
pub use machinery::inspect::Grain;
pub(crate) use machinery::inspect::{Inspect, Waiting};
pub use machinery::iterator::Search;
pub(crate) use machinery::marks::Marks;
use machinery::marks::{Discovery, Parent};
use machinery::nature::Exactness::{self, Always, InMoves, Never, UnlessEstimateIsHigh};
pub(crate) use machinery::nature::Nature;
use machinery::open_list::OpenList;
use machinery::stack::Stack;
pub use machinery::state::Counts;
use machinery::state::MOST_DISCOVERIES;
pub(crate) use machinery::state::{Entry, State};
pub use machinery::strategy::{Stop, Strategy};
pub use machinery::weight::Weight;
use mistakes::WithMistake;

use crate::board::Problem;

const PLAIN: Nature = Nature::PLAIN;
const MISTAKE: Nature = Nature { is_mistake: true, ..PLAIN };
const BEST_FIRST: Nature = Nature { uses_costs: true, ..PLAIN };
const DEPTH_FIRST: Nature = Nature { has_stack: true, ..PLAIN };

// Each row has a name, the type that does the search, and what it is like. New rows go last.
algorithms! {
    /// Breadth-first search.
    #[default]
    Bfs, "bfs": bfs::Bfs,
        Nature { exactness: InMoves, uses_stop: true, needs_target: false, ..PLAIN };
    /// Breadth-first search from both ends, a whole layer at a time.
    Bidirectional, "bidirectional": bidirectional::Bidirectional,
        Nature { exactness: InMoves, has_two_sides: true, ..PLAIN };
    /// Depth-first branch and bound.
    Dfs, "dfs": dfs::Dfs,
        Nature { exactness: InMoves, uses_bound: true, repeats_squares: true, ..DEPTH_FIRST };
    /// A*, which takes the least cost so far plus an estimate of what is left.
    Astar, "astar": best_first::BestFirst,
        Nature { exactness: UnlessEstimateIsHigh, uses_weight: true, uses_estimate: true, ..BEST_FIRST };
    /// A mistake: BFS that remembers only the start. Right answers, exponential work.
    BfsUnmarked, "bfs-unmarked": WithMistake<mistakes::Unmarked>,
        Nature { uses_stop: true, repeats_squares: true, ..MISTAKE };
    /// A mistake: the start's side queues squares with the other side's depth.
    BidirectionalWrongDepth, "bidirectional-wrong-depth": WithMistake<mistakes::WrongDepth>,
        Nature { has_two_sides: true, ..MISTAKE };
    /// A mistake: the sides take turns after one square. It can be one move too long.
    BidirectionalBySquare, "bidirectional-by-square": WithMistake<mistakes::BySquare>,
        Nature { has_two_sides: true, ..MISTAKE };
    /// Dijkstra's algorithm, which takes the least cost so far.
    Dijkstra, "dijkstra": best_first::BestFirst,
        Nature { exactness: Always, needs_target: false, ..BEST_FIRST };
    /// Greedy best-first search, which takes the least estimate. Its path may not be a cheapest.
    Greedy, "greedy": best_first::BestFirst,
        Nature { exactness: Never, uses_estimate: true, ..BEST_FIRST };
    /// Iterative deepening: depth-first search with a limit of 0 moves, then 1, then 2…
    Iddfs, "iddfs": iddfs::Iddfs,
        Nature { exactness: InMoves, repeats_squares: true, ..DEPTH_FIRST };
    /// Depth-first search that enters each square once. Its path may be far from a shortest.
    DfsMarked, "dfs-marked": dfs_marked::DfsMarked,
        Nature { exactness: Never, ..DEPTH_FIRST };
}
