//! Finds the rows of a grid in pasted text, and the sign of each square.

use std::collections::{BTreeMap, BTreeSet};

use super::{TARGETS, WALLS, is_sign};
use crate::board::{Fault, FaultCode};
use crate::options::text;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Two or more rows of known signs, from the top. All have the same length.
pub(super) fn read(typed: &str) -> Result<Vec<Vec<char>>, Fault> {
    let not_a_grid = || Fault::new(FaultCode::NotAGrid, typed.trim());
    let mut plain = folded(typed);
    let mut lines = lines(&plain);
    if has_food(&lines) {
        plain = lines.join("\n").replace('.', "t");
        lines = plain.lines().collect();
    }
    // Where nothing else stands for a free square, a space or an empty cell does.
    let has_floor = lines.iter().any(|line| line.contains(|sign| matches!(sign, '.' | '0'..='9')));
    let is_table = lines.iter().any(|line| line.contains(SEPARATORS));
    let rows: Vec<Vec<&str>> = match (has_floor, is_table) {
        (true, _) => {
            lines.iter().map(|line| words_or_signs(line)).filter(|row| !row.is_empty()).collect()
        }
        (false, true) => {
            lines.iter().filter(|line| !line.is_empty()).map(|line| cells(line)).collect()
        }
        (false, false) => without_margins(&lines).into_iter().map(signs).collect(),
    };
    let known = rows.iter().flatten().filter(|cell| sign_of(cell).is_some()).count();
    if rows.len() < 2 || 2 * known <= rows.iter().map(Vec::len).sum() {
        return Err(not_a_grid());
    }
    if let Some(number) = row_with_gap(&lines).filter(|_| has_floor) {
        return Err(Fault::past(FaultCode::UnknownSign, "", number));
    }
    let width = commonest_length(&rows);
    let read_row = |(number, row): (usize, Vec<&str>)| {
        let sign = |cell: &&str| {
            sign_of(cell).ok_or_else(|| Fault::past(FaultCode::UnknownSign, cell, number))
        };
        let signs = row.iter().map(sign).collect::<Result<Vec<_>, _>>()?;
        if signs.len() != width {
            return Err(Fault::past(FaultCode::UnevenRow, number, width));
        }
        Ok(signs)
    };
    (1..).zip(rows).map(read_row).collect()
}

/// `typed` as [`text::fold`] has it, but with its tabs and line breaks.
fn folded(typed: &str) -> String {
    // A word processor joins three dots, and a Chinese keyboard has its own.
    let typed = typed.replace("\r\n", "\n").replace('…', "...").replace('。', ".");
    let fold = |letter| match letter {
        '\t' => Some('\t'),
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ => text::fold(letter),
    };
    typed.chars().filter_map(fold).collect()
}

/// The text of each row: an array's inner brackets, a list's strings, or else the lines.
fn lines(plain: &str) -> Vec<&str> {
    let inner = plain.split(['[', '{']).skip(1).filter_map(|rest| rest.split_once([']', '}']));
    // The `[3][4]` of a declaration is no row.
    let arrays: Vec<_> = inner
        .map(|(inside, _)| inside)
        .filter(|inside| inside.trim().contains([',', ' ']))
        .collect();
    let strings: Vec<_> =
        plain.split('"').skip(1).step_by(2).filter(|text| !is_title(text)).collect();
    let is_row = |string: &&str| string.len() > 1 && !string.contains('\n');
    if arrays.len() > 1 {
        return arrays;
    }
    if strings.len() > 1 && strings.iter().all(is_row) {
        return strings;
    }
    let mut lines: Vec<_> = plain.lines().collect();
    let is_aside = |line: &&str| line.is_empty() || is_title(line);
    lines.truncate(lines.iter().rposition(|line| !is_aside(line)).map_or(0, |last| last + 1));
    lines.drain(..lines.iter().take_while(|line| is_aside(line)).count());
    lines.drain(..usize::from(begins_with_dimensions(&lines)));
    lines
}

/// Whether a line is words or a code fence, rather than a row with a slip in it.
fn is_title(line: &str) -> bool {
    if line.starts_with("```") || line.starts_with("sep=") || line.contains("\"\"\"") {
        return true;
    }
    let letters: Vec<_> = line.chars().filter(|letter| letter.is_alphabetic()).collect();
    let drawn = line.matches(|sign| sign == '.' || WALLS.contains(&sign)).count();
    let is_word = letters.iter().collect::<BTreeSet<_>>().len() > 2 || !line.is_ascii();
    let words = words_or_signs(line);
    let digits =
        words.iter().filter(|word| sign_of(word).is_some_and(|sign| sign.is_ascii_digit())).count();
    let is_numbers = 2 * digits >= words.len() && (digits > 1 || line.contains(SEPARATORS));
    is_word && !is_numbers && letters.len() > drawn && !letters.into_iter().all(is_sign)
}

