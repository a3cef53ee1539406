//! What lies one move from a square, looked up all at once.
//!
//! Each move from a square lands somewhere else, so trying one cannot change what another will
//! find. Looking ahead therefore gives the same answers, and it takes half the time.

use super::{Event, Marks, Parent, SkipReason, Stencil};
use crate::board::{Board, Moves, Side, Square};

/// A square that one move reaches.
#[derive(Clone, Copy, Debug)]
pub(super) struct Neighbour {
    pub(super) square: Square,
    pub(super) parent: Parent,
    /// Why it must be skipped, if it must.
    pub(super) blocked_or_discovered: Option<SkipReason>,
    from: Square,
}

/// The neighbours of a square that are still to be tried, in the order of the piece's moves.
#[derive(Clone, Debug)]
pub(super) struct Neighbours {
    from: Square,
    /// One bit for each move.
    untried: u32,
    reasons: [Option<SkipReason>; Stencil::MOST_MOVES],
    stencil: Stencil,
}

impl Neighbours {
    /// None, until it has looked around.
    pub(super) fn new(board: &Board) -> Self {
        let (from, stencil) = (Square::default(), Stencil::new(board.piece()));
        Self { from, untried: 0, reasons: [None; Stencil::MOST_MOVES], stencil }
    }

    #[inline(never)]
    pub(super) fn look_around(&mut self, from: Square, board: &Board, marks: &Marks) {
        self.from = from;
        self.untried = self.stencil.all_moves();
        // The marks know which squares are blocked, but nothing of legs.
        if board.piece().has_leg() || !marks.look_around(from, &self.stencil, &mut self.reasons) {
            self.ask_the_board(board, marks);
        }
    }

    #[inline(never)]
    fn ask_the_board(&mut self, board: &Board, marks: &Marks) {
        self.untried = 0;
        let mut moves = Moves::new(board, self.from, Side::Start);
        while let Some(hop) = moves.next(board) {
            self.untried |= 1 << hop.index;
            let discovered = marks.is_discovered(hop.to).then_some(SkipReason::Discovered);
            self.reasons[usize::from(hop.index)] = hop.obstacle.map(Into::into).or(discovered);
        }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.untried == 0
    }
}

impl Iterator for Neighbours {
    type Item = Neighbour;

    #[inline(always)]
    fn next(&mut self) -> Option<Neighbour> {
        if self.is_empty() {
            return None;
        }
        let index = self.untried.trailing_zeros() as usize;
        self.untried &= self.untried - 1;
        Some(Neighbour {
            square: self.stencil.landing(self.from, index),
            parent: Parent::by_move(index as u8),
            blocked_or_discovered: self.reasons[index],
            from: self.from,
        })
    }
}

impl Neighbour {
    #[inline]
    pub(super) fn skipped(self, reason: SkipReason) -> Event {
        Event::Skip { side: Side::Start, from: self.from, square: self.square, reason }
    }

    #[inline]
    pub(super) fn discovered(self, depth: u32) -> Event {
        Event::Discover { side: Side::Start, from: self.from, square: self.square, depth }
    }
}
