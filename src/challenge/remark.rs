//! What can be said for certain about the order in which a program asked for moves.

use rustc_hash::FxHashMap;

use super::{Challenge, Question};
use crate::board::{Side, Square};
use crate::search::{Estimate, Estimator};
use crate::solve::Solver;

/// One call of `moves`, or of `moves_into`.
#[derive(Clone, Debug)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Ask {
    /// The square's name.
    pub square: String,
    /// Whether it was `moves_into`.
    pub is_into: bool,
}

/// A step, counted from 1, at which a program asked about `square` and went astray.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")
)]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum OrderRemark {
    /// Its true `priority` is greater than that of the square `waiting`, which has the `least`.
    Early { step: usize, square: String, priority: u32, waiting: String, least: u32, is_into: bool },
    /// It belongs to the other side, while the square `waiting` is left of this side's layer.
    HalfLayer { step: usize, square: String, waiting: String },
    /// It is the target, and was asked for its moves out, though some moves are one-way.
    Forwards { step: usize, square: String },
    /// It had been asked about at the step `first`.
    Again { step: usize, square: String, first: usize },
}

/// How a call fell short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Shortfall {
    /// Its answer is wrong, or its path too long.
    Wrong,
    /// It passed a limit.
    Runaway,
    /// It is right, but did too much work.
    Wasteful,
}

/// The squares that one side has been told of.
struct Progress {
    /// With their priorities, in the order of discovery.
    waiting: Vec<(Square, u32)>,
    /// Whether each has been asked about.
    known: FxHashMap<Square, bool>,
}

impl Question {
    /// The step to point at, in a call with this `shortfall`.
    pub fn remark(&self, asks: &[Ask], shortfall: Shortfall) -> Option<OrderRemark> {
        match shortfall {
            Shortfall::Wrong | Shortfall::Wasteful => self.out_of_turn(asks),
            Shortfall::Runaway => OrderRemark::first_repeat(asks),
        }
    }

    /// The first step that took a square out of turn. It is sought only while every square asked
    /// about is one that an earlier answer gave, since otherwise nothing is known to be waiting.
    fn out_of_turn(&self, asks: &[Ask]) -> Option<OrderRemark> {
        let (board, ends) = (self.problem.board(), [self.problem.start(), self.problem.target()]);
        let mut solver = Solver::new(board);
        let mut sides = ends.map(|end| Progress {
            waiting: Vec::new(),
            known: FxHashMap::from_iter([(end, false)]),
        });
        let mut previous: Option<(Side, u32)> = None;
        for (step, ask) in (1..).zip(asks) {
            let (here, square) = (self.square(&ask.square)?, ask.square.clone());
            let side = if ask.is_into { Side::Target } else { Side::Start };
            match sides[side as usize].known.get(&here) {
                Some(false) => {}
                Some(true) => continue,
                None if !ask.is_into && here == ends[1] && self.has_one_way_move() => {
                    return Some(OrderRemark::Forwards { step, square });
                }
                None => return None,
            }
            let priority = self.priority(here, side, &mut solver)?;
            if let Some((other, layer)) = previous.filter(|&(other, _)| other != side)
                && let Some((waiting, least)) = sides[other as usize].first()
                && least == layer
            {
                return Some(OrderRemark::HalfLayer { step, square, waiting: self.name(waiting) });
            }
            let progress = &mut sides[side as usize];
            if let Some((waiting, least)) = progress.first().filter(|&(_, least)| least < priority)
            {
                let (waiting, is_into) = (self.name(waiting), ask.is_into);
                return Some(OrderRemark::Early {
                    step,
                    square,
                    priority,
                    waiting,
                    least,
                    is_into,
                });
            }
            progress.known.insert(here, true);
            progress.waiting.retain(|&(waiting, _)| waiting != here);
            for next in board.neighbours(here, side) {
                if progress.known.contains_key(&next) {
                    continue;
                }
                progress.known.insert(next, false);
                // Nobody need ask about the square that ends the search.
                if next != ends[side.other() as usize] {
                    progress.waiting.push((next, self.priority(next, side, &mut solver)?));
                }
            }
            previous = Some((side, priority));
        }
        None
    }

    /// What the challenge's search takes the least of.
    fn priority(&self, square: Square, side: Side, solver: &mut Solver) -> Option<u32> {
        match (self.challenge, side) {
            (Challenge::Dijkstra | Challenge::Astar, Side::Target) => None,
            (_, Side::Target) => solver.distance(square, self.problem.target()),
            (Challenge::Astar, Side::Start) => Some(
                self.distances.get(square)?
                    + Estimator::new(&self.problem, Estimate::Moves).moves_left(square),
            ),
            (_, Side::Start) => self.distances.get(square),
        }
    }

    fn has_one_way_move(&self) -> bool {
        let board = self.problem.board();
        self.free_squares().any(|from| {
            board.destinations(from).any(|to| !board.destinations(to).any(|back| back == from))
        })
    }
}

impl Progress {
    fn first(&self) -> Option<(Square, u32)> {
        self.waiting.iter().copied().min_by_key(|&(_, priority)| priority)
    }
}

impl OrderRemark {
    /// The first step that asked what had been asked before.
    fn first_repeat(asks: &[Ask]) -> Option<Self> {
        let mut steps = FxHashMap::default();
        (1..).zip(asks).find_map(|(step, ask)| {
            let first = steps.insert((&ask.square, ask.is_into), step)?;
            Some(Self::Again { step, square: ask.square.clone(), first })
        })
    }
}