/// Whether the first line gives the sides of what follows, as a contest's input does.
fn begins_with_dimensions(lines: &[&str]) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let numbers: Option<Vec<_>> = text::words(first, b" ,;\tx").map(text::number).collect();
    let count = rest.iter().filter(|line| !line.trim().is_empty()).count() as u64;
    let next_length = rest.first().map(|line| words_or_signs(line).len());
    numbers.is_some_and(|sides| {
        // A row of two costs, or of ten 0s and 1s, can be read as numbers too.
        let is_row = Some(words_or_signs(first).len()) == next_length
            && rest[0].contains(|sign: char| sign.is_ascii_digit());
        sides.len() <= 2 && sides.contains(&count) && !is_row
    })
}

/// Whether this is Pac-Man's maze, in which a dot is the target and not the floor.
fn has_food(lines: &[&str]) -> bool {
    let has = |signs: &[char]| lines.iter().any(|line| line.contains(signs));
    let dots: usize = lines.iter().map(|line| line.matches('.').count()).sum();
    has(&['p']) && has(&[' ']) && !has(&TARGETS) && (dots == 1 || has(&['%']))
}

fn signs(line: &str) -> Vec<&str> {
    line.split_inclusive(|_| true).collect()
}

/// A row's words or, where nothing separates them, its signs.
fn words_or_signs(line: &str) -> Vec<&str> {
    let words: Vec<_> = text::words(line, b" ,;\t|\"\n").collect();
    if let [word] = words[..] { signs(word) } else { words }
}

/// A spreadsheet's row, with a space for an empty cell.
fn cells(line: &str) -> Vec<&str> {
    let cells = line.split(SEPARATORS).map(|cell| cell.trim_matches([' ', '"', '\n']));
    cells.map(|cell| if cell.is_empty() { " " } else { cell }).collect()
}

/// The number of the first row with an empty cell where another row has a sign.
fn row_with_gap(lines: &[&str]) -> Option<usize> {
    let gaps = |line: &&str| {
        let cells = cells(line);
        let last = cells.iter().rposition(|&cell| cell != " ")?;
        Some((0..last).filter(|&place| cells[place] == " ").collect::<Vec<_>>())
    };
    let rows: Vec<_> = lines.iter().filter_map(gaps).collect();
    let fewest = rows.iter().min_by_key(|gaps| gaps.len())?;
    rows.iter().position(|gaps| gaps != fewest).map(|place| place + 1)
}

/// The rows of a maze of walls and spaces, without the spaces that are not squares: those beyond
/// a solid wall at its side, and those that only some rows have after its last column.
fn without_margins<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let drawn = || lines.iter().filter(|line| !line.trim().is_empty());
    let is_even = drawn().map(|line| line.len()).collect::<BTreeSet<_>>().len() == 1;
    let is_walled = drawn().all(|line| line.trim_end().ends_with(WALLS))
        && drawn().map(|line| line.trim_end().len()).collect::<BTreeSet<_>>().len() == 1;
    let length =
        |line: &&str| if is_even && !is_walled { line.len() } else { line.trim_end().len() };
    let end = drawn().map(length).max().unwrap_or(0);
    let indent =
        drawn().map(|line| line.len() - line.trim_start_matches(' ').len()).min().unwrap_or(0);
    let begin = if drawn().all(|line| line[indent..].starts_with(WALLS)) { indent } else { 0 };
    let rows =
        lines.iter().filter(|line| !line.trim().is_empty() || !is_walled && line.len() >= end);
    rows.map(|line| line.get(begin..end.min(line.len())).unwrap_or(line)).collect()
}

/// The one sign that a cell holds. A digit may be written as `1.0` or `1.0e+00`.
fn sign_of(cell: &str) -> Option<char> {
    let mut letters = cell.chars();
    let sign = letters.next().filter(|&sign| is_sign(sign))?;
    let rest = letters.as_str();
    let decimals = rest.strip_suffix("e+00").unwrap_or(rest);
    let is_whole = decimals.is_empty() || decimals.trim_end_matches('0') == ".";
    (rest.is_empty() || sign.is_ascii_digit() && is_whole).then_some(sign)
}

/// The length that most rows have. Of two such, the one that comes first.
fn commonest_length(rows: &[Vec<&str>]) -> usize {
    let mut counts = BTreeMap::<usize, usize>::new();
    for row in rows {
        *counts.entry(row.len()).or_default() += 1;
    }
    rows.iter().rev().map(Vec::len).max_by_key(|length| counts[length]).unwrap_or(0)
}
