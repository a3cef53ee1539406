//! What loggers, terminals and languages add to the square that a program prints.

use crate::options::text;

/// The line without the dates, times and places in the source that begin it.
pub(super) fn without_stamps(mut plain: &str) -> &str {
    loop {
        let line = plain.trim_start_matches(' ');
        let bracketed = line.strip_prefix('[').and_then(|inside| inside.split_once(']'));
        plain = match (bracketed, line.split_once(' ')) {
            (Some((stamp, rest)), _) if is_date_or_time(stamp) || is_one_stamp(stamp) => rest,
            (None, Some((stamp, rest))) if is_date_or_time(stamp) => rest,
            _ => return line,
        };
    }
}

/// Whether `text` begins like `2024-05-01`, `01/05/2024` or `12:00:01`.
fn is_date_or_time(text: &str) -> bool {
    let shape = text.bytes().take(10).map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
    let shape: Vec<_> = shape.collect();
    ["0000-00-00", "0000/00/00", "00/00/0000", "00.00.0000", "00:00:00", "0:00:00"]
        .iter()
        .any(|known| shape.starts_with(known.as_bytes()))
}

/// Whether what stands in brackets is like `0.100` or `src/main.rs:5:9`, and so no pair.
fn is_one_stamp(inside: &str) -> bool {
    inside.contains('.') && !inside.trim_ascii().contains([' ', ','])
}

/// Whether a number that `rest` follows is whole, as `6` and `6.0` are, and what is past its end.
pub(super) fn past_fraction(rest: &str) -> (bool, &str) {
    let Some(decimals) = rest.strip_prefix('.') else { return (true, rest) };
    let (digits, rest) = text::span(decimals, |byte| byte.is_ascii_digit());
    (digits.bytes().all(|digit| digit == b'0'), rest)
}

/// A program that keeps a letter and a number prints `b 3` or `('b', 3)`, perhaps with a depth.
pub(super) fn with_name_closed_up(mut plain: String) -> String {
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
pub(super) fn after_colour_code(escaped: &str) -> &str {
    let (_, rest) = text::span(&escaped[1..], |byte| matches!(byte, b'[' | b';' | b'0'..=b'9'));
    rest.strip_prefix('m').unwrap_or(&escaped[1..])
}
