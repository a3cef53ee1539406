//! What a line of output says, and how its form differs from the required one.

use crate::board::{Size, Square, text};

#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub(super) start: Square,
    pub(super) target: Square,
    /// `None` if the line says that there is no way.
    pub(super) moves: Option<i64>,
}

/// A fault in the form of a line, which a judge rejects even if the number is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Slip {
    /// "1 knight move."
    Singular,
    /// The full stop is lost.
    NoFullStop,
    /// A letter is in the wrong case.
    Capitals,
    /// A space is lost, doubled or a tab.
    Spacing,
    /// A full-width or invisible character, such as `。` for the full stop.
    Lookalike,
    /// Something stands before or after the sentence.
    ExtraText,
    /// Other words.
    Wording,
    /// Several answers share a line.
    RunTogether,
    /// A number with no sentence.
    NumberOnly,
    /// A sentence whose squares are not on the board.
    BadSquare,
    /// A line of the input.
    Input,
    /// A line past 64 KiB.
    TooLong,
    /// The output ends in the middle of a sentence.
    CutShort,
    /// A program prints a blank line above an answer.
    Blank,
    /// Anything else, such as a prompt.
    NotAnAnswer,
}

/// Only the heading of a copied sample is passed over: a judge would reject a prompt.
pub(super) fn is_title(line: &str) -> bool {
    let plain = text::tidy(line);
    let words = plain.trim_matches(|letter: char| !letter.is_alphabetic());
    ["output", "sample output", "样例输出", "输出样例", "输出"].contains(&words)
}

/// The required sentence, with `F` for any file, `R` for any rank and `N` for any digit.
const SENTENCE: &[u8] = b"To get from FR to FR takes N knight moves.";

fn begins_sentence(bytes: &[u8]) -> bool {
    bytes.iter().zip(SENTENCE).all(|(byte, required)| match required {
        b'F' => (b'a'..=b'h').contains(byte),
        b'R' => (b'1'..=b'8').contains(byte),
        b'N' => byte.is_ascii_digit(),
        _ => byte == required,
    })
}

/// Reads a line in exactly the required form, without allocating.
pub(super) fn read_clean(bytes: &[u8]) -> Option<Claim> {
    let square = |at: usize| Square::new((bytes[at] - b'a').into(), (bytes[at + 1] - b'1').into());
    (bytes.len() == SENTENCE.len() && begins_sentence(bytes)).then(|| Claim {
        start: square(12),
        target: square(18),
        moves: Some((bytes[27] - b'0').into()),
    })
}

/// Whether this is the beginning of a sentence, with more than its full stop missing.
pub(super) fn is_cut_short(bytes: &[u8]) -> bool {
    bytes.len() + 1 < SENTENCE.len() && begins_sentence(bytes)
}

pub(super) fn read(line: &str, is_too_long: bool) -> (Option<Claim>, Option<Slip>) {
    let plain = text::tidy(line);
    if plain.matches("get from").nth(1).is_some() {
        return (None, Some(Slip::RunTogether));
    }
    if is_too_long {
        return (None, Some(Slip::TooLong));
    }
    match find_claim(&plain) {
        Ok(claim) => (Some(claim), compare(line, claim)),
        Err(slip) => (None, Some(slip)),
    }
}

fn find_claim(plain: &str) -> Result<Claim, Slip> {
    let Some((_, rest)) = plain.split_once("from") else {
        return Err(if text::number(plain.trim_start_matches('-')).is_some() {
            Slip::NumberOnly
        } else if take_square(plain)
            .and_then(|(_, rest)| take_square(rest))
            .is_some_and(|(_, rest)| rest.is_empty())
        {
            Slip::Input
        } else {
            Slip::NotAnAnswer
        });
    };
    let bad_square = if plain.contains("takes") { Slip::BadSquare } else { Slip::NotAnAnswer };
    let (start, rest) = take_square(rest).ok_or(bad_square)?;
    let rest = rest.trim_start().strip_prefix("to").ok_or(Slip::Wording)?;
    let (target, rest) = take_square(rest).ok_or(bad_square)?;
    if plain.contains("no way") {
        return Ok(Claim { start, target, moves: None });
    }
    let (before, digits) = rest.split_at(rest.find(is_digit).ok_or(Slip::Wording)?);
    let digits = digits.split(|letter| !is_digit(letter)).next().and_then(text::number);
    // The page holds a claim in a JavaScript number.
    let moves = digits.filter(|&moves| moves < 1 << 53).map_or((1 << 53) - 1, |moves| moves as i64);
    Ok(Claim { start, target, moves: Some(if before.ends_with('-') { -moves } else { moves }) })
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

fn take_square(text: &str) -> Option<(Square, &str)> {
    let (name, rest) = text.trim_start().split_at_checked(2)?;
    let square = Square::from_plain(name).filter(|&square| Size::default().contains(square))?;
    (!rest.starts_with(is_digit)).then_some((square, rest))
}

fn compare(line: &str, Claim { start, target, moves }: Claim) -> Option<Slip> {
    let required = format!("To get from {start} to {target} takes {} knight moves.", moves?);
    let squeezed = |text: &str| text.replace(char::is_whitespace, "");
    let stem = &required[..required.len() - "s.".len()];
    Some(match line.strip_prefix(stem) {
        Some("s.") => return None,
        Some("." | "") => Slip::Singular,
        Some("s") => Slip::NoFullStop,
        _ if line.eq_ignore_ascii_case(&required) => Slip::Capitals,
        _ if squeezed(line) == squeezed(&required) => Slip::Spacing,
        _ if line.contains(&required) => Slip::ExtraText,
        _ if !line.is_ascii() => Slip::Lookalike,
        _ => Slip::Wording,
    })
}
