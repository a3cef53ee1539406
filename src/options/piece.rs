//! A piece as text: a name, a leaper, or a list of moves.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Coordinates, pasted, text};
use crate::board::{Fault, FaultCode, LONGEST_OFFSET, MOST_MOVES, Move, Piece};

impl Coordinates {
    /// Reads a [`Piece`] whose list of moves, if it has one, is in this system.
    ///
    /// The list may be pasted from a program: as pairs (`{{-2,1},{-2,-1}}`), objects
    /// (`[{x:1,y:2},{x:2,y:1}]`), sums (`{x + 2, y - 1}, {x - 2, y + 1}`), or two arrays of three
    /// or more numbers (`dx[] = {1,2,2}; dy[] = {2,1,-1}`).
    ///
    /// # Errors
    ///
    /// If the text is not a piece, or passes a piece's limits.
    pub fn read_piece(self, typed: &str) -> Result<Piece, Fault> {
        let mut list = text::close_up(&text::tidy(typed), b",");
        if let Some(piece) = Piece::named(&list) {
            return Ok(piece);
        }
        if is_program(&list) {
            list = pasted::plain_list(typed, self)?;
        }
        let words = || text::words(&list, b" ;()");
        if words().count() > MOST_MOVES {
            return Err(Fault::past(FaultCode::MoveLimit, words().count(), MOST_MOVES));
        }
        let offsets = words().map(read_offsets).collect::<Result<Vec<_>, _>>()?;
        match offsets[..] {
            [[file, rank]] if file.min(rank) >= 0 => Ok(Piece::leaper(Move::new(file, rank))),
            // One negative offset could mean a leaper or a single one-way move.
            [] | [_] => Err(Piece::refusal(typed)),
            _ => Piece::new(&offsets.iter().map(|&pair| self.read_move(pair)).collect::<Vec<_>>()),
        }
    }

    /// The piece as text that [`Self::read_piece`] reads back: a name, a leaper or a list.
    pub fn write_piece(self, piece: &Piece) -> String {
        if let Some(name) = piece.name() {
            return name.to_owned();
        }
        let moves = piece.moves();
        if moves[0].file.min(moves[0].rank) >= 0 && Piece::leaper(moves[0]) == *piece {
            return moves[0].to_string();
        }
        // A single move is written twice, since once it would be a leaper.
        let pairs = moves.iter().cycle().take(moves.len().max(2)).map(|&step| self.offsets(step));
        pairs.map(|[first, second]| format!("{first},{second}")).collect::<Vec<_>>().join(" ")
    }
}

/// Whether a tidy list has more in it than pairs of numbers, each perhaps in round brackets.
fn is_program(list: &str) -> bool {
    list.contains(['[', '{', '='])
        || text::words(list, b" ;()").any(|word| word.starts_with(','))
        || list.contains('(') && list.contains(|letter: char| letter.is_ascii_lowercase())
}

fn read_offsets(word: &str) -> Result<[i16; 2], Fault> {
    let read = |signed: &str| {
        let digits = signed.strip_prefix(['-', '+']).unwrap_or(signed);
        let length = text::number(digits).ok_or_else(|| Piece::refusal(word))?;
        if length > LONGEST_OFFSET.into() {
            return Err(Fault::past(FaultCode::OffsetLimit, word, LONGEST_OFFSET));
        }
        Ok(if signed.starts_with('-') { -(length as i16) } else { length as i16 })
    };
    let (first, second) = word.split_once(',').ok_or_else(|| Piece::refusal(word))?;
    match [read(first)?, read(second)?] {
        [0, 0] => Err(Piece::refusal(word)),
        offsets => Ok(offsets),
    }
}

impl FromStr for Piece {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Coordinates::Chess.read_piece(typed)
    }
}

impl Display for Piece {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Coordinates::Chess.write_piece(self))
    }
}
