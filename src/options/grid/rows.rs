//! Finds the rows of a grid among whatever was copied with it.

use std::ops::Range;

use super::customs::{is_ground, is_known};
use super::{Flaw, literals};
use crate::board::{Fault, FaultCode, Size};
use crate::options::text;

const GAPS: &[u8] = b" ,;\t|\"";

/// A piece of the text, and the line that it begins on.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    pub(super) line: usize,
}

pub(super) struct Found<'a> {
    /// The lines of numbers above the rows that give their sides, as a contest's input has.
    pub(super) heading: Vec<Row<'a>>,
    pub(super) rows: Vec<Row<'a>>,
    /// What is left of the lines before and after them.
    pub(super) around: Vec<Row<'a>>,
}

impl<'a> Found<'a> {
    /// The largest array or long string in `plain`, or else its lines.
    pub(super) fn in_text(plain: &'a str) -> Option<Self> {
        let mut blocks = literals::lists(plain);
        let quoted = literals::long_strings(plain).map(|inside| drawn_lines(plain, inside));
        let quoted: Vec<_> = quoted.filter(|rows| rows.len() > 1).collect();
        blocks.extend(quoted.iter().cloned());
        // A list of pairs beside a grid is its moves.
        let is_pairs = |rows: &[Range<usize>]| {
            text::words(&plain[rows[0].clone()], GAPS).count() == 2
                && text::pair(&plain[rows[0].clone()]).is_some()
        };
        let weight = |rows: &Vec<Range<usize>>| {
            if is_pairs(rows) { 0 } else { rows.iter().map(Range::len).sum() }
        };
        let literal = blocks.into_iter().rev().max_by_key(weight);
        let drawn = match &literal {
            Some(rows) if !is_pairs(rows) => None,
            _ => Some(drawn_lines(plain, 0..plain.len())),
        };
        let drawn = drawn.filter(|lines| lines.len() > 1 || literal.is_none());
        let may_have_heading =
            drawn.is_some() || literal.as_ref().is_some_and(|it| quoted.contains(it));
        let places = drawn.or(literal)?;
        let (begin, end) = (places.first()?.start, places.last()?.end);
        let (mut line, mut counted) = (0, 0);
        let mut row = |place: Range<usize>| {
            line += plain[counted..place.start].matches('\n').count();
            counted = place.start;
            Row { text: &plain[place], line }
        };
        let mut around: Vec<_> = lines(plain, 0..begin).map(&mut row).collect();
        let mut rows: Vec<_> = places.into_iter().map(&mut row).collect();
        around.extend(lines(plain, end..plain.len()).map(row));
        let heading =
            rows.drain(..if may_have_heading { heading_length(&rows) } else { 0 }).collect();
        Some(Self { heading, rows, around })
    }

    /// The lines with something on them that is no part of the grid.
    pub(super) fn asides(&self) -> impl Iterator<Item = usize> {
        let first = self.heading.first().unwrap_or(&self.rows[0]).line;
        let within = first..=self.rows[self.rows.len() - 1].line;
        let says_something =
            |row: &&Row| row.text.contains(char::is_alphanumeric) || is_rule(row.text);
        let lines = self.around.iter().filter(says_something).map(|row| row.line);
        lines.filter(move |line| !within.contains(line))
    }

    /// Contests disagree on whether the width or the height comes first.
    pub(super) fn check_sides(&self, size: Size) -> Result<(), Flaw> {
        let Some(last) = self.heading.last() else { return Ok(()) };
        let [files, ranks] = [size.files(), size.ranks()].map(u64::from);
        let numbers: Vec<_> =
            self.heading.iter().filter_map(|row| sides(row.text)).flatten().collect();
        let has_both = numbers.windows(2).any(|two| two == [files, ranks] || two == [ranks, files]);
        if has_both || numbers == [ranks] || numbers == [1, ranks] && self.heading.len() == 2 {
            return Ok(());
        }
        let fault = Fault::past(FaultCode::WrongSides, last.text.trim(), size.in_full());
        Err(Flaw { fault, line: last.line })
    }

    /// Whether several lines are two numbers with a space, as the cases of a contest are.
    pub(super) fn has_several_cases(&self) -> bool {
        let is_two = |row: &&Row| {
            text::cut(row.text.trim(), b" ")
                .is_some_and(|(one, other)| text::number(one).and(text::number(other)).is_some())
        };
        self.heading.iter().chain(&self.rows).filter(is_two).count() > 1
    }
}

/// The numbers of a line such as `10 11`, `10x11` or `8`.
pub(crate) fn sides(line: &str) -> Option<Vec<u64>> {
    let has_both_sides = text::cut(line, b"xX*").is_none_or(|(one, other)| {
        text::number(one.trim_matches('"'))
            .and(text::number(other.trim_matches(['"', ',', ';'])))
            .is_some()
    });
    let numbers: Vec<_> =
        text::words(line, b" ,;\t\"xX*").map(text::number).collect::<Option<_>>()?;
    (has_both_sides && (1..=3).contains(&numbers.len())).then_some(numbers)
}

/// Whether a line of numbers could be a row of the same grid as `row`.
pub(crate) fn is_shaped_like(numbers: &str, row: &str) -> bool {
    let [numbers, words] = [numbers, row].map(|line| text::words(line, GAPS).collect::<Vec<_>>());
    match (&numbers[..], &words[..]) {
        ([one], [other]) => one.len() == other.len() && text::number(one).is_some(),
        _ => numbers.len() == words.len() && row.contains(|sign: char| sign.is_ascii_digit()),
    }
}

