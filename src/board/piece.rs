use std::sync::Arc;

use super::{Fault, FaultCode, Move, Side};

pub(crate) const MOST_MOVES: usize = 32;
pub(crate) const LONGEST_OFFSET: u16 = 4095;

type Leaps = &'static [(i16, i16)];

/// Each named piece: the leaps it is made of, and whether its leg can be blocked.
const NAMED: [(&str, Leaps, bool); 6] = [
    ("knight", &[(1, 2)], false),
    ("horse", &[(1, 2)], true),
    ("king", &[(0, 1), (1, 1)], false),
    ("camel", &[(1, 3)], false),
    ("zebra", &[(2, 3)], false),
    ("wazir", &[(0, 1)], false),
];

/// The moves a piece can make, in the order they are tried. The default is the knight.
///
/// It is written as a name (`knight`, `horse`, `king`, `camel`, `zebra`, `wazir`), a leaper
/// (`1,4`), or 2 to 32 offsets (`1,2 2,1 -1,2`), which may be
/// [pasted](crate::Coordinates::read_piece) from a program. Named pieces and leapers go clockwise
/// from north:
///
/// ```text
/// . 8 . 1 .
/// 7 . . . 2
/// . . N . .
/// 6 . . . 3
/// . 5 . 4 .
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The moves as the start's side walks them, then as the target's side does.
    moves: Arc<[[Move; MOST_MOVES]; 2]>,
    count: usize,
    has_leg: bool,
    reach: u16,
}

impl Piece {
    /// A piece that makes these moves and no others, and tries them in this order.
    ///
    /// ```
    /// # use knight_moves::{Move, Piece};
    /// let right_or_up = Piece::new(&[Move::new(1, 0), Move::new(0, 1)])?;
    /// assert_eq!(right_or_up.to_string(), "1,0 0,1");
    /// # Ok::<(), knight_moves::Fault>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 32 moves, each of which goes somewhere, and at most 4,095 squares.
    pub fn new(moves: &[Move]) -> Result<Self, Fault> {
        if moves.is_empty() {
            return Err(Self::refusal(""));
        }
        if moves.len() > MOST_MOVES {
            return Err(Fault::past(FaultCode::MoveLimit, moves.len(), MOST_MOVES));
        }
        for step in moves {
            match step.reach() {
                0 => return Err(Self::refusal(&step.to_string())),
                1..=LONGEST_OFFSET => {}
                _ => return Err(Fault::past(FaultCode::OffsetLimit, step, LONGEST_OFFSET)),
            }
        }
        Ok(Self::from_moves(moves, false))
    }

    /// The piece that leaps this many squares one way and that many across, in every direction.
    pub(crate) fn leaper(leap: Move) -> Self {
        Self::from_leaps(&[(leap.file, leap.rank)], false)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let (_, leaps, has_leg) = NAMED.iter().find(|(each, ..)| *each == name)?;
        Some(Self::from_leaps(leaps, *has_leg))
    }

    /// Its name, if it is one of the named pieces with its moves in their usual order.
    pub(crate) fn name(&self) -> Option<&'static str> {
        NAMED
            .map(|(name, ..)| name)
            .into_iter()
            .find(|name| Self::named(name).as_ref() == Some(self))
    }

    /// The fault of text that is no piece.
    pub(crate) fn refusal(part: &str) -> Fault {
        Fault::past(FaultCode::NotAPiece, part, NAMED.map(|(name, ..)| name).join(", "))
    }

    /// Its moves, in the order they are tried.
    pub fn moves(&self) -> &[Move] {
        self.moves_for(Side::Start)
    }

    #[inline]
    pub(crate) fn moves_for(&self, side: Side) -> &[Move] {
        &self.moves[side as usize][..self.count]
    }

    #[inline]
    pub(crate) fn move_at(&self, side: Side, index: u32) -> Move {
        self.moves[side as usize][index as usize % MOST_MOVES]
    }

    /// Whether a blocked square beside it stops a move, as for the xiangqi horse.
    pub(crate) fn has_leg(&self) -> bool {
        self.has_leg
    }

    /// The most files or ranks that one move crosses.
    pub(crate) fn reach(&self) -> u16 {
        self.reach
    }

    /// The most files and ranks, counted together, that one move crosses.
    pub(crate) fn stride(&self) -> u16 {
        let span = |step: &Move| step.file.unsigned_abs() + step.rank.unsigned_abs();
        self.moves().iter().map(span).fold(1, u16::max)
    }

    /// The piece with one move fewer, unless that would leave none.
    #[cfg(feature = "judge")]
    pub(super) fn without(&self, step: Move) -> Option<Self> {
        let rest: Vec<_> = self.moves().iter().copied().filter(|&other| other != step).collect();
        (!rest.is_empty()).then(|| Self::from_moves(&rest, self.has_leg))
    }

    fn from_moves(listed: &[Move], has_leg: bool) -> Self {
        let mut forward = Vec::new();
        let mut reach = 0;
        for step in listed {
            if !forward.contains(step) {
                forward.push(*step);
                reach = reach.max(step.reach());
            }
        }
        let is_two_way = forward.iter().all(|&step| forward.contains(&-step));
        let mut moves = [[Move { file: 0, rank: 0 }; MOST_MOVES]; 2];
        for (index, &step) in forward.iter().enumerate() {
            moves[Side::Start as usize][index] = step;
            moves[Side::Target as usize][index] = if is_two_way { step } else { -step };
        }
        Self { moves: Arc::new(moves), count: forward.len(), has_leg, reach }
    }

    /// Every reflection of `leaps`, which are listed steepest first, clockwise from north.
    fn from_leaps(leaps: &[(i16, i16)], has_leg: bool) -> Self {
        let steep = leaps.iter().map(|&(a, b)| Move { file: a.min(b), rank: a.max(b) });
        let shallow = steep.clone().rev().map(|step| Move { file: step.rank, rank: step.file });
        let mut moves: Vec<_> = steep.chain(shallow).collect();
        for earlier in 0..3 * moves.len() {
            moves.push(moves[earlier].turned_clockwise());
        }
        Self::from_moves(&moves, has_leg)
    }
}

impl Default for Piece {
    fn default() -> Self {
        Self::leaper(Move::new(1, 2))
    }
}
