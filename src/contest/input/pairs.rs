//! Two squares a line: UVa 439, POJ 2243, HDU 1372 and SPOJ NAKANJ.

use super::columns::Columns;
use super::entry::Sink;
use super::{Case, Cause, Oracle, poj};
use crate::board::{Board, Fault, FaultCode, OptionError, Painter, Square};
use crate::contest::Format;
use crate::contest::lines::Line;
use crate::options::{Coordinates, Options, text};

pub(super) struct Pairs {
    oracle: Oracle,
    options: Options,
    coordinates: Coordinates,
    painter: Painter,
    columns: Option<Columns>,
    is_target_first: bool,
}

impl Pairs {
    pub(super) fn new(options: &Options) -> Result<Self, OptionError> {
        let mut painter = Painter::default();
        let oracle = Oracle::new(options.board(&mut painter, &[])?);
        Ok(Self {
            oracle,
            options: options.clone(),
            coordinates: options.coordinates()?,
            painter,
            columns: None,
            is_target_first: false,
        })
    }

    #[inline]
    pub(super) fn board(&self) -> &Board {
        &self.oracle.board
    }

    pub(super) fn coordinates(&self) -> Coordinates {
        self.coordinates
    }

    /// Whether the last line ended inside a table's quoted cell.
    #[inline]
    pub(super) fn is_within_cell(&self) -> bool {
        self.columns.as_ref().is_some_and(Columns::is_within_cell)
    }

    /// Follows a header such as `to,from` or `from,to,note`.
    pub(super) fn read_title(&mut self, line: Line) {
        if let Some(columns) = Columns::named_in(line) {
            self.is_target_first = columns.is_target_first();
            self.columns = Some(columns);
        }
    }

    /// Reads a good case written exactly like `e2 e4`, without allocating. False for any other line.
    #[inline]
    pub(super) fn read_clean(&mut self, line: Line, out: &mut Sink) -> bool {
        let &[a @ b'a'..=b'z', b @ b'1'..=b'9', b' ', c @ b'a'..=b'z', d @ b'1'..=b'9'] =
            line.bytes
        else {
            return false;
        };
        let square = |file: u8, rank: u8| Square::new((file - b'a').into(), (rank - b'1').into());
        let ends = [square(a, b), square(c, d)];
        let is_clean = self.are_free(ends) && !self.is_target_first && !self.is_within_cell();
        if is_clean {
            out.case(Case::new(line.number, Format::Pairs, ends, &mut self.oracle));
        }
        is_clean
    }

    pub(super) fn read(&mut self, line: Line, plain: &str, out: &mut Sink) {
        let Some(columns) = self.columns.as_mut().filter(|columns| columns.has_others()) else {
            return self.read_row(line, plain, self.is_target_first, out);
        };
        match columns.read(line) {
            Ok(Some(row)) => {
                let line = Line { number: row.number, bytes: &row.first_line };
                match &row.ends {
                    Some(ends) => self.read_row(line, ends, false, out),
                    None => self.read_row(line, &line.plain(), self.is_target_first, out),
                }
            }
            Ok(None) => {}
            Err(quote) => out.doubt(quote, Cause::OpenQuote),
        }
    }

    fn read_row(&mut self, line: Line, plain: &str, is_target_first: bool, out: &mut Sink) {
        match self.two_ends(plain) {
            Ok(([target, start], system)) if is_target_first => {
                self.ask(line, [start, target], system, out);
            }
            Ok((ends, system)) => self.ask(line, ends, system, out),
            Err(cause) => out.doubt(line.quote(), cause),
        }
    }

    pub(super) fn finish(&mut self, out: &mut Sink) {
        if let Some(quote) = self.columns.as_mut().and_then(Columns::abandon) {
            out.doubt(quote, Cause::OpenQuote);
        }
    }

    /// The two squares of a case, and how they are written.
    fn two_ends(&self, plain: &str) -> Result<([Square; 2], Coordinates), Cause> {
        let mut words = poj::words(plain).filter(|&word| word != "to");
        let mut number = || words.next().filter(|word| poj::integer(word).is_some());
        if let (Some(a), Some(b), Some(c), Some(d)) = (number(), number(), number(), number())
            && words.next().is_none()
        {
            let square = |pair| self.coordinates.read_pair(pair, self.board().size());
            return Ok(([square([a, b])?, square([c, d])?], self.coordinates));
        }
        Ok((two_squares(plain)?, Coordinates::Chess))
    }

    #[inline]
    fn are_free(&self, [start, target]: [Square; 2]) -> bool {
        let board = self.board();
        let is_free = |square| board.size().contains(square) && !board.is_blocked(square);
        is_free(start) && is_free(target)
    }

    fn ask(&mut self, line: Line, ends: [Square; 2], coordinates: Coordinates, out: &mut Sink) {
        let mut own;
        let oracle = if self.are_free(ends) {
            &mut self.oracle
        } else {
            match self.board_sparing(ends, coordinates) {
                Ok(board) => own = Oracle::new(board),
                Err(fault) => return out.doubt(line.quote(), fault.into()),
            }
            &mut own
        };
        out.case(Case { coordinates, ..Case::new(line.number, Format::Pairs, ends, oracle) });
    }

    /// Squares blocked at random spare the start and the target, so such a pair has its own board.
    fn board_sparing(&mut self, ends: [Square; 2], system: Coordinates) -> Result<Board, Fault> {
        let size = self.board().size();
        ends.iter().try_for_each(|&end| size.check(end))?;
        let board = self.options.board(&mut self.painter, &ends).map_err(|error| error.fault)?;
        ends.iter().try_for_each(|&end| system.free(end, &board).map(drop))?;
        Ok(board)
    }
}

fn two_squares(plain: &str) -> Result<[Square; 2], Cause> {
    if plain.starts_with("to get from") {
        return Err(Cause::IsAnswer);
    }
    let is_separator = |letter| " ,;-=>→|()[]".contains(letter);
    let mut squares = Vec::new();
    for word in plain.split(is_separator).filter(|&word| word != "to") {
        for name in names(word) {
            let square = Square::from_plain(name);
            squares.push(square.ok_or_else(|| Fault::new(FaultCode::NotASquare, word))?);
        }
    }
    squares.try_into().map_err(|all: Vec<_>| Cause::SquareCount { found: all.len() })
}

/// `word` cut after each run of digits, so that `e2e4` is two names.
pub(super) fn names(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_digit = |letter: char| letter.is_ascii_digit();
        let after =
            word.trim_start_matches(|letter| !is_digit(letter)).trim_start_matches(is_digit);
        let name = &word[..word.len() - after.len()];
        word = after;
        Some(name).filter(|name| !name.is_empty())
    })
}

/// The line above the pairs that says how many there are.
pub(super) fn count(plain: &str) -> Option<u64> {
    text::number(plain.trim_matches([' ', ',', ';']))
}
