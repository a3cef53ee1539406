//! What a line that should be a bare number says, and how its form differs from that.

use super::Slip;
use super::sentence::{self, Claim, numbers};
use crate::options::text;

/// What programs print when they have no number.
#[rustfmt::skip]
const NO_NUMBER: [&str; 13] = [
    "none", "null", "nil", "undefined", "nan", "inf", "infinity", "false",
    "no", "no way", "no path", "impossible", "unreachable",
];

pub(super) fn read(line: &str) -> (Option<Claim>, Option<Slip>) {
    let claim = |moves| Some(Claim { pair: None, moves });
    let plain = text::tidy(line);
    let all: Vec<_> = numbers(&plain).collect();
    let is_digits_only = plain.chars().all(|letter| "0123456789+-.".contains(letter));
    match all[..] {
        [only] if only.to_string() == line => (claim(Some(only)), None),
        [only] if only.to_string() == line.trim() => (claim(Some(only)), Some(Slip::Spacing)),
        [only] | [only, 0] if is_digits_only => (claim(Some(only)), Some(Slip::Digits)),
        _ if plain.contains("get from") => {
            (sentence::read(line).0.and_then(|said| claim(said.moves)), Some(Slip::Sentence))
        }
        [] if NO_NUMBER.contains(&plain.trim_end_matches(['.', '!'])) => {
            (claim(None), Some(Slip::NoWayNumber))
        }
        [_, _, ..] if !plain.contains(char::is_alphabetic) => (None, Some(Slip::SeveralNumbers)),
        // `5 moves`, or `Case 1: 5`.
        [last] | [_, last] if all.len() == 1 || plain.contains(':') => {
            (claim(Some(last)), Some(Slip::ExtraText))
        }
        _ => (None, Some(Slip::NotAnAnswer)),
    }
}
