//! Two squares a line: UVa 439, POJ 2243, HDU 1372 and SPOJ NAKANJ.

use super::case::Ground;
use super::lines::Line;
use super::output::Output;
use super::{Case, Cause, Format};
use crate::board::{Blocked, Board, Fault, FaultCode, Painter, Piece, Size, Square, text};

pub(super) struct Pairs {
    ground: Ground,
    blocked: Blocked,
    painter: Painter,
    is_target_first: bool,
}

impl Pairs {
    pub(super) fn new(size: Size, piece: Piece, blocked: Blocked) -> Result<Self, Fault> {
        let mut painter = Painter::default();
        let board = Board::with_walls(piece, painter.paint(size, &blocked, &[])?);
        Ok(Self { ground: Ground::new(board), blocked, painter, is_target_first: false })
    }

    #[inline]
    pub(super) fn board(&self) -> &Board {
        &self.ground.board
    }

    /// Follows a header such as `to,from`, which puts the columns the other way round.
    pub(super) fn read_title(&mut self, plain: &str) {
        if let [first, second] = text::words(plain, b" ,;|").collect::<Vec<_>>()[..] {
            self.is_target_first = ["to", "target", "end", "destination", "终点"].contains(&first)
                && ["from", "start", "source", "起点"].contains(&second);
        }
    }

    /// Reads a good case written exactly like `e2 e4`, without allocating. False for any other line.
    #[inline]
    pub(super) fn read_clean(&mut self, line: Line, out: &mut Output) -> bool {
        let &[a @ b'a'..=b'z', b @ b'1'..=b'9', b' ', c @ b'a'..=b'z', d @ b'1'..=b'9'] =
            line.bytes
        else {
            return false;
        };
        let square = |file: u8, rank: u8| Square::new((file - b'a').into(), (rank - b'1').into());
        let ends = [square(a, b), square(c, d)];
        let is_clean = self.are_free(ends) && !self.is_target_first;
        if is_clean {
            out.case(case(line, ends, &mut self.ground));
        }
        is_clean
    }

    pub(super) fn read(&mut self, line: Line, plain: &str, out: &mut Output) {
        match two_squares(plain) {
            Ok([target, start]) if self.is_target_first => self.ask(line, [start, target], out),
            Ok(ends) => self.ask(line, ends, out),
            Err(cause) => out.doubt(line.quote(), cause),
        }
    }

    #[inline]
    fn are_free(&self, [start, target]: [Square; 2]) -> bool {
        let board = self.board();
        let is_free = |square| board.size().contains(square) && !board.is_blocked(square);
        is_free(start) && is_free(target)
    }

    fn ask(&mut self, line: Line, ends: [Square; 2], out: &mut Output) {
        if self.are_free(ends) {
            return out.case(case(line, ends, &mut self.ground));
        }
        match self.board_sparing(ends) {
            Ok(board) => out.case(case(line, ends, &mut Ground::new(board))),
            Err(fault) => out.doubt(line.quote(), fault.into()),
        }
    }

    /// Squares blocked at random spare the start and the target, so such a pair has its own board.
    fn board_sparing(&mut self, ends: [Square; 2]) -> Result<Board, Fault> {
        let size = self.board().size();
        ends.iter().try_for_each(|&end| size.check(end))?;
        let walls = self.painter.paint(size, &self.blocked, &ends)?;
        let board = Board::with_walls(self.board().piece().clone(), walls);
        ends.iter().try_for_each(|&end| board.check(end))?;
        Ok(board)
    }
}

#[inline]
fn case<'a>(line: Line, [start, target]: [Square; 2], ground: &'a mut Ground) -> Case<'a> {
    Case { line: line.number, format: Format::Pairs, start, target, ground }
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
            squares.push(square.ok_or_else(|| Fault::new(FaultCode::NotASquare, &word))?);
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
