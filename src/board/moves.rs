use super::{Board, Move, Piece, Side, Square, Walls};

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
// With `untried` just after `from`, one wide read covers both and waits for the last write.
#[repr(C)]
pub(crate) struct Moves {
    /// One bit for each move in the piece's list, as are the next two.
    untried: u32,
    stopped: u32,
    blocked_legs: u32,
    side: Side,
    from: Square,
}

impl Moves {
    #[inline]
    pub(crate) fn new(board: &Board, from: Square, side: Side) -> Self {
        let (extent, piece) = (board.size(), board.piece());
        let steps = piece.moves_for(side);
        let is_inside =
            |at: u16, length: u16| at >= piece.reach() && at < length.saturating_sub(piece.reach());
        let mut untried = u32::MAX >> (32 - steps.len());
        if !(is_inside(from.file, extent.files()) && is_inside(from.rank, extent.ranks())) {
            untried = those(steps, |step| extent.contains(from.plus(step)));
        }
        let (blocked, blocked_legs) =
            board.walls().map_or((0, 0), |walls| obstacles(walls, piece, from, side));
        Self { untried, stopped: blocked | blocked_legs, blocked_legs, side, from }
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.untried == 0
    }

    #[inline]
    pub(crate) fn next(&mut self, board: &Board) -> Option<Hop> {
        if self.is_empty() {
            return None;
        }
        let index = self.untried.trailing_zeros();
        self.untried &= self.untried - 1;
        let to = self.from.plus_within_board(board.piece().move_at(self.side, index));
        let obstacle = (self.stopped >> index & 1 == 1).then(|| {
            if self.blocked_legs >> index & 1 == 1 { Obstacle::Leg } else { Obstacle::Blocked }
        });
        Some(Hop { from: self.from, to, index: index as u8, obstacle })
    }
}

/// The moves that land on a blocked square, and those whose leg is blocked.
///
/// Looking them all up at once leaves [`Moves::next`] small enough to inline into a search.
#[inline(never)]
fn obstacles(walls: &Walls, piece: &Piece, from: Square, side: Side) -> (u32, u32) {
    let leg = |step: Move| match side {
        Side::Start => from.plus(step.leg()),
        // The target's side walks backwards, so the piece really sets off from the other end.
        Side::Target => from.plus(step).plus(-step.leg()),
    };
    let steps = piece.moves_for(side);
    let legs = if piece.has_leg() { those(steps, |step| walls.contains(leg(step))) } else { 0 };
    (those(steps, |step| walls.contains(from.plus(step))), legs)
}

/// One bit for each of `steps` that passes `test`.
#[inline]
fn those(steps: &[Move], test: impl Fn(Move) -> bool) -> u32 {
    let mut bits = 0;
    for &step in steps.iter().rev() {
        bits = bits << 1 | u32::from(test(step));
    }
    bits
}
