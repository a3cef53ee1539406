//! A picture of the board: `.` free, `#` or `*` blocked, `K` the start, `H` or `T` the target.

use super::Oracle;
use super::entry::Sink;
use super::{Case, Cause, MapSigns};
use crate::board::{Board, Piece, Size, Square, Walls};
use crate::contest::lines::Line;
use crate::contest::{Format, Quote};
use crate::options::text;

/// The symbols of a row, without what a spreadsheet or a typist puts between them.
fn symbols(plain: &str) -> Vec<char> {
    let mut symbols = Vec::with_capacity(plain.len());
    for letter in plain.chars() {
        match letter {
            ' ' | ',' | ';' => {}
            // A Chinese keyboard's full stop, and what a word processor makes of three dots.
            '。' => symbols.push('.'),
            '…' => symbols.extend(['.'; 3]),
            _ => symbols.push(letter),
        }
    }
    symbols
}

fn is_known(symbol: char) -> bool {
    matches!(symbol, '.' | '#' | '*' | 'k' | 'h' | 't')
}

/// Whether the line is a row of a map, though perhaps with a slip in it.
pub(super) fn resembles_row(plain: &str) -> bool {
    let symbols = symbols(plain);
    let drawn = symbols.iter().filter(|symbol| matches!(symbol, '.' | '#' | '*')).count();
    let unknown = symbols.iter().filter(|&&symbol| !is_known(symbol)).count();
    unknown == 0 || drawn >= unknown
}

/// The sides in a line such as `10 11`, `10x11` or `8`.
pub(super) fn dimensions(plain: &str) -> Option<[u64; 2]> {
    if let Some((one, other)) = text::cut(plain, b"x*") {
        return Some([text::number(one)?, text::number(other)?]);
    }
    let numbers: Option<Vec<_>> = text::words(plain, b" ,;").map(text::number).collect();
    match numbers?[..] {
        [side] => Some([side, side]),
        [one, other] => Some([one, other]),
        _ => None,
    }
}

pub(super) struct Maps {
    piece: Piece,
    current: Map,
}

#[derive(Default)]
struct Map {
    dimensions: Option<([u64; 2], Quote)>,
    first_row: Option<Quote>,
    files: usize,
    rows: usize,
    last_width: usize,
    /// Row by row, from the top.
    blocked: Vec<bool>,
    start: Option<Place>,
    target: Option<Place>,
    wall_sign: Option<char>,
    target_sign: Option<char>,
    /// A doubt was reported, so there will be no answer.
    is_spoiled: bool,
    /// The last line was no row. That does harm only if more rows follow.
    is_interrupted: bool,
}

#[derive(Clone, Copy)]
struct Place {
    line: u64,
    row: usize,
    column: usize,
}

impl Maps {
    pub(super) fn new(piece: Piece) -> Self {
        Self { piece, current: Map::default() }
    }

    /// A line of dimensions begins a new map.
    pub(super) fn read(&mut self, line: Line, plain: &str, out: &mut Sink) {
        if let Some(sides) = dimensions(plain) {
            self.finish(out);
            self.current.dimensions = Some((sides, line.quote()));
        } else if let Err(cause) = self.current.add_row(line, plain) {
            self.current.is_interrupted = true;
            self.current.is_spoiled |= resembles_row(plain);
            out.doubt(line.quote(), cause);
        }
    }

    /// Notes that a line was lost, which may have been a row.
    pub(super) fn spoil(&mut self) {
        self.current.is_spoiled = true;
    }

    pub(super) fn finish(&mut self, out: &mut Sink) {
        let map = std::mem::take(&mut self.current);
        if map.is_spoiled {
            return;
        }
        let Some(first_row) = map.first_row.clone() else {
            if let Some((_, quote)) = map.dimensions {
                out.doubt(quote, Cause::NoMap);
            }
            return;
        };
        // Contests disagree on whether the width or the height comes first.
        let (files, ranks) = (map.files as u64, map.rows as u64);
        if let Some((sides, quote)) = &map.dimensions
            && ![[files, ranks], [ranks, files]].contains(sides)
        {
            return out
                .doubt(quote.clone(), Cause::Dimensions { files: map.files, ranks: map.rows });
        }
        match map.board(self.piece.clone()) {
            Ok((board, pair)) => {
                let oracle = &mut Oracle::new(board);
                let signs = MapSigns {
                    wall: map.wall_sign.unwrap_or(MapSigns::OURS.wall),
                    target: map.target_sign,
                };
                out.case(Case { signs, ..Case::new(first_row.line, Format::Map, pair, oracle) });
            }
            Err(cause) => out.doubt(first_row, cause),
        }
    }
}

impl Map {
    fn add_row(&mut self, line: Line, plain: &str) -> Result<(), Cause> {
        let symbols = symbols(plain);
        if let Some(place) = symbols.iter().position(|&symbol| !is_known(symbol)) {
            return Err(Cause::MapSymbol { symbol: symbols[place], column: place + 1 });
        }
        self.is_spoiled |= self.is_interrupted;
        let width = symbols.len();
        if self.first_row.is_none() {
            (self.first_row, self.files) = (Some(line.quote()), width);
        }
        let row = self.rows;
        self.rows += 1;
        // When the first row is the odd one, one message serves for all the others.
        if std::mem::replace(&mut self.last_width, width) != width && width != self.files {
            return Err(Cause::Ragged { found: width, expected: self.files });
        }
        for (column, symbol) in symbols.iter().enumerate() {
            let place = Place { line: line.number, row, column };
            match (symbol, self.start, self.target) {
                ('k', Some(first), _) => return Err(Cause::SecondStart { first: first.line }),
                ('k', ..) => self.start = Some(place),
                ('h' | 't', _, Some(first)) => {
                    return Err(Cause::SecondTarget { first: first.line });
                }
                ('h' | 't', ..) => {
                    (self.target, self.target_sign) =
                        (Some(place), Some(symbol.to_ascii_uppercase()));
                }
                ('#' | '*', ..) => self.wall_sign = Some(*symbol),
                _ => {}
            }
        }
        if !self.is_spoiled {
            Size::new(width as u64, self.rows as u64)?;
            self.blocked.extend(symbols.iter().map(|symbol| matches!(symbol, '#' | '*')));
        }
        Ok(())
    }

    fn board(&self, piece: Piece) -> Result<(Board, [Square; 2]), Cause> {
        let square = |row, column| Square::new(column as u16, (self.rows - 1 - row) as u16);
        let start = self.start.ok_or(Cause::NoStart)?;
        let target = self.target.map_or(square(0, 0), |place| square(place.row, place.column));
        let mut walls = Walls::none(Size::new(self.files as u64, self.rows as u64)?);
        walls.block_where(|square| {
            let row = self.rows - 1 - usize::from(square.rank);
            self.blocked[row * self.files + usize::from(square.file)]
        });
        Ok((Board::with_walls(piece, walls), [square(start.row, start.column), target]))
    }
}
