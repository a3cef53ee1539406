use std::fmt::{self, Display};
use std::str::FromStr;

use crate::board::{Blocked, Board, Fault, FaultCode, Move, Piece, Size, Square, text};

/// A way to write squares and moves: by chess names, or as a program numbers them.
///
/// ```
/// # use knight_moves::{Coordinates, Size, Square};
/// let (rows, size) = ("rc0".parse::<Coordinates>()?, Size::default());
/// assert_eq!(rows.write_square("a1".parse()?, size), "(7,0)");
/// assert_eq!(rows.read_square("0,7", size)?, "h8".parse()?);
///
/// let piece = rows.read_piece("int dr[] = {-2, -1, 1}, dc[] = {1, 2, 2};")?;
/// assert_eq!(piece.to_string(), "1,2 2,1 2,-1");
/// # Ok::<(), knight_moves::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    all(feature = "wasm", feature = "judge"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Coordinates {
    /// A file and a rank: `a1` is the bottom left corner.
    #[default]
    Chess,
    /// (x, y) from the bottom left corner, which is (0,0).
    Xy0,
    /// (x, y) from the bottom left corner, which is (1,1).
    Xy1,
    /// (row, column) from the top left corner, which is (0,0).
    Rc0,
    /// (row, column) from the top left corner, which is (1,1).
    Rc1,
    /// (x, y) from the middle: on 8×8, e5 is (0,0).
    Centred,
}

const NAMES: [&str; 6] = ["chess", "xy0", "xy1", "rc0", "rc1", "centred"];

impl Coordinates {
    /// Every system.
    pub const ALL: &[Self] =
        &[Self::Chess, Self::Xy0, Self::Xy1, Self::Rc0, Self::Rc1, Self::Centred];

    /// What `square` is called on a board of this size: `c2`, or a pair such as `(2,1)`.
    pub fn write_square(self, square: Square, size: Size) -> String {
        if self == Self::Chess {
            return square.to_string();
        }
        let [first, second] = self.numbers(square, size);
        bracketed(&first, &second)
    }

    /// The label under a column, which is counted from 0 at the left.
    pub fn file_label(self, file: u16, size: Size) -> String {
        let square = Square::new(file, 0);
        if self == Self::Chess {
            return text::span(&square.to_string(), &|byte| byte.is_ascii_lowercase()).0.to_owned();
        }
        self.numbers(square, size)[usize::from(self.has_rows())].to_string()
    }

    /// The label beside a row, which is counted from 0 at the bottom.
    pub fn rank_label(self, rank: u16, size: Size) -> String {
        self.numbers(Square::new(0, rank), size)[usize::from(!self.has_rows())].to_string()
    }

    /// The piece as text that [`Self::read_piece`] reads back: a name, a leaper or a list.
    pub fn write_piece(self, piece: &Piece) -> String {
        piece.written_in(self)
    }

    /// Reads a chess name, or a pair in this system: `(2,3)` or `2,3`.
    ///
    /// # Errors
    ///
    /// If the text is neither, if the square is off the board, or for a pair under `Chess`.
    pub fn read_square(self, typed: &str, size: Size) -> Result<Square, Fault> {
        let plain = text::tidy(typed);
        match text::pair(&plain) {
            Some((pair, "")) => self.read_pair(pair, size),
            _ => self.on_board(typed.parse()?, size),
        }
    }

    /// Reads a [`Piece`] whose list of moves, if it has one, is in this system.
    ///
    /// The list may be pasted from a program, as pairs (`{{-2,1},{-2,-1}}`) or as two arrays of
    /// three or more numbers (`dx[] = {1,2,2}; dy[] = {2,1,-1}`).
    ///
    /// # Errors
    ///
    /// If the text is not a piece, or passes a piece's limits.
    pub fn read_piece(self, typed: &str) -> Result<Piece, Fault> {
        Piece::read(typed, self)
    }

    /// Reads a [`Blocked`] list in which a pair may stand for any square: `(0,2)-(3,2) !(1,2)`.
    ///
    /// # Errors
    ///
    /// If an item is bad or off the board, or the list passes its limits.
    pub fn read_blocked(self, typed: &str, size: Size) -> Result<Blocked, Fault> {
        let list: Blocked = self.with_names_for_pairs(&text::tidy(typed), size)?.parse()?;
        list.check(size, self)?;
        Ok(list)
    }

