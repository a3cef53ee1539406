//! A board from a grid as people have one: a drawn maze, an array, or a spreadsheet.
//!
//! Reading finds the [rows](rows) in the text, cuts them into [cells](cells), and proposes a
//! meaning for each of the [signs](signs) in those. Whoever asked may change a meaning before
//! taking the board and its [ends](ends).

mod cells;
mod customs;
mod ends;
mod listing;
mod literals;
mod margins;
mod rows;
mod signs;
#[cfg(test)]
mod tests;
pub(crate) mod writing;

use std::borrow::Cow;

#[cfg(any(feature = "grid-wasm", feature = "judge"))]
pub(crate) use self::ends::Source;
pub(crate) use self::listing::Listing;
use self::rows::Found;
pub(crate) use self::signs::{Meaning, Sign};
#[cfg(feature = "judge")]
pub(crate) use self::{
    customs::is_known,
    ends::END_NAMES,
    rows::{is_aside, is_empty, is_shaped_like, sides},
};
use super::text;
use crate::board::{
    Board, Costs, Fault, FaultCode, Pattern, Piece, Rectangle, Size, Square, Walls,
};

/// A rectangle of signs.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub(crate) size: Size,
    /// In the order in which they first appear.
    pub(crate) signs: Vec<Sign>,
    /// Each square's place in `signs`, row by row from the top.
    pub(crate) cells: Vec<u8>,
    /// The line of each row. Lines count from 0.
    pub(crate) lines: Vec<usize>,
    /// The lines of words or code that were passed over.
    pub(crate) asides: Vec<usize>,
    /// Whether each line is two numbers, so that it matters what the [`Listing`] is.
    pub(crate) is_pairs: bool,
    /// The start and the target that the text around the grid gives.
    stated: [Option<ends::Statement>; 2],
}

/// What is wrong with a grid, and on which line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub(crate) fault: Fault,
    pub(crate) line: usize,
}

impl Grid {
    /// Finds the grid in `typed`. The fault is `NotAGrid` if the text is something else altogether.
    pub(crate) fn find(typed: &str, listing: Listing) -> Result<Self, Flaw> {
        let plain = folded(typed);
        let not_a_grid = || Flaw { fault: Fault::new(FaultCode::NotAGrid, typed.trim()), line: 0 };
        let found = Found::in_text(&plain).ok_or_else(not_a_grid)?;
        let pairs = listing::pairs(&found);
        let mut grid = match (&pairs, listing) {
            (Some(pairs), Listing::Xy | Listing::RowColumn) => listing.grid(pairs, &found),
            _ => cells::cut(&found.rows).ok_or_else(not_a_grid)?.into_grid(),
        }
        .and_then(|grid| found.check_sides(grid.size).map(|()| grid))
        .map_err(|flaw| if found.has_several_cases() { not_a_grid() } else { flaw })?;
        grid.is_pairs = pairs.is_some();
        grid.stated = ends::stated(&found.around);
        let is_read = |line: &usize| grid.stated.iter().flatten().any(|end| end.line == *line);
        grid.asides = found.asides().filter(|line| !is_read(line)).collect();
        signs::propose(&mut grid.signs, &found.around);
        grid.free_stated_ends();
        // A number, or a column of them, is far more often something else.
        let is_line = grid.size.files() == 1 || grid.size.ranks() == 1;
        let has_start = grid.sign_for(Meaning::Start).is_some() || grid.stated[0].is_some();
        if is_line
            && !has_start
            && (grid.size.ranks() == 1
                || grid.signs.iter().any(|sign| customs::is_number(&sign.text)))
        {
            return Err(not_a_grid());
        }
        Ok(grid)
    }

    /// The grid whose `cells` are places in `texts`. Its signs have no meanings yet.
    fn of(size: Size, mut cells: Vec<u8>, texts: &[&str], lines: Vec<usize>) -> Self {
        let (mut signs, mut places) = (Vec::new(), vec![None; texts.len()]);
        for (first, cell) in cells.iter_mut().enumerate() {
            let number = usize::from(*cell);
            *cell = *places[number].get_or_insert_with(|| {
                signs.push(Sign::new(texts[number], first));
                signs.len() as u8 - 1
            });
            signs[usize::from(*cell)].count += 1;
        }
        Self { size, signs, cells, lines, asides: Vec::new(), is_pairs: false, stated: [None; 2] }
    }

