//! What a line above the first case is: a title, a heading of numbers, or the first case itself.

use super::{map, pairs, poj};
use crate::board::{Size, Square};
use crate::contest::Format;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    Title,
    /// A count or a map's dimensions. The line after it tells which.
    Heading,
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
    if poj::words(plain).all(|word| poj::integer(word).is_some())
        && plain.contains(char::is_numeric)
    {
        return Opening::Begins(Format::Poj1915);
    }
    let names = || plain.split(|letter: char| !letter.is_alphanumeric()).flat_map(pairs::names);
    let squares = || names().filter_map(square_of_some_board);
    let has_word = names().any(is_word);
    let is_short = names().count() <= 2;
    // `*** Input ***` is a title, but `K..xyz..` is not.
    if map::resembles_row(plain) && !(has_word && is_banner(plain)) {
        Opening::Begins(Format::Map)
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