    /// Whether pairs are (row, column), with rows going down.
    pub(crate) fn has_rows(self) -> bool {
        matches!(self, Self::Rc0 | Self::Rc1)
    }

    /// The move that a pair of offsets stands for.
    pub(crate) fn read_move(self, first: i16, second: i16) -> Move {
        let (file, rank) = if self.has_rows() { (second, -first) } else { (first, second) };
        Move { file, rank }
    }

    /// The pair of offsets that stands for `step`.
    pub(crate) fn offsets(self, step: Move) -> [i32; 2] {
        let (file, rank) = (i32::from(step.file), i32::from(step.rank));
        if self.has_rows() { [-rank, file] } else { [file, rank] }
    }

    /// The pair for a1. Chess counts its ranks from 1.
    fn corner(self, size: Size) -> [i32; 2] {
        let (files, ranks) = (i32::from(size.files()), i32::from(size.ranks()));
        match self {
            Self::Xy0 => [0, 0],
            Self::Chess | Self::Xy1 => [1, 1],
            Self::Rc0 => [ranks - 1, 0],
            Self::Rc1 => [ranks, 1],
            Self::Centred => [-files / 2, -ranks / 2],
        }
    }

    fn numbers(self, square: Square, size: Size) -> [i32; 2] {
        let [first, second] = self.corner(size);
        let (file, rank) = (i32::from(square.file), i32::from(square.rank));
        if self.has_rows() { [first - rank, second + file] } else { [first + file, second + rank] }
    }

    /// The square that two numbers stand for, unless it is off the board or this is `Chess`.
    pub(crate) fn square_at(self, [first, second]: [i32; 2], size: Size) -> Option<Square> {
        let corner = self.corner(size);
        let (first, second) = (first.saturating_sub(corner[0]), second.saturating_sub(corner[1]));
        let (file, rank) =
            if self.has_rows() { (second, first.saturating_neg()) } else { (first, second) };
        let square = Square::new(file.try_into().ok()?, rank.try_into().ok()?);
        (self != Self::Chess && size.contains(square)).then_some(square)
    }

    pub(crate) fn read_pair(self, [first, second]: [&str; 2], size: Size) -> Result<Square, Fault> {
        self.square_at([text::integer(first), text::integer(second)], size).ok_or_else(|| {
            let pair = bracketed(&first, &second);
            if self == Self::Chess {
                return Fault::past(FaultCode::NeedsCoordinates, &pair, &text::listed(&NAMES[1..]));
            }
            size.off_board(&pair)
        })
    }

    /// `square`, if it is on the board.
    pub(crate) fn on_board(self, square: Square, size: Size) -> Result<Square, Fault> {
        if size.contains(square) {
            return Ok(square);
        }
        Err(size.off_board(&self.write_square(square, size)))
    }

    /// `square`, if the piece can stand on it.
    pub(crate) fn free(self, square: Square, board: &Board) -> Result<Square, Fault> {
        if board.is_blocked(square) {
            return Err(Fault::new(FaultCode::Blocked, &self.write_square(square, board.size())));
        }
        self.on_board(square, board.size())
    }

    /// Tidy text with a chess name in place of each pair, and a space for any other bracket.
    pub(crate) fn with_names_for_pairs(self, plain: &str, size: Size) -> Result<String, Fault> {
        let (mut named, mut letters, mut last) = (String::new(), plain.chars(), ' ');
        loop {
            let rest = letters.as_str();
            let Some(letter) = letters.next() else { return Ok(named) };
            // The digits of `b12` and `random:20:7` begin no pair, nor does the dash of `b1-2,3`.
            let may_begin =
                letter != ' ' && (letter == '(' || matches!(last, ' ' | ',' | ';' | '!' | '-'));
            last = if matches!(letter, '(' | '[' | '{' | '}' | ']' | ')') { ' ' } else { letter };
            if may_begin && let Some((pair, after)) = text::pair(rest) {
                named += &self.read_pair(pair, size)?.to_string();
                (letters, last) = (after.chars(), ')');
                named.push(' ');
            } else {
                named.push(last);
            }
        }
    }
}

fn bracketed(first: &dyn Display, second: &dyn Display) -> String {
    format!("({first},{second})")
}

impl FromStr for Coordinates {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        if text::tidy(typed) == "centered" {
            return Ok(Self::Centred);
        }
        Ok(Self::ALL[text::choose(typed, &NAMES)?])
    }
}

impl Display for Coordinates {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(NAMES[*self as usize])
    }
}
