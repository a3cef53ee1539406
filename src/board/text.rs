//! Text as people type it: capitals, full-width forms, odd spaces and quotes.

use super::{Fault, FaultCode};

/// The plain lower-case ASCII that `typed` stands for, or `None` if it is invisible.
pub(crate) fn fold(typed: char) -> Option<char> {
    let plain = match typed {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => return None,
        '\t'..='\r' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '！'..='～' => char::from((u32::from(typed) - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '‘' | '’' | '“' | '”' => '"',
        '、' => ',',
        '×' => 'x',
        other => other,
    };
    Some(if plain == '\'' { '"' } else { plain.to_ascii_lowercase() })
}

/// `typed` folded, with its quotes read as spaces and no space at either end.
pub(crate) fn tidy(typed: &str) -> String {
    let mut plain = String::new();
    for letter in typed.chars().filter_map(fold) {
        plain.push(if letter == '"' { ' ' } else { letter });
    }
    plain.trim_ascii().to_owned()
}

/// The non-empty pieces of `text` between any of the ASCII `separators`.
pub(crate) fn words<'a>(text: &'a str, separators: &'a [u8]) -> impl Iterator<Item = &'a str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let halves = cut(text, separators);
        rest = halves.map(|(_, after)| after);
        Some(halves.map_or(text, |(before, _)| before))
    })
    .filter(|word| !word.is_empty())
}

/// `text` before and after the first of the ASCII `separators`.
pub(crate) fn cut<'a>(text: &'a str, separators: &[u8]) -> Option<(&'a str, &'a str)> {
    let at = text.bytes().position(|byte| separators.contains(&byte))?;
    Some((text.get(..at)?, text.get(at + 1..)?))
}

/// `text` without the spaces on either side of each `joint`, so that `1, 2` is one word.
pub(crate) fn close_up(text: &str, joint: char) -> String {
    let mut closed = String::new();
    for word in words(text, b" ") {
        if !(closed.is_empty() || closed.ends_with(joint) || word.starts_with(joint)) {
            closed.push(' ');
        }
        closed.push_str(word);
    }
    closed
}

/// The value of a run of digits. It saturates, so that a huge number reads as past a limit.
pub(crate) fn number(digits: &str) -> Option<u64> {
    let digits = digits.trim_ascii();
    if digits.is_empty() {
        return None;
    }
    digits.bytes().try_fold(0_u64, |value, digit| {
        digit
            .is_ascii_digit()
            .then(|| value.saturating_mul(10).saturating_add((digit - b'0').into()))
    })
}

/// `text` cut short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut letters = text.chars();
    let mut short = String::new();
    for letter in letters.by_ref().take(60) {
        short.push(letter);
    }
    if letters.next().is_some() {
        short.push('…');
    }
    short
}

/// `names` with commas between.
pub(crate) fn listed(names: &[&str]) -> String {
    let mut list = String::new();
    for name in names {
        if !list.is_empty() {
            list.push_str(", ");
        }
        list.push_str(name);
    }
    list
}

/// The place of `typed` among `names`.
pub(crate) fn choose(typed: &str, names: &[&str]) -> Result<usize, Fault> {
    let plain = tidy(typed);
    let place = names.iter().position(|name| *name == plain);
    place.ok_or_else(|| Fault::past(FaultCode::NotAChoice, &typed, &listed(names)))
}
