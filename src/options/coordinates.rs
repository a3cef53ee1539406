use std::fmt::{self, Display};
use std::str::FromStr;

use super::text;
use crate::board::{Board, Fault, FaultCode, Move, Size, Square};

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
    feature = "wasm",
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
    /// (y, x), which is (rank, file), from the bottom left corner, which is (0,0).
    Yx0,
    /// (y, x), which is (rank, file), from the bottom left corner, which is (1,1).
    Yx1,
}

const NAMES: [&str; 8] = ["chess", "xy0", "xy1", "rc0", "rc1", "centred", "yx0", "yx1"];

impl Coordinates {
    /// Every system.
    pub const ALL: &[Self] = &[
        Self::Chess,
        Self::Xy0,
        Self::Xy1,
        Self::Rc0,
        Self::Rc1,
        Self::Centred,
        Self::Yx0,
        Self::Yx1,
    ];

    /// What `square` is called on a board of this size: `c2`, or a pair such as `(2,1)`.
    pub fn write_square(self, square: Square, size: Size) -> String {
        if self == Self::Chess {
            return square.to_string();
        }
        let [first, second] = self.numbers(square, size);
        format!("({first},{second})")
    }

    /// The label under a column, which is counted from 0 at the left.
    pub fn file_label(self, file: u16, size: Size) -> String {
        let square = Square::new(file, 0);
        if self == Self::Chess {
            return square.to_string().trim_end_matches('1').to_owned();
        }
        self.numbers(square, size)[usize::from(self.is_rank_first())].to_string()
    }

    /// The label beside a row, which is counted from 0 at the bottom.
    pub fn rank_label(self, rank: u16, size: Size) -> String {
        self.numbers(Square::new(0, rank), size)[usize::from(!self.is_rank_first())].to_string()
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

    /// Whether the first number of a pair counts ranks or rows, and the second files or columns.
    pub(super) fn is_rank_first(self) -> bool {
        matches!(self, Self::Rc0 | Self::Rc1 | Self::Yx0 | Self::Yx1)
    }

    /// A distance in files and ranks, as a pair.
    fn to_pair(self, [files, ranks]: [i32; 2]) -> [i32; 2] {
        match self {
            Self::Chess | Self::Xy0 | Self::Xy1 | Self::Centred => [files, ranks],
            Self::Yx0 | Self::Yx1 => [ranks, files],
            Self::Rc0 | Self::Rc1 => [-ranks, files],
        }
    }

    /// A pair, as a distance in files and ranks.
    fn to_files_and_ranks(self, [first, second]: [i32; 2]) -> [i32; 2] {
        match self {
            Self::Chess | Self::Xy0 | Self::Xy1 | Self::Centred => [first, second],
            Self::Yx0 | Self::Yx1 => [second, first],
            Self::Rc0 | Self::Rc1 => [second, first.saturating_neg()],
        }
    }

    /// The move that a pair of offsets stands for.
    pub(super) fn read_move(self, offsets: [i16; 2]) -> Move {
        let [file, rank] = self.to_files_and_ranks(offsets.map(i32::from));
        Move::new(file as i16, rank as i16)
    }

    /// The pair of offsets that stands for `step`.
    pub(crate) fn offsets(self, step: Move) -> [i32; 2] {
        self.to_pair([step.file.into(), step.rank.into()])
    }

    /// The pair for a1. Chess counts its ranks from 1.
    fn corner(self, size: Size) -> [i32; 2] {
        let (files, ranks) = (i32::from(size.files()), i32::from(size.ranks()));
        match self {
            Self::Xy0 | Self::Yx0 => [0, 0],
            Self::Chess | Self::Xy1 | Self::Yx1 => [1, 1],
            Self::Rc0 => [ranks - 1, 0],
            Self::Rc1 => [ranks, 1],
            Self::Centred => [-files / 2, -ranks / 2],
        }
    }

    /// The pair that stands for `square`.
    pub(crate) fn numbers(self, square: Square, size: Size) -> [i32; 2] {
        let corner = self.corner(size);
        let [first, second] = self.to_pair([square.file.into(), square.rank.into()]);
        [corner[0] + first, corner[1] + second]
    }

    /// The square that two numbers stand for, unless it is off the board or this is `Chess`.
    pub(crate) fn square_at(self, pair: [i32; 2], size: Size) -> Option<Square> {
        let [file, rank] = self.file_and_rank(pair, size);
        let square = Square::new(file.try_into().ok()?, rank.try_into().ok()?);
        (self != Self::Chess && size.contains(square)).then_some(square)
    }

    /// Where a pair lies, on the board or off it, counted from 0 at a1.
    pub(crate) fn file_and_rank(self, [first, second]: [i32; 2], size: Size) -> [i32; 2] {
        let corner = self.corner(size);
        self.to_files_and_ranks([first.saturating_sub(corner[0]), second.saturating_sub(corner[1])])
    }

    pub(crate) fn read_pair(self, [first, second]: [&str; 2], size: Size) -> Result<Square, Fault> {
        self.square_at([text::integer(first), text::integer(second)], size).ok_or_else(|| {
            let pair = format!("({first},{second})");
            if self == Self::Chess {
                return Fault::past(FaultCode::NeedsCoordinates, pair, NAMES[1..].join(", "));
            }
            size.off_board(pair)
        })
    }

    /// `square`, if it is on the board.
    pub(crate) fn on_board(self, square: Square, size: Size) -> Result<Square, Fault> {
        if size.contains(square) {
            return Ok(square);
        }
        Err(size.off_board(self.write_square(square, size)))
    }

    /// `square`, if the piece can stand on it.
    pub(crate) fn free(self, square: Square, board: &Board) -> Result<Square, Fault> {
        if board.is_blocked(square) {
            return Err(Fault::new(FaultCode::Blocked, self.write_square(square, board.size())));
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
