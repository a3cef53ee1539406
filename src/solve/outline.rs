//! How far so many moves can go at best, for any piece.
//!
//! Stretch a band round the piece's moves and their opposites. One move stays inside that outline,
//! so n moves stay inside the outline drawn n times as large. The knight's is an octagon:
//!
//! ```text
//! . o - o .
//! o . . . o
//! | . N . |
//! o . . . o
//! . o - o .
//! ```

use super::lattice::{Offset, offset};
use crate::board::Move;

/// Half of the outline's edges. The others are opposite them.
#[derive(Clone, Debug)]
pub(super) struct Outline(Vec<Edge>);

#[derive(Clone, Copy, Debug)]
struct Edge {
    outwards: Offset,
    /// The most that one move gains in that direction.
    gain: i64,
}

impl Outline {
    pub(super) fn new(moves: &[Move]) -> Self {
        let points = || moves.iter().flat_map(|&step| [offset(step), offset(-step)]);
        // The longest move is a corner. Walk anticlockwise from it to its opposite.
        let first = points().max_by_key(|&point| dot(point, point)).unwrap_or_default();
        let (mut corner, mut edges) = (first, Vec::new());
        while corner != first.map(|part| -part) {
            let towards = |point: Offset| [point[0] - corner[0], point[1] - corner[1]];
            let is_better = |one: Offset, other: Offset| {
                let turn = cross(towards(one), towards(other));
                turn > 0 || turn == 0 && cross(corner, one) > cross(corner, other)
            };
            let ahead = points().filter(|&point| cross(corner, point) > 0);
            let Some(next) = ahead.reduce(|best, it| if is_better(it, best) { it } else { best })
            else {
                // Every move lies along one line.
                return Self(vec![Edge { outwards: first, gain: dot(first, first) }]);
            };
            let [files, ranks] = towards(next);
            edges.push(Edge { outwards: [ranks, -files], gain: cross(corner, next) });
            corner = next;
        }
        Self(edges)
    }

    /// No fewer moves can cross `offset`. A move changes the answer by one at most.
    pub(super) fn fewest_moves(&self, offset: Offset) -> u32 {
        let moves = |edge: &Edge| (dot(edge.outwards, offset).abs() + edge.gain - 1) / edge.gain;
        self.0.iter().map(moves).max().unwrap_or(0) as u32
    }

    /// Whether [`Self::fewest_moves`] is no more than `moves`, without dividing.
    #[inline]
    pub(super) fn allows(&self, offset: Offset, moves: i64) -> bool {
        let holds = |edge: &Edge| dot(edge.outwards, offset).abs() <= edge.gain * moves;
        self.0.iter().fold(true, |all, edge| all & holds(edge))
    }
}

#[inline]
pub(super) fn dot(one: Offset, other: Offset) -> i64 {
    one[0] * other[0] + one[1] * other[1]
}

/// Positive if `other` points anticlockwise of `one`.
fn cross(one: Offset, other: Offset) -> i64 {
    one[0] * other[1] - one[1] * other[0]
}
