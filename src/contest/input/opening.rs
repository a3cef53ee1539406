//! What a line above the first case is: a title, a heading of numbers, or the first case itself.

use super::{map, pairs, poj};
use crate::board::{Size, Square};
use crate::contest::Format;
use crate::options::{Coordinates, grid};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    Title,
    /// A count, a side or a map's dimensions. The lines after it tell which.
    Heading,
    /// Single digits: a table's top row, or POJ 1915 on one line. The next line tells which.
    Digits,
    /// A line of this format, though perhaps mistyped.
    Begins(Format),
    /// Too much like a case to pass over, and too little to tell the format.
    Unknown,
}

/// A title needs a real word and no square of the board, so that no mistyped case is one.
pub(super) fn classify(plain: &str, size: Size) -> Opening {
    if map::dimensions(plain).is_some() {
        return Opening::Heading;
    }
    if plain.starts_with("[[") {
        return Opening::Begins(Format::Map);
    }
    if poj::words(plain).all(|word| poj::integer(word).is_some())
        && plain.contains(char::is_numeric)
    {
        return Opening::Begins(Format::Poj1915);
    }
    let names = || plain.split(|letter: char| !letter.is_alphanumeric()).flat_map(pairs::names);
    let squares = || names().filter_map(square_of_some_board);
    let has_word = names().any(is_word);
    let is_short = names().count() <= 2;
    // `K55#2` is a row with costs.
    let is_costs = || {
        let is_solid = plain.len() > 2 && !plain.contains([' ', ',', ';', '-']);
        is_solid && is_all_signs(plain) && squares().next().is_some_and(|it| !size.contains(it))
    };
    // `*** Input ***` is a title, but `K..xyz..` is not.
    if resembles_row(plain) && !(has_word && is_banner(plain)) {
        Opening::Begins(Format::Map)
    } else if is_costs() {
        Opening::Unknown
    } else if squares().any(|square| size.contains(square) || is_short || !has_word)
        || squares().count() > 1
    {
        Opening::Begins(Format::Pairs)
    } else if has_word || names().next().is_none() {
        Opening::Title
    } else {
        Opening::Unknown
    }
}

/// Whether a line of numbers is two squares, under headings that hold this many numbers.
pub(super) fn is_numbered_pair(plain: &str, above: usize, coordinates: Coordinates) -> bool {
    // `0,0 7,7` is plainly meant so, and deserves to be told of `--coordinates`.
    let is_meant = coordinates != Coordinates::Chess || plain.contains(',') && plain.contains(' ');
    above < 2 && is_meant && poj::words(plain).count() == 4
}

/// Whether a line could be part of a map, or of the code that holds one.
pub(super) fn may_be_drawn(plain: &str) -> bool {
    plain.contains(['=', '[']) || is_all_signs(plain)
}

/// Whether two lines in a row are a map's, though neither shows it alone.
pub(super) fn are_rows(above: &str, below: &str) -> bool {
    let is_number = |line: &str| map::dimensions(line).is_some();
    // No count is followed by so long a side.
    let is_digits = below.len() > 4 && !below.contains([' ', ',', ';', 'x']);
    let are_alike = above != below && above.chars().count() == below.chars().count();
    let has_words = grid::is_aside(above) || grid::is_aside(below);
    are_alike
        && is_all_signs(above)
        && is_all_signs(below)
        && !has_words
        && (is_digits || !is_number(above) && !is_number(below))
}

/// How many cells a line has, if it is three or more signs that stand apart.
pub(super) fn table_width(plain: &str) -> Option<usize> {
    let cells = || poj::words(plain);
    cells().all(grid::is_known).then(|| cells().count()).filter(|&width| width > 2)
}

fn is_all_signs(plain: &str) -> bool {
    plain.split_inclusive(|_| true).all(|sign| " ,;".contains(sign) || grid::is_known(sign))
}

/// Whether the line is a row of a map in the contests' signs, though perhaps with a slip in it.
fn resembles_row(plain: &str) -> bool {
    let drawn = plain.matches(['.', '#', '*', '。', '…']).count();
    let all = plain.matches(|sign| !" ,;kht".contains(sign)).count();
    2 * drawn >= all
}

fn square_of_some_board(name: &str) -> Option<Square> {
    Square::from_plain(name).filter(|square| Size::new(u64::from(square.file) + 1, 1).is_ok())
}

/// Three letters, or two in a script such as Chinese, that do not name a square.
fn is_word(name: &str) -> bool {
    let letters = name.trim_end_matches(char::is_numeric);
    let shortest = if letters.contains(|letter: char| letter.is_ascii()) { 3 } else { 2 };
    letters.chars().count() >= shortest && square_of_some_board(name).is_none()
}

fn is_banner(plain: &str) -> bool {
    !plain.contains('.')
        && plain.contains(|letter: char| letter.is_alphanumeric() && !"kht".contains(letter))
}
