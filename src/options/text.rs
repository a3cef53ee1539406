//! Text as people type it: capitals, full-width forms, odd spaces and quotes.

#[cfg(feature = "judge")]
pub(crate) use crate::board::excerpt;
use crate::board::{Fault, FaultCode};

/// The plain lower-case ASCII that `typed` stands for, or `None` if it is invisible.
#[expect(clippy::match_same_arms, reason = "one long pattern would be harder to read")]
pub(crate) fn fold(typed: char) -> Option<char> {
    let plain = match typed {
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}' => return None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' => return None,
        '\u{85}' | '\u{2028}' | '\u{2029}' | '\u{205f}' => ' ',
        '\t'..='\r' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '！'..='～' => char::from((u32::from(typed) - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '‘' | '’' | '“' | '”' | '„' => '"',
        '、' => ',',
        '×' => 'x',
        other => other,
    };
    Some(if plain == '\'' { '"' } else { plain.to_ascii_lowercase() })
}

/// `typed` folded, with its quotes read as spaces and no space at either end.
pub(crate) fn tidy(typed: &str) -> String {
    let folded: String = typed.chars().filter_map(fold).collect();
    folded.replace('"', " ").trim_ascii().to_owned()
}

/// Whether `typed` has only spaces and invisible characters.
pub(crate) fn is_blank(typed: &str) -> bool {
    typed.chars().all(|letter| matches!(fold(letter), None | Some(' ')))
}

/// The ASCII bytes at the start of `text` that `belong` together, and the rest.
pub(crate) fn span(text: &str, belong: impl Fn(u8) -> bool) -> (&str, &str) {
    let length = text.bytes().take_while(|&byte| belong(byte)).count();
    text.split_at_checked(length).unwrap_or(("", text))
}

fn any_of(signs: &[u8]) -> impl Fn(char) -> bool {
    |letter| u8::try_from(letter).is_ok_and(|byte| signs.contains(&byte))
}

/// What follows one of the ASCII `signs`, if `text` begins with it or with spaces and then it.
pub(crate) fn after<'a>(text: &'a str, signs: &[u8]) -> Option<&'a str> {
    let begins = |text: &'a str| text.strip_prefix(any_of(signs));
    begins(text).or_else(|| begins(text.trim_ascii_start()))
}

/// The two numbers that tidy `text` begins with, as in `(2,-3)`, `2,-3` or `2 -3`, and the rest.
pub(crate) fn pair(text: &str) -> Option<([&str; 2], &str)> {
    let inside = after(text, b"([{");
    let (first, rest) = signed(inside.unwrap_or(text))?;
    let (second, rest) = signed(after(rest, b",").or_else(|| after(rest, b" "))?)?;
    Some(([first, second], if inside.is_some() { after(rest, b")]}")? } else { rest }))
}

/// The whole number that `text` begins with, after any spaces, and the rest.
fn signed(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_ascii_start();
    let unsigned = if matches!(text.as_bytes(), [b'-' | b'+', ..]) { text.get(1..)? } else { text };
    let (digits, rest) = span(unsigned, |byte| byte.is_ascii_digit());
    text.split_at_checked(text.len() - rest.len()).filter(|_| !digits.is_empty())
}

/// The value of one number of a [`pair`]. It saturates.
pub(crate) fn integer(signed: &str) -> i32 {
    let digits = after(signed, b"-+").unwrap_or(signed);
    let length = number(digits).unwrap_or(0).min(i32::MAX as u64) as i32;
    if signed.starts_with('-') { -length } else { length }
}

/// The non-empty pieces of `text` between any of the ASCII `separators`.
pub(crate) fn words<'a>(text: &'a str, separators: &'a [u8]) -> impl Iterator<Item = &'a str> {
    text.split(any_of(separators)).filter(|word| !word.is_empty())
}

/// `text` before and after the first of the ASCII `separators`.
pub(crate) fn cut<'a>(text: &'a str, separators: &[u8]) -> Option<(&'a str, &'a str)> {
    text.split_once(any_of(separators))
}

/// `text` without the spaces on either side of any of the ASCII `joints`, so that `1, 2` is one word.
pub(crate) fn close_up(text: &str, joints: &[u8]) -> String {
    let (mut closed, joint) = (String::new(), any_of(joints));
    for word in words(text, b" ") {
        if !(closed.is_empty() || closed.ends_with(&joint) || word.starts_with(&joint)) {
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

/// The place of `typed` among `names`.
pub(crate) fn choose(typed: &str, names: &[&str]) -> Result<usize, Fault> {
    let plain = tidy(typed);
    let place = names.iter().position(|name| *name == plain);
    place.ok_or_else(|| Fault::past(FaultCode::NotAChoice, typed, names.join(", ")))
}
