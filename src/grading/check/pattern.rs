//! What the wrong answers have in common. These are observations: many faults give each of them.

use std::fmt::{self, Display};

use super::marker::Marked;
use crate::contest::counted;

/// Something that is true of the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "code", rename_all = "kebab-case")
)]
#[allow(missing_docs, reason = "`Display` says what each one means")]
pub enum Pattern {
    Constant { moves: i64 },
    OneTooFew,
    OneTooMany,
    SameSquare,
    Corner,
    Unreachable,
    NoWay { lines: u64 },
    TooLong,
    TooShort,
}

/// That fewer answers than this agree is not worth saying.
pub(super) const WORTH_SAYING: usize = 4;

pub(super) fn find(claims: &[Marked], is_wrong_off_corners: bool) -> Option<Pattern> {
    let wrong = || claims.iter().filter(|claim| !claim.is_right());
    let journeys = || claims.iter().filter(|claim| claim.truth > Some(0));
    let excess = |claim: &Marked| Some(claim.claimed? - i64::from(claim.truth?));
    let first_wrong = wrong().next()?;
    let are_many = wrong().count() >= WORTH_SAYING;
    let are_many_right = journeys().filter(|claim| claim.is_right()).count() >= WORTH_SAYING;
    let always = |by| journeys().count() >= 2 && journeys().all(|claim| excess(claim) == Some(by));
    let gives_up = |claim: &&Marked| claim.truth.is_some() && claim.claimed < Some(0);
    let no_way = wrong().filter(gives_up).count() as u64;

    if let Some(moves) = first_wrong.claimed
        && are_many
        && claims.iter().all(|claim| claim.claimed == Some(moves))
    {
        return Some(Pattern::Constant { moves });
    }
    let patterns = [
        (always(-1), Pattern::OneTooFew),
        (always(1), Pattern::OneTooMany),
        (are_many_right && wrong().all(|claim| claim.truth == Some(0)), Pattern::SameSquare),
        (are_many_right && wrong().count() > 1 && !is_wrong_off_corners, Pattern::Corner),
        (are_many_right && wrong().all(|claim| claim.truth.is_none()), Pattern::Unreachable),
        (no_way > 0, Pattern::NoWay { lines: no_way }),
        (are_many && wrong().all(|claim| excess(claim) > Some(0)), Pattern::TooLong),
        (are_many && wrong().all(|it| excess(it).is_some_and(|by| by < 0)), Pattern::TooShort),
    ];
    patterns.into_iter().find_map(|(holds, pattern)| holds.then_some(pattern))
}

impl Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match *self {
            Self::Constant { moves } => &format!("every answer is {moves}."),
            Self::OneTooFew => "always one too few, between two different squares.",
            Self::OneTooMany => "always one too many, between two different squares.",
            Self::SameSquare => "only cases from a square to itself are wrong. They take 0.",
            Self::Corner => "only cases between a corner and its diagonal neighbour are wrong.",
            Self::Unreachable => "only cases with no way through are wrong.",
            Self::NoWay { lines } => &format!(
                "on {} the answer is negative, such as -1, or no number, though there is a way.",
                counted(lines, "line")
            ),
            Self::TooLong => "every wrong answer is too large.",
            Self::TooShort => "every wrong answer is too small.",
        };
        out.write_str(sentence)
    }
}
