//! Cuts rows into cells, each with one sign.
//!
//! A blank is a free square where nothing else stands for one. Otherwise it keeps cells apart.

use super::customs::{is_known, is_number};
use super::margins::filled_length;
use super::rows::{Row, letters};
use super::{Flaw, Grid};
use crate::board::{Fault, FaultCode, Size};
use crate::options::text;

/// Nobody could say what each of more signs means.
const MOST_SIGNS: usize = 40;
/// The number that all further signs share.
const PAST_THE_LIMIT: usize = MOST_SIGNS + 1;
/// The number of the sign of a blank cell.
pub(super) const BLANK: u8 = 0;
const SEPARATORS: [char; 3] = [';', '\t', ','];

/// Rows of numbered signs. They may still differ in length.
pub(super) struct Cells<'a> {
    pub(super) signs: Vec<&'a str>,
    /// The number of each sign that is one ASCII character, or 0.
    numbers: [u8; 128],
    /// Each with its line.
    pub(super) rows: Vec<(Vec<u8>, usize)>,
}

/// The cells of `rows`, cut in the way that leaves them most even. `None` if few of them are signs.
pub(super) fn cut<'a>(rows: &[Row<'a>]) -> Option<Cells<'a>> {
    let has = |signs: &[char]| rows.iter().any(|row| row.text.contains(signs));
    let has_floor = has(&['.', '0', '2', '3', '4', '5', '6', '7', '8', '9']);
    let separator = separator(rows);
    let cells = if separator.is_some() || rows[0].text.contains('"') {
        Cells::apart(rows, separator).without_margins(has_floor)
    } else if has_floor {
        let apart = Cells::apart(rows, None).without_margins(true);
        let odd = apart.odd_rows().count();
        let drawn = (odd > 0).then(|| Cells::drawn(rows).without_margins(true));
        drawn.filter(|drawn| drawn.odd_rows().count() < odd).unwrap_or(apart)
    } else if rows
        .iter()
        .all(|row| text::words(row.text, b" ").all(|word| word.len() > 1 && is_known(word)))
    {
        Cells::apart(rows, None).without_margins(true)
    } else {
        Cells::drawn(rows).without_margins(false)
    };
    cells.is_mostly_signs().then_some(cells)
}

/// What stands between cells, if the rows are a table.
fn separator(rows: &[Row]) -> Option<char> {
    let filled = || rows.iter().map(|row| bare(row.text)).filter(|row| !row.is_empty());
    if filled().all(|row| row.contains('|')) {
        return Some('|');
    }
    // Where no row has two signs, the separators around them are all there is to go by.
    let is_sparse = filled().all(|row| row.len() == 1);
    let has = |sign: char| {
        filled().any(|row| row.contains(sign)) || is_sparse && rows[0].text.contains(sign)
    };
    let is_indented = || filled().any(|row| row.contains(",\t") || row.contains('\n'));
    SEPARATORS.into_iter().find(|&sign| has(sign) && !(sign == '\t' && is_indented()))
}

fn bare(text: &str) -> &str {
    text.trim_matches([' ', '\n', '"', ';', '\t', ','])
}

impl<'a> Cells<'a> {
    fn new() -> Self {
        Self { signs: vec![""], numbers: [BLANK; 128], rows: Vec::new() }
    }

