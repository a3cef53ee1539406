//! Guided search for any piece: a [`Probe`] from each end, in turns, until one has the answer.
//!
//! A probe is quick once it is past the obstacles, and slow if they lie just before its goal. With
//! one at each end, that includes a target that is walled in.

use std::ops::Range;

use super::lattice::Lattice;
use super::outline::Outline;
use super::probe::{Finding, Probe, between};
use super::{is_free, moves_like_a_knight};
use crate::board::{Board, Side, Square};

/// On a board of fewer squares, the knight's patience is not enough for one turn.
const SMALLEST_FOR_THE_KNIGHT: usize = 1 << 17;

#[derive(Clone, Debug)]
pub(super) struct Guide {
    lattice: Lattice,
    outline: Outline,
    /// From the start, and from the target.
    probes: [Probe; 2],
    /// Whether the search that takes over handles a word of squares at a time.
    has_quick_rival: bool,
}

impl Guide {
    /// A guide, unless it could never gain anything on this board.
    pub(super) fn new(board: &Board) -> Option<Self> {
        let (moves, has_quick_rival) = (board.piece().moves(), moves_like_a_knight(board));
        (!has_quick_rival || board.size().area() >= SMALLEST_FOR_THE_KNIGHT).then(|| Self {
            lattice: Lattice::new(moves),
            outline: Outline::new(moves),
            probes: [Side::Start, Side::Target].map(|side| Probe::new(board, side)),
            has_quick_rival,
        })
    }

    /// The distance between two squares and the probe that found it. It is `Unknown` once the
    /// probes have spent a good part of what a search without guidance would.
    pub(super) fn search(&mut self, board: &Board, from: Square, to: Square) -> (Finding, &Probe) {
        self.search_within(board, [from, to], None)
    }

    /// Like [`Self::search`], or only a `part` of it, in squares discovered. The first part begins
    /// at 0, and each other where the last ended.
    pub(super) fn search_within(
        &mut self,
        board: &Board,
        [from, to]: [Square; 2],
        part: Option<Range<u32>>,
    ) -> (Finding, &Probe) {
        let [even, odd] = self.lattice.parities(between(from, to));
        if !((even || odd) && is_free(board, from) && is_free(board, to)) {
            return (Finding::Unreachable, &self.probes[0]);
        }
        let mut fewest = self.outline.fewest_moves(between(from, to));
        // A knight, for one, needs an odd number of moves to change colour.
        let has_parity = even != odd;
        if has_parity && (fewest % 2 == 1) != odd {
            fewest += 1;
        }
        // A turn is enough to go straight there.
        let turn = (fewest + 4).saturating_mul(board.piece().moves().len() as u32);
        let part = part.unwrap_or_else(|| 0..self.patience(board, fewest));
        for number in (part.start / turn) as usize..(part.end / turn) as usize {
            // The probe that has ruled out more lengths is likelier to finish, so it has most turns.
            let leader = usize::from(self.probes[1].total > self.probes[0].total);
            let which = if number < 2 { number } else { leader ^ usize::from(number % 4 == 3) };
            let probe = &mut self.probes[which];
            if number < 2 {
                let (root, goal) = if which == 0 { (from, to) } else { (to, from) };
                probe.begin(root, goal, fewest, has_parity);
            }
            let finding = probe.advance(board, &self.outline, turn);
            if finding != Finding::Unknown {
                return (finding, &self.probes[which]);
            }
        }
        (Finding::Unknown, &self.probes[0])
    }

    /// How many squares the probes may discover.
    pub(super) fn patience(&self, board: &Board, fewest: u32) -> u32 {
        let area = board.size().area() as u32;
        if self.has_quick_rival { (fewest * fewest / 16).min(area / 128) } else { area / 3 }
    }
}
