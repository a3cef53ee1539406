//! What the wrong answers have in common. These are observations: many faults give each of them.

use super::marker::Marked;

/// Something that is true of the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "code", rename_all = "kebab-case")
)]
pub enum Pattern {
    /// Every answer is the same number.
    Constant {
        /// That number.
        moves: i64,
    },
    /// Every answer is one too few, except perhaps from a square to itself.
    OneTooFew,
    /// Every answer is one too many, except perhaps from a square to itself.
    OneTooMany,
    /// Only cases from a square to itself are wrong.
    SameSquare,
    /// Some answers are negative, or say that there is no way.
    NoWay {
        /// How many.
        lines: u64,
    },
    /// Every wrong answer is too large.
    TooLong,
    /// Every wrong answer is too small.
    TooShort,
}

/// That fewer answers than this agree is not worth saying.
const WORTH_SAYING: usize = 4;

pub(super) fn find(claims: &[Marked]) -> Option<Pattern> {
    let wrong = || claims.iter().filter(|claim| !claim.is_right());
    let journeys = || claims.iter().filter(|claim| claim.moves > 0);
    let excess = |claim: &Marked| claim.claimed.map(|claimed| claimed - i64::from(claim.moves));
    let first_wrong = wrong().next()?;
    let are_many = wrong().count() >= WORTH_SAYING;
    let always = |by| journeys().count() >= 2 && journeys().all(|claim| excess(claim) == Some(by));
    let no_way = wrong().filter(|claim| claim.claimed.is_none_or(|moves| moves < 0)).count() as u64;

    if let Some(moves) = first_wrong.claimed
        && are_many
        && claims.iter().all(|claim| claim.claimed == Some(moves))
    {
        return Some(Pattern::Constant { moves });
    }
    let patterns = [
        (always(-1), Pattern::OneTooFew),
        (always(1), Pattern::OneTooMany),
        (
            journeys().count() >= WORTH_SAYING && wrong().all(|claim| claim.moves == 0),
            Pattern::SameSquare,
        ),
        (no_way > 0, Pattern::NoWay { lines: no_way }),
        (are_many && wrong().all(|claim| excess(claim) > Some(0)), Pattern::TooLong),
        (are_many && wrong().all(|claim| excess(claim) < Some(0)), Pattern::TooShort),
    ];
    patterns.into_iter().find_map(|(holds, pattern)| holds.then_some(pattern))
}