    /// Blanks, or a `separator`, stand between the cells.
    fn apart(rows: &[Row<'a>], separator: Option<char>) -> Self {
        let mut cells = Self::new();
        for &Row { mut text, line } in rows {
            if separator == Some('|') {
                // A Markdown table has a rule under its first row, and bars at both sides.
                if text.contains("--") && text.chars().all(|sign| "|-: ".contains(sign)) {
                    continue;
                }
                text = text
                    .trim()
                    .strip_prefix('|')
                    .and_then(|rest| rest.strip_suffix('|'))
                    .unwrap_or(text);
            }
            let mut row = Vec::new();
            let gaps = [' ', '\n', '"', separator.unwrap_or(' ')];
            let is_solid = !gaps.into_iter().any(|gap| bare(text).contains(gap));
            for cell in text.split(separator.unwrap_or('\0')) {
                let before = row.len();
                if is_solid {
                    cells.add_word(bare(cell), true, &mut row);
                } else if let [_] = cell.as_bytes() {
                    cells.add_word(bare(cell), false, &mut row);
                } else {
                    for word in text::words(cell, b" \n\t\"") {
                        cells.add_word(bare(word), false, &mut row);
                    }
                }
                if row.len() == before {
                    row.push(BLANK);
                }
            }
            cells.rows.push((row, line));
        }
        cells
    }

    /// A word is one sign, unless it is a whole row or a stretch of a drawing.
    fn add_word(&mut self, word: &'a str, is_whole_row: bool, row: &mut Vec<u8>) {
        let is_stretch = || letters(word).all(|sign| is_known(sign) && !is_number(sign));
        if word.len() == 1 || !is_whole_row && is_number(word) {
            row.push(self.number(without_decimals(word)));
        } else if !word.is_empty() && (is_known(word) || !is_whole_row && !is_stretch()) {
            row.push(self.number(word));
        } else {
            self.add_letters(word, row);
        }
    }

    /// Each character is a cell, or every other one if blanks stand between them all.
    fn drawn(rows: &[Row<'a>]) -> Self {
        let mut cells = Self::new();
        for &Row { text, line } in rows {
            let mut row = Vec::new();
            cells.add_letters(text.trim_matches(SEPARATORS), &mut row);
            cells.rows.push((row, line));
        }
        let indent = cells.filled_columns().start;
        let all =
            || cells.rows.iter().map(|(row, _)| row.get(indent..filled_length(row)).unwrap_or(&[]));
        let is_spaced = all().all(|row| row.iter().skip(1).step_by(2).all(|&sign| sign == BLANK));
        // `K   #` alone is more likely five squares than three.
        let is_close = |row: &[u8]| row.iter().step_by(2).all(|&sign| sign != BLANK);
        let has_run = |row: &[u8]| row.windows(5).any(is_close);
        let is_full = || all().all(|row| row.is_empty() || row.len() == 3 && is_close(row));
        if is_spaced && (all().any(has_run) || is_full()) {
            for (row, _) in &mut cells.rows {
                *row = row.iter().copied().skip(indent % 2).step_by(2).collect();
            }
        }
        cells
    }

    fn add_letters(&mut self, text: &'a str, row: &mut Vec<u8>) {
        row.reserve(text.len());
        for (at, letter) in text.char_indices() {
            row.push(match self.numbers.get(letter as usize) {
                Some(&number @ 1..) => number,
                _ if letter == ' ' => BLANK,
                _ => self.number(&text[at..at + letter.len_utf8()]),
            });
        }
    }

    /// The number of `sign`.
    fn number(&mut self, sign: &'a str) -> u8 {
        if let &[byte] = sign.as_bytes()
            && self.numbers[usize::from(byte)] != BLANK
        {
            return self.numbers[usize::from(byte)];
        }
        let known = self.signs.iter().position(|&known| known == sign);
        if known.is_none() && self.signs.len() <= PAST_THE_LIMIT {
            self.signs.push(sign);
        }
        let number = known.unwrap_or(self.signs.len() - 1) as u8;
        if let &[byte] = sign.as_bytes() {
            self.numbers[usize::from(byte)] = number;
        }
        number
    }

    /// The length that most rows have. Of two such, the one that comes first.
    fn width(&self) -> usize {
        let mut counts =
            vec![0_usize; self.rows.iter().map(|(row, _)| row.len() + 1).max().unwrap_or(0)];
        for (row, _) in &self.rows {
            counts[row.len()] += 1;
        }
        self.rows
            .iter()
            .rev()
            .map(|(row, _)| row.len())
            .max_by_key(|&length| counts[length])
            .unwrap_or(0)
    }

    fn odd_rows(&self) -> impl Iterator<Item = usize> {
        let width = self.width();
        (0..self.rows.len()).filter(move |&row| self.rows[row].0.len() != width)
    }

    /// Whether the cells are signs that we know, or a few others over and over.
    fn is_mostly_signs(&self) -> bool {
        let mut counts = vec![0_usize; self.signs.len()];
        for &sign in self.rows.iter().flat_map(|(row, _)| row) {
            counts[usize::from(sign)] += 1;
        }
        let all: usize = counts[1..].iter().sum();
        let repeats = 3 * (self.signs.len() - 1) <= all && self.odd_rows().count() < 2;
        let is_sign =
            |sign: &str| is_known(sign) || is_number(sign) || repeats && sign.chars().count() == 1;
        let signs = self.signs.iter().zip(counts).skip(1).filter(|(sign, _)| is_sign(sign));
        2 * signs.map(|(_, count)| count).sum::<usize>() > all
    }

    pub(super) fn into_grid(self) -> Result<Grid, Flaw> {
        let (width, height) = (self.width(), self.rows.len());
        let flaw = |row: usize, fault| Flaw { fault, line: self.rows[row].1 };
        if let Some(row) = self.odd_rows().next() {
            return Err(flaw(row, Fault::past(FaultCode::UnevenRow, row + 1, width)));
        }
        if let Some(last) = self.signs.get(PAST_THE_LIMIT) {
            let row = self.rows.iter().position(|(row, _)| row.contains(&(PAST_THE_LIMIT as u8)));
            return Err(flaw(
                row.unwrap_or(0),
                Fault::past(FaultCode::SignLimit, last, MOST_SIGNS),
            ));
        }
        let size = Size::new(width as u64, height as u64).map_err(|fault| flaw(0, fault))?;
        let lines = self.rows.iter().map(|&(_, line)| line).collect();
        let mut cells = Vec::with_capacity(size.area());
        for (row, _) in self.rows {
            cells.extend(row);
        }
        Ok(Grid::of(size, cells, &self.signs, lines))
    }
}

/// A whole number that is written as `1.0`, `1,0` or `1.0e+00`, as `1`.
fn without_decimals(word: &str) -> &str {
    if word.len() == 1 {
        return word;
    }
    let number = word.strip_suffix("e+00").or(word.strip_suffix("E+00")).unwrap_or(word);
    number.trim_end_matches('0').strip_suffix(['.', ',']).unwrap_or(number)
}
