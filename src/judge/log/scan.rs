//! The squares, numbers and words of one line.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::MOST_SQUARES;
use crate::board::{Side, Size, Square};
use crate::options::Coordinates;
use crate::options::text;

const START_WORDS: [&str; 4] = ["start", "source", "forward", "fwd"];
const TARGET_WORDS: [&str; 4] = ["target", "goal", "backward", "bwd"];
const DEPTH_WORDS: [&str; 8] = ["d", "dep", "depth", "dis", "dist", "distance", "layer", "level"];
/// Words whose number is neither a depth nor a part of a square.
const COUNT_WORDS: [&str; 5] = ["size", "len", "length", "count", "cnt"];

/// A square as it is written, which may be off the board.
#[derive(Clone, Copy, Debug)]
pub(super) enum Spot {
    /// The file counts from 0 and the rank from 1.
    Name(u16, i32),
    Pair([i32; 2]),
}

impl Spot {
    pub(super) fn square(self, coordinates: Coordinates, size: Size) -> Option<Square> {
        match self {
            Self::Name(file, rank) => Coordinates::Xy1.square_at([i32::from(file) + 1, rank], size),
            Self::Pair(pair) => coordinates.square_at(pair, size),
        }
    }

    pub(super) fn written(self, size: Size) -> String {
        match self {
            Self::Name(file, rank) => {
                format!("{}{rank}", Coordinates::Chess.file_label(file, size))
            }
            Self::Pair([first, second]) => format!("({first},{second})"),
        }
    }
}

/// A program that keeps a letter and a number prints `b 3` or `('b', 3)`, perhaps with a depth.
fn with_name_closed_up(mut plain: String) -> String {
    let Some(rank) = plain.find(|letter: char| letter.is_ascii_digit()) else { return plain };
    let (file, rest) = (plain[..rank].trim_end_matches([' ', ',']), &plain[rank..]);
    let is_file = match file.as_bytes() {
        [.., before, _] if before.is_ascii_alphabetic() => false,
        letters => matches!(letters.last(), Some(b'a'..=b'h')),
    };
    let runs = |belongs: fn(&char) -> bool| {
        rest.split(move |letter| !belongs(&letter)).filter(|run| !run.is_empty())
    };
    // In `d 0 a1`, `c 0 r 7` and `d 0 7 0`, the letter only labels its number.
    if is_file
        && runs(char::is_ascii_alphabetic).all(|word| word.len() > 2)
        && runs(char::is_ascii_digit).nth(2).is_none()
    {
        plain.replace_range(file.len()..rank, "");
    }
    plain
}

/// What follows a terminal's code such as `ESC[1;32m`.
fn after_colour_code(escaped: &str) -> &str {
    let (_, rest) = text::span(&escaped[1..], |byte| matches!(byte, b'[' | b';' | b'0'..=b'9'));
    rest.strip_prefix('m').unwrap_or(&escaped[1..])
}

#[derive(Default)]
pub(super) struct Scan {
    /// Squares that leave no doubt: chess names, and pairs in brackets.
    pub(super) spots: Vec<Spot>,
    /// The numbers that have no telling word before them.
    pub(super) numbers: Vec<i32>,
    /// How many of those come before the first spot.
    pub(super) leading: usize,
    /// A number that a word such as `depth` names.
    pub(super) depth: Option<i32>,
    pub(super) side: Option<Side>,
    pub(super) has_words: bool,
    words: DefaultHasher,
}

impl Scan {
    pub(super) fn new(line: &str, size: Size) -> Self {
        let (mut scan, plain) = (Self::default(), with_name_closed_up(text::tidy(line)));
        let longest_file = Coordinates::Chess.file_label(size.files() - 1, size).len();
        let (mut rest, mut label, mut opened, mut is_joined) = (plain.as_str(), "", None, false);
        while let Some(first) = rest.chars().next()
            && scan.count() <= MOST_SQUARES
        {
            let sign = usize::from(first == '-' && !is_joined);
            let (letters, after) = text::span(rest, |byte| byte.is_ascii_lowercase());
            let (digits, after) = text::span(&after[sign..], |byte| byte.is_ascii_digit());
            is_joined = !(letters.is_empty() && digits.is_empty());
            if !is_joined {
                match first {
                    '(' | '[' | '{' => (opened, label) = (Some(scan.numbers.len()), ""),
                    ')' | ']' | '}' => scan.close_bracket(opened.take()),
                    '\x1b' => {
                        rest = after_colour_code(rest);
                        continue;
                    }
                    _ if first.is_ascii() || first == char::REPLACEMENT_CHARACTER => {}
                    _ => scan.word(&rest[..first.len_utf8()]),
                }
                rest = &rest[first.len_utf8()..];
                continue;
            }
            let token = &rest[..rest.len() - after.len()];
            if letters.is_empty() {
                scan.number(text::integer(token), std::mem::take(&mut label));
            } else if letters.len() <= longest_file && !digits.is_empty() {
                let file = letters.bytes().fold(0, |file, at| file * 26 + u16::from(at - b'a') + 1);
                scan.spot(Spot::Name(file - 1, text::integer(digits)));
                // The numbers of `(0, b3, 1)` are no pair.
                (label, opened) = ("", None);
            } else {
                scan.word(letters);
                label = token;
            }
            rest = after;
        }
        scan
    }

    /// How many squares it could hold.
    pub(super) fn count(&self) -> usize {
        if self.spots.is_empty() { self.numbers.len() / 2 } else { self.spots.len() }
    }

    /// The same for all the lines that one print statement writes.
    pub(super) fn shape(&self) -> u64 {
        let mut shape = self.words.clone();
        (self.spots.len(), self.numbers.len(), self.side.is_some()).hash(&mut shape);
        shape.finish()
    }

    fn word(&mut self, word: &str) {
        self.has_words = true;
        if START_WORDS.contains(&word) {
            self.side.get_or_insert(Side::Start);
        } else if TARGET_WORDS.contains(&word) {
            self.side.get_or_insert(Side::Target);
        } else {
            word.hash(&mut self.words);
        }
    }

    fn number(&mut self, value: i32, label: &str) {
        if DEPTH_WORDS.contains(&label) {
            self.depth = Some(value);
        } else if !COUNT_WORDS.contains(&label) && self.numbers.len() <= 2 * MOST_SQUARES + 1 {
            self.numbers.push(value);
        }
    }

    fn spot(&mut self, spot: Spot) {
        if self.spots.is_empty() {
            self.leading = self.numbers.len();
        }
        self.spots.push(spot);
    }

    fn close_bracket(&mut self, opened: Option<usize>) {
        if let Some(opened) = opened
            && let [first, second] = self.numbers[opened..]
        {
            self.numbers.truncate(opened);
            self.spot(Spot::Pair([first, second]));
        }
    }
}
