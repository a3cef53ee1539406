use super::{Board, Side, Square};

/// What stops a move that stays on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Leg,
    Blocked,
}

/// One move that stays on the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub(crate) from: Square,
    pub(crate) to: Square,
    /// Its place in the piece's list.
    pub(crate) index: u8,
    pub(crate) obstacle: Option<Obstacle>,
}

/// The moves from one square that are still to be tried.
///
/// It borrows nothing, so a search can stop between any two moves and be cloned.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moves {
    from: Square,
    side: Side,
    /// One bit for each move in the piece's list.
    untried: u32,
}

impl Moves {
    #[inline]
    pub(crate) fn new(board: &Board, from: Square, side: Side) -> Self {
        let (size, piece) = (board.size(), board.piece());
        let steps = piece.moves_for(side);
        let is_inside =
            |at: u16, length: u16| at >= piece.reach() && at < length.saturating_sub(piece.reach());
        let mut untried = u32::MAX >> (32 - steps.len());
        if !(is_inside(from.file, size.files()) && is_inside(from.rank, size.ranks())) {
            for (index, &step) in steps.iter().enumerate() {
                untried ^= u32::from(!size.contains(from.plus(step))) << index;
            }
        }
        Self { from, side, untried }
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.untried == 0
    }

    #[inline]
    pub(crate) fn next(&mut self, board: &Board) -> Option<Hop> {
        let index = self.untried.trailing_zeros();
        let step = *board.piece().moves_for(self.side).get(index as usize)?;
        self.untried &= self.untried - 1;
        let to = self.from.plus(step);
        let obstacle = board.walls().and_then(|walls| {
            // The target's side walks backwards, so the piece really sets off from `to`.
            let leg = || match self.side {
                Side::Start => self.from.plus(step.leg()),
                Side::Target => to.plus(-step.leg()),
            };
            if board.piece().has_leg() && walls.contains(leg()) {
                Some(Obstacle::Leg)
            } else {
                walls.contains(to).then_some(Obstacle::Blocked)
            }
        });
        Some(Hop { from: self.from, to, index: index as u8, obstacle })
    }
}