fn heading_length(rows: &[Row]) -> usize {
    let filled = || rows.iter().enumerate().filter(|(_, row)| !is_empty(row.text));
    let heads = |count: usize| {
        let mut rest = filled().skip(count);
        let (_, next) = rest.next()?;
        let (place, last) = filled().nth(count - 1)?;
        let numbers: Option<Vec<_>> =
            filled().take(count).map(|(_, row)| sides(row.text)).collect();
        let numbers = numbers?.concat();
        // Among digits, numbers that do not count the rows are a row with a slip in it.
        let is_among_digits = next.text.contains(|sign: char| sign.is_ascii_digit());
        let counts_rows = numbers.contains(&(rest.count() as u64 + 1));
        let is_row = is_shaped_like(last.text, next.text) || is_among_digits && !counts_rows;
        let is_first_a_row =
            count > 1 && (is_shaped_like(rows[0].text, next.text) || numbers.len() > 3);
        (!is_row && !is_first_a_row).then_some(place + 1)
    };
    heads(2).or_else(|| heads(1)).unwrap_or(0)
}

fn lines(plain: &str, part: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut next = part.start;
    plain[part].split('\n').map(move |line| {
        let start = next;
        next += line.len() + 1;
        start..start + line.len()
    })
}

/// The lines of a `part` of the text, without the words and the code above and below them. Lines
/// of blanks beside them stay, since they may be rows of free squares.
fn drawn_lines(plain: &str, part: Range<usize>) -> Vec<Range<usize>> {
    let lines: Vec<_> = lines(plain, part).collect();
    let all = || lines.iter().map(|line| &plain[line.clone()]);
    let drawn_with =
        |sign: char| all().any(|line| line.contains(sign) && !is_rule(line) && !is_aside(line));
    let ruled_with: Vec<_> = RULES.into_iter().filter(|&sign| !drawn_with(sign)).collect();
    let is_drawn = |line: &str| {
        !(is_empty(line) || is_aside(line) || is_rule(line) && line.contains(&ruled_with[..]))
    };
    let Some(first) = all().position(is_drawn) else { return Vec::new() };
    let last = all().rposition(is_drawn).unwrap_or(first);
    let is_blanks = |line: &&str| !line.is_empty() && is_empty(line);
    let above = all().take(first).rev().take_while(is_blanks).count();
    let below = all().skip(last + 1).take_while(is_blanks).count();
    lines[first - above..=last + below].to_vec()
}

/// A spreadsheet's empty row keeps its separators.
pub(crate) fn is_empty(line: &str) -> bool {
    line.trim_start_matches([' ', ',', ';', '\t', '"']).is_empty()
}

const RULES: [char; 3] = ['-', '=', '~'];

/// Whether it is a line such as underlines a title.
fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.len() > 2 && RULES.iter().any(|&sign| line.trim_start_matches(sign).is_empty())
}

/// Whether a line is words or code, rather than a row with a slip in it.
pub(crate) fn is_aside(line: &str) -> bool {
    let is_assignment = line
        .split_once('=')
        .is_some_and(|(name, _)| name.trim_end().ends_with(char::is_alphanumeric));
    let has_bracket = line.replace("[]", "").contains(['[', ']', '{', '}', '(', ')']);
    line.starts_with("```")
        || line.trim() == "\"\"\""
        || is_assignment
        || has_bracket
        || is_words(line)
}

pub(super) fn is_words(line: &str) -> bool {
    if !line.contains(char::is_alphabetic) {
        return false;
    }
    let pieces: Vec<_> = text::words(line, GAPS).collect();
    let digits =
        pieces.iter().filter(|piece| piece.len() == 1 && text::number(piece).is_some()).count();
    let is_table = 2 * digits >= pieces.len() && (digits > 1 || line.contains([',', ';', '\t']));
    let begins_as_row = pieces.first().is_some_and(|first| {
        first.len() > 2 && first.contains('.') && letters(first).all(is_known)
    });
    !is_table && !begins_as_row && pieces.into_iter().any(is_word)
}

/// Whether `piece` has too many different letters to be part of a drawing.
fn is_word(piece: &str) -> bool {
    let alphabetic = || letters(piece).filter(|letter| letter.starts_with(char::is_alphabetic));
    let mut different = Vec::new();
    for letter in alphabetic() {
        if different.len() < 8 && !different.contains(&letter) {
            different.push(letter);
        }
    }
    let count = alphabetic().count();
    let drawn =
        letters(piece).filter(|sign| !sign.starts_with(char::is_alphanumeric) && is_ground(sign));
    let is_capitalised =
        piece.starts_with(char::is_uppercase) && piece.chars().skip(1).all(char::is_lowercase);
    let is_spelt = if different.iter().all(|letter| letter.is_ascii()) {
        different.len() > 2 && (is_capitalised || !different.iter().copied().all(is_known))
    } else {
        different.len() > 4 || count > 1 && 2 * different.len() > count
    };
    is_spelt && count > drawn.count() && !is_known(piece)
}

/// Each character of `text`, as text.
pub(super) fn letters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}
