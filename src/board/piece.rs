use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use super::{Fault, FaultCode, Move, Side, text};
use crate::options::{Coordinates, pasted};

const MOST_MOVES: usize = 32;
const LONGEST_OFFSET: u32 = 4095;

type Leaps = &'static [(i16, i16)];

/// Each named piece: the leaps it is made of, and whether its leg can be blocked.
const NAMED: [(&str, Leaps, bool); 5] = [
    ("knight", &[(1, 2)], false),
    ("horse", &[(1, 2)], true),
    ("king", &[(0, 1), (1, 1)], false),
    ("camel", &[(1, 3)], false),
    ("zebra", &[(2, 3)], false),
];

/// The moves a piece can make, in the order they are tried. The default is the knight.
///
/// It is written as a name (`knight`, `horse`, `king`, `camel`, `zebra`), a leaper (`1,4`),
/// or 2 to 32 offsets (`1,2 2,1 -1,2`), which may be [pasted](Coordinates::read_piece) from a
/// program. Named pieces and leapers go clockwise from north:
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

    /// The piece with one move fewer, unless that would leave none.
    #[cfg(feature = "judge")]
    pub(crate) fn without(&self, step: Move) -> Option<Self> {
        let rest: Vec<_> = self.moves().iter().copied().filter(|&other| other != step).collect();
        (!rest.is_empty()).then(|| Self::from_moves(&rest, self.has_leg))
    }

    fn from_moves(listed: &[Move], has_leg: bool) -> Self {
        let mut forward = Vec::new();
        let mut reach = 0;
        for step in listed {
            if !forward.contains(step) {
                forward.push(*step);
                reach = reach.max(step.file.unsigned_abs()).max(step.rank.unsigned_abs());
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
    fn leaper(leaps: &[(i16, i16)], has_leg: bool) -> Self {
        let steep = leaps.iter().map(|&(a, b)| Move { file: a.min(b), rank: a.max(b) });
        let shallow = steep.clone().rev().map(|step| Move { file: step.rank, rank: step.file });
        let mut moves = Vec::new();
        for step in steep.chain(shallow) {
            moves.push(step);
        }
        for earlier in 0..3 * moves.len() {
            moves.push(moves[earlier].turned_clockwise());
        }
        Self::from_moves(&moves, has_leg)
    }
}

impl Default for Piece {
    fn default() -> Self {
        Self::leaper(&[(1, 2)], false)
    }
}

impl FromStr for Piece {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Self::read(typed, Coordinates::Chess)
    }
}

impl Display for Piece {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.written_in(Coordinates::Chess))
    }
}

/// A piece as text.
impl Piece {
    /// Its name, if it is one of the named pieces with its moves in their usual order.
    pub(crate) fn name(&self) -> Option<&'static str> {
        let named = NAMED.iter().find(|(_, leaps, has_leg)| Self::leaper(leaps, *has_leg) == *self);
        named.map(|&(name, ..)| name)
    }

    pub(crate) fn written_in(&self, coordinates: Coordinates) -> String {
        if let Some(name) = self.name() {
            return name.to_owned();
        }
        let first = self.moves()[0];
        if first.file.min(first.rank) >= 0
            && Self::leaper(&[(first.file, first.rank)], false) == *self
        {
            return first.to_string();
        }
        let mut list = String::new();
        // A single move is written twice, since once it would be a leaper.
        for place in 0..self.count.max(2) {
            let [first, second] = coordinates.offsets(self.moves()[place % self.count]);
            list.push_str(&format_args!("{first},{second} ").to_string());
        }
        list.pop();
        list
    }

    pub(crate) fn read(typed: &str, coordinates: Coordinates) -> Result<Self, Fault> {
        let plain = text::close_up(&text::tidy(typed), ',');
        if let Some((_, leaps, has_leg)) = NAMED.iter().find(|(name, ..)| *name == plain) {
            return Ok(Self::leaper(leaps, *has_leg));
        }
        let mut words = text::words(&plain, b" ;()");
        if words.any(|word| word.starts_with(',') || text::cut(word, b"[{=").is_some()) {
            return Self::from_list(&pasted::plain_list(typed, coordinates)?, typed, coordinates);
        }
        Self::from_list(&plain, typed, coordinates)
    }

    fn from_list(list: &str, typed: &str, coordinates: Coordinates) -> Result<Self, Fault> {
        let offsets = || text::words(list, b" ;()");
        let count = offsets().count();
        if count > MOST_MOVES {
            return Err(Fault::past(FaultCode::MoveLimit, &count, &MOST_MOVES));
        }
        let mut moves = Vec::new();
        for offset in offsets() {
            moves.push(read_move(offset)?);
        }
        match moves[..] {
            [Move { file: a @ 0.., rank: b @ 0.. }] => Ok(Self::leaper(&[(a, b)], false)),
            // One negative offset could mean a leaper or a single one-way move.
            [] | [_] => Err(not_a_piece(typed)),
            _ => {
                for step in &mut moves {
                    *step = coordinates.read_move(step.file, step.rank);
                }
                Ok(Self::from_moves(&moves, false))
            }
        }
    }
}

fn read_move(offset: &str) -> Result<Move, Fault> {
    let read = |signed: &str| {
        let (sign, digits) = match signed.strip_prefix('-') {
            Some(digits) => (-1, digits),
            None => (1, signed.strip_prefix('+').unwrap_or(signed)),
        };
        let length = text::number(digits).ok_or_else(|| not_a_piece(offset))?;
        if length > LONGEST_OFFSET.into() {
            return Err(Fault::past(FaultCode::OffsetLimit, &offset, &LONGEST_OFFSET));
        }
        Ok(sign * length as i16)
    };
    let (file, rank) = text::cut(offset, b",").ok_or_else(|| not_a_piece(offset))?;
    match (read(file)?, read(rank)?) {
        (0, 0) => Err(not_a_piece(offset)),
        (file, rank) => Ok(Move { file, rank }),
    }
}

fn not_a_piece(part: &str) -> Fault {
    Fault::past(FaultCode::NotAPiece, &part, &text::listed(&NAMED.map(|(name, ..)| name)))
}
