//! Rows as a program holds them: in arrays, in a list of strings, or in one long string.

use std::ops::Range;

use super::rows::is_words;

type Place = Range<usize>;

/// Rows that follow one another in the same way, gathered into lists.
#[derive(Default)]
struct Lists {
    all: Vec<Vec<Place>>,
    /// How many brackets were round the last row, and the fewest that there have been since.
    depth: usize,
    least_depth: usize,
    /// What stood before the last row on its line, without digits.
    lead: Option<String>,
}

impl Lists {
    fn add(&mut self, plain: &str, row: Place, depth: usize) {
        let last_end = self.all.last().and_then(|rows| rows.last()).map(|last| last.end);
        let gap = &plain[last_end.unwrap_or(0).min(row.start)..row.start];
        let lead =
            gap.rsplit_once('\n').map(|(_, lead)| lead).or(last_end.is_none().then_some(gap));
        let lead = lead.map(|lead| lead.replace(|sign: char| sign.is_ascii_digit(), ""));
        let is_sibling = [self.depth, self.least_depth] == [depth; 2] && !gap.contains(['=', ':']);
        // `maze.append([…])`, line after line.
        let is_repeated = lead.is_some() && lead == self.lead && !gap.contains("\n\n");
        match self.all.last_mut() {
            Some(rows) if is_sibling || is_repeated => rows.push(row),
            _ => self.all.push(vec![row]),
        }
        (self.depth, self.least_depth, self.lead) = (depth, depth, lead);
    }
}

/// Each list of two or more innermost arrays, or of strings, as the places of their contents.
pub(super) fn lists(plain: &str) -> Vec<Vec<Place>> {
    let (mut arrays, mut strings) = (Lists::default(), Lists::default());
    let (mut depth, mut opened, mut read) = (0_usize, None, 0);
    for (at, byte) in plain.bytes().enumerate() {
        match byte {
            b'"' if at >= read => {
                let Some(inside) = string_after(plain, at) else { continue };
                read = inside.end + 1;
                if let Some(row) = string_row(plain, inside, depth) {
                    strings.add(plain, row, depth);
                }
            }
            b'[' | b'{' | b'(' if at >= read => (depth, opened) = (depth + 1, Some(at)),
            b']' | b'}' | b')' if at >= read => {
                depth = depth.saturating_sub(1);
                match opened.take() {
                    Some(open) if is_array(plain, open, at, depth) => {
                        arrays.add(plain, open + 1..at, depth);
                    }
                    _ => arrays.least_depth = arrays.least_depth.min(depth),
                }
                strings.least_depth = strings.least_depth.min(depth);
            }
            _ => {}
        }
    }
    // A paste that was cut short must not lose its last row unseen.
    if let Some(open) = opened.filter(|_| depth > 1) {
        arrays.add(plain, open + 1..plain.len(), depth - 1);
    }
    let is_grid = |rows: &Vec<Place>| rows.len() > 1 && !is_words(&plain[rows[0].clone()]);
    arrays.all.into_iter().chain(strings.all).filter(is_grid).collect()
}

/// The `[3][4]` of a declaration is no row, nor is the `(x)` of a call.
fn is_array(plain: &str, open: usize, close: usize, depth: usize) -> bool {
    let has_several = plain[open + 1..close].trim().contains([',', ' ', '\t']);
    has_several || depth > 0 && plain[..open].trim_end().ends_with([',', '[', '{'])
}

/// What is inside the string that `quote` opens, if it is closed on that line.
fn string_after(plain: &str, quote: usize) -> Option<Place> {
    let end = quote + 1 + plain[quote + 1..].find(['"', '\n'])?;
    plain[end..].starts_with('"').then_some(quote + 1..end)
}

/// The row that a string holds. Outside brackets, several on a line are a spreadsheet's cells.
fn string_row(plain: &str, inside: Place, depth: usize) -> Option<Place> {
    let row = &plain[inside.clone()];
    let row = row.strip_suffix("\\n").unwrap_or(row);
    let next_to = |rest: &mut dyn Iterator<Item = u8>| {
        rest.take_while(|&byte| byte != b'\n').any(|byte| byte == b'"')
    };
    let is_cell = depth == 0
        && (next_to(&mut plain[..inside.start - 1].bytes().rev())
            || next_to(&mut plain[inside.end + 1..].bytes()));
    (row.len() > 1 && !is_cell).then_some(inside.start..inside.start + row.len())
}

/// The inside of each of Python's or JavaScript's strings of several lines.
pub(super) fn long_strings(plain: &str) -> impl Iterator<Item = Place> {
    let quote = if plain.contains("\"\"\"") || plain.contains("```") { "\"\"\"" } else { "`" };
    let mut quotes = plain.match_indices(quote).map(|(at, _)| at);
    std::iter::from_fn(move || {
        let (start, end) = (quotes.next()? + quote.len(), quotes.next()?);
        Some(start + usize::from(plain[start..].starts_with("\\\n"))..end)
    })
}