    /// Why a person should look at this reading before it is used, if there is a reason.
    pub(crate) fn doubt(&self) -> Option<Flaw> {
        let Some(sign) = self.signs.iter().find(|sign| !sign.is_sure) else {
            return self.misstatement();
        };
        let shown = if sign.text.is_empty() { " " } else { &sign.text };
        Some(self.flaw_at(sign.first, |row| Fault::past(FaultCode::UnknownSign, shown, row)))
    }

    /// Gives a sign the meaning that a person chose. An end is taken from the sign that had it, and
    /// if the only floor becomes a wall, the walls become the floor.
    pub(crate) fn choose(&mut self, place: usize, meaning: Meaning) {
        let Some(old) = self.signs.get(place).map(|sign| sign.meaning) else { return };
        let floors = self
            .signs
            .iter()
            .filter(|sign| matches!(sign.meaning, Meaning::Free | Meaning::Cost(_)));
        let is_only_floor = old == Meaning::Free && floors.count() == 1;
        let is_end = |meaning| matches!(meaning, Meaning::Start | Meaning::Target);
        let is_taken = is_end(meaning) || meaning == Meaning::Wall && is_only_floor;
        for other in self.signs.iter_mut().filter(|other| is_taken && other.meaning == meaning) {
            other.meaning = if is_end(old) { old } else { Meaning::Free };
        }
        (self.signs[place].meaning, self.signs[place].is_sure) = (meaning, true);
    }

    /// The first sign that has this meaning.
    pub(crate) fn sign_for(&self, meaning: Meaning) -> Option<&Sign> {
        self.signs.iter().find(|sign| sign.meaning == meaning)
    }

    /// Whether its start is a `K`, which says that a knight moves on it.
    pub(crate) fn marks_knight(&self) -> bool {
        self.sign_for(Meaning::Start).is_some_and(|sign| sign.text.eq_ignore_ascii_case("k"))
    }

    /// Its walls and costs, as its signs now have them.
    pub(crate) fn board(&self, piece: Piece) -> Result<Board, Flaw> {
        let mut walls = Walls::none(self.size);
        walls.block_pattern(&self.pattern(|meaning| (meaning == Meaning::Wall).into()));
        let board = Board::with_walls(piece, walls);
        if self.signs.iter().all(|sign| sign.meaning.cost() == 1) {
            return Ok(board);
        }
        let costs = Costs::from(self.pattern(Meaning::cost));
        board.with_costs(&costs).map_err(|fault| self.flaw_at(0, |_| fault))
    }

    fn pattern(&self, value: impl Fn(Meaning) -> u8) -> Pattern {
        let of_sign: Vec<_> = self.signs.iter().map(|sign| value(sign.meaning)).collect();
        let values: Vec<_> = self.cells.iter().map(|&sign| of_sign[usize::from(sign)]).collect();
        Pattern::new(Rectangle::all_of(self.size), &values)
    }

    fn meaning_at(&self, cell: usize) -> Meaning {
        self.signs[usize::from(self.cells[cell])].meaning
    }

    fn square_at(&self, cell: usize) -> Square {
        let files = usize::from(self.size.files());
        Square::new((cell % files) as u16, self.size.ranks() - 1 - (cell / files) as u16)
    }

    /// The row of a cell, counted from 1 as messages do.
    fn row_of(&self, cell: usize) -> usize {
        cell / usize::from(self.size.files()) + 1
    }

    fn flaw_at(&self, cell: usize, fault: impl FnOnce(usize) -> Fault) -> Flaw {
        let row = self.row_of(cell);
        Flaw { fault: fault(row), line: self.lines[row - 1] }
    }
}

/// `typed` as [`text::fold`] has it, but with its capitals, tabs and line breaks.
fn folded(typed: &str) -> Cow<'_, str> {
    let is_plain = |byte| matches!(byte, b'\t' | b'\n' | b' '..=b'~') && byte != b'\'';
    if typed.bytes().all(is_plain) {
        return typed.into();
    }
    // A word processor joins three dots, and a Chinese keyboard has its own.
    let typed = typed.replace("\r\n", "\n").replace('…', "...").replace('。', ".");
    let fold = |letter: char| match letter {
        '\t' | 'A'..='Z' => Some(letter),
        'Ａ'..='Ｚ' => text::fold(letter).map(|small| small.to_ascii_uppercase()),
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\x1a' => None,
        _ => text::fold(letter),
    };
    typed.chars().filter_map(fold).collect()
}
