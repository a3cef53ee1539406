//! What a line that should be UVa 439's sentence says, and how its form differs from that.

use super::Slip;
use crate::board::Square;
use crate::contest::Pair;
use crate::options::text;

/// What a line says.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    /// `None` for a bare number.
    pub(super) pair: Option<Pair>,
    /// `None` if the line says that there is no way, or has a word for a number.
    pub(super) moves: Option<i64>,
}

/// The required sentence, with `F` for any file, `R` for any rank and `N` for any digit.
const SENTENCE: &[u8] = b"To get from FR to FR takes N knight moves.";

fn begins_sentence(bytes: &[u8]) -> bool {
    bytes.iter().zip(SENTENCE).all(|(byte, required)| match required {
        b'F' => byte.is_ascii_lowercase(),
        b'R' => (b'1'..=b'9').contains(byte),
        b'N' => byte.is_ascii_digit(),
        _ => byte == required,
    })
}

/// Reads a line in exactly the commonest form, without allocating.
pub(super) fn read_clean(bytes: &[u8]) -> Option<Claim> {
    let square = |at: usize| Square::new((bytes[at] - b'a').into(), (bytes[at + 1] - b'1').into());
    (bytes.len() == SENTENCE.len() && begins_sentence(bytes)).then(|| Claim {
        pair: Some([square(12), square(18)]),
        moves: Some((bytes[27] - b'0').into()),
    })
}

/// Whether this is the beginning of a sentence, with more than its full stop missing.
pub(super) fn is_cut_short(bytes: &[u8]) -> bool {
    bytes.len() + 1 < SENTENCE.len() && begins_sentence(bytes)
}

pub(super) fn read(line: &str) -> (Option<Claim>, Option<Slip>) {
    match find_claim(&text::tidy(line)) {
        Ok((pair, moves)) => (Some(Claim { pair: Some(pair), moves }), compare(line, pair, moves)),
        Err(slip) => (None, Some(slip)),
    }
}

fn find_claim(plain: &str) -> Result<(Pair, Option<i64>), Slip> {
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
    let moves = numbers(rest).next();
    // Python's `None`, for one, is a wrong answer and no fault of wording.
    let between = rest.split_once("takes").and_then(|(_, rest)| rest.split_once("knight"));
    let has_word = between.is_some_and(|(word, _)| !word.trim().is_empty());
    if plain.contains("no way") {
        Ok(([start, target], None))
    } else if moves.is_some() || has_word {
        Ok(([start, target], moves))
    } else {
        Err(Slip::Wording)
    }
}

/// Each run of digits, with its sign.
pub(super) fn numbers(mut rest: &str) -> impl Iterator<Item = i64> {
    // The page holds a claim in a JavaScript number.
    const LARGEST: u64 = (1 << 53) - 1;
    std::iter::from_fn(move || {
        let (before, from_digit) = rest.split_at(rest.find(is_digit)?);
        rest = from_digit.trim_start_matches(is_digit);
        let size = text::number(&from_digit[..from_digit.len() - rest.len()])?.min(LARGEST) as i64;
        Some(if before.ends_with('-') { -size } else { size })
    })
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

fn take_square(text: &str) -> Option<(Square, &str)> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_lowercase());
    let rest = rest.trim_start_matches(is_digit);
    Some((Square::from_plain(&text[..text.len() - rest.len()])?, rest))
}

fn compare(line: &str, [start, target]: Pair, moves: Option<i64>) -> Option<Slip> {
    let Some(moves) = moves else {
        let required = format!("There is no way to get from {start} to {target}.");
        return (line != required).then_some(Slip::NoWaySentence);
    };
    let required = format!("To get from {start} to {target} takes {moves} knight moves.");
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
