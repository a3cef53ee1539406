//! The squares, numbers and words of one line.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::MOST_SQUARES;
use super::noise::{after_colour_code, past_fraction, with_name_closed_up, without_stamps};
use crate::board::{Side, Size, Square};
use crate::options::Coordinates;
use crate::options::text;

const START_WORDS: [&str; 4] = ["start", "source", "forward", "fwd"];
const TARGET_WORDS: [&str; 4] = ["target", "goal", "backward", "bwd"];
const DEPTH_WORDS: [&str; 8] = ["d", "dep", "depth", "dis", "dist", "distance", "layer", "level"];
/// Words that some programs put before a depth, and others before a count.
const MOVE_WORDS: [&str; 7] = ["step", "steps", "move", "moves", "hops", "cost", "g"];
/// Words whose number is neither a depth nor a part of a square.
const COUNT_WORDS: [&str; 5] = ["size", "len", "length", "count", "cnt"];

/// Stands for a number with a fraction, which is neither a depth nor a part of a square.
pub(super) const NOT_WHOLE: i32 = i32::MIN;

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

    /// Its file and rank, from 0 at a1.
    pub(super) fn place(self, coordinates: Coordinates, size: Size) -> [i32; 2] {
        match self {
            Self::Name(file, rank) => [file.into(), rank - 1],
            Self::Pair(pair) => coordinates.file_and_rank(pair, size),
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

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(super) struct Scan {
    /// Squares that leave no doubt: chess names, and pairs in brackets.
    pub(super) spots: Vec<Spot>,
    /// The numbers that have no telling word before them.
    pub(super) numbers: Vec<i32>,
    /// How many of those come before the first spot.
    pub(super) leading: usize,
    /// A number that a word such as `depth` names.
    pub(super) depth: Option<i32>,
    /// Whether the last of `numbers` has a name or a unit that is not a depth's.
    pub(super) is_last_named: bool,
    /// Whether a word such as `size` names a number, which is left out of `numbers`.
    pub(super) has_count: bool,
    pub(super) side: Option<Side>,
    pub(super) has_words: bool,
    /// How many chess names have `=` or `:` after them.
    assigned: usize,
    /// Whether the next square is the target, named beside the step as in `g4 (goal d7)`.
    is_target_next: bool,
    words: DefaultHasher,
}

impl Scan {
    pub(super) fn new(line: &str, size: Size) -> Self {
        let plain = with_name_closed_up(without_stamps(&text::tidy(line)).to_owned());
        let mut scan = Self::default();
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
            rest = after;
            if letters.is_empty() {
                let is_whole;
                (is_whole, rest) = past_fraction(rest);
                let value = if is_whole { text::integer(token) } else { NOT_WHOLE };
                let has_unit = rest.starts_with(|next: char| next.is_ascii_lowercase());
                scan.number(value, std::mem::take(&mut label), has_unit);
            } else if letters.len() <= longest_file && !digits.is_empty() {
                let file = letters.bytes().fold(0, |file, at| file * 26 + u16::from(at - b'a') + 1);
                scan.spot(Spot::Name(file - 1, text::integer(digits)));
                scan.assigned += usize::from(text::after(rest, b"=:").is_some());
                // The numbers of `(0, b3, 1)` are no pair.
                (label, opened) = ("", None);
            } else {
                scan.word(letters);
                label = token;
            }
        }
        // In `x1=0 y1=3`, the names are those of variables.
        if let [Spot::Name(_, one), Spot::Name(_, other)] = scan.spots[..]
            && (one, scan.assigned) == (other, 2)
            && scan.numbers.len() >= 2
        {
            scan.spots.clear();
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
            self.is_target_next = self.side.is_none() && !self.spots.is_empty();
            self.side.get_or_insert(Side::Target);
        } else {
            word.hash(&mut self.words);
        }
    }

    fn number(&mut self, value: i32, label: &str, has_unit: bool) {
        if DEPTH_WORDS.contains(&label) {
            self.depth = Some(value);
        } else if COUNT_WORDS.contains(&label) {
            self.has_count = true;
        } else if self.numbers.len() <= 2 * MOST_SQUARES + 1 {
            self.numbers.push(value);
            self.is_last_named = has_unit || !(label.is_empty() || MOVE_WORDS.contains(&label));
        }
    }

    fn spot(&mut self, spot: Spot) {
        if std::mem::take(&mut self.is_target_next) {
            self.side = None;
            return;
        }
        if self.spots.is_empty() {
            self.leading = self.numbers.len();
        }
        self.spots.push(spot);
    }

    fn close_bracket(&mut self, opened: Option<usize>) {
        if let Some(opened) = opened
            && let [first, second] = self.numbers[opened..]
            && ![first, second].contains(&NOT_WHOLE)
        {
            self.numbers.truncate(opened);
            self.spot(Spot::Pair([first, second]));
        }
    }
}
