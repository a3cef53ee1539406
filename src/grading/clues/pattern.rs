//! What the wrong answers have in common. These are observations: many faults give each of them.

use std::fmt::{self, Display};

use super::{Said, WORTH_SAYING, are_many_wrong};
use crate::contest::counted;

/// Something that is true of the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")
)]
#[allow(missing_docs, reason = "`Display` says what each one means")]
pub enum Pattern {
    Constant { moves: i64 },
    OneTooFew { spares_same_square: bool },
    OneTooMany { spares_same_square: bool },
    SameSquare,
    Corner,
    Unreachable,
    NoWay { lines: u64 },
    TooLong,
    TooShort,
}

impl Pattern {
    pub(crate) fn find(answers: &[Said]) -> Option<Self> {
        let wrong = || answers.iter().filter(|said| !said.is_right());
        let journeys = || answers.iter().filter(|said| said.truth > Some(0));
        let excess = |said: &Said| Some(said.claimed? - i64::from(said.truth?));
        let first_wrong = wrong().next()?;
        let are_many = are_many_wrong(answers);
        let are_many_right = journeys().filter(|said| said.is_right()).count() >= WORTH_SAYING;
        // Any wrong answer may be the one that is shown, so the pattern must hold for them all.
        let is_off = |said: &Said, by| said.claimed == Some(said.truth.map_or(-1, i64::from) + by);
        let always =
            |by| journeys().count() >= 2 && journeys().chain(wrong()).all(|said| is_off(said, by));
        let spares_same_square = answers.iter().any(|it| it.truth == Some(0) && it.is_right());
        let gives_up = |said: &&Said| said.truth.is_some() && said.claimed < Some(0);
        let no_way = wrong().filter(gives_up).count() as u64;
        let is_at_corners = wrong().count() > 1 && !answers.iter().any(Said::is_wrong_off_corners);

        if let Some(moves) = first_wrong.claimed
            && are_many
            && answers.iter().all(|said| said.claimed == Some(moves))
        {
            return Some(Self::Constant { moves });
        }
        let patterns = [
            (always(-1), Self::OneTooFew { spares_same_square }),
            (always(1), Self::OneTooMany { spares_same_square }),
            (are_many_right && wrong().all(|said| said.truth == Some(0)), Self::SameSquare),
            (are_many_right && is_at_corners, Self::Corner),
            (are_many_right && wrong().all(|said| said.truth.is_none()), Self::Unreachable),
            (no_way > 0, Self::NoWay { lines: no_way }),
            (are_many && wrong().all(|said| excess(said) > Some(0)), Self::TooLong),
            (are_many && wrong().all(|it| excess(it).is_some_and(|by| by < 0)), Self::TooShort),
        ];
        patterns.into_iter().find_map(|(holds, pattern)| holds.then_some(pattern))
    }
}

impl Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match *self {
            Self::Constant { moves } => &format!("every answer is {moves}."),
            Self::OneTooFew { spares_same_square: false } => "always one too few.",
            Self::OneTooMany { spares_same_square: false } => "always one too many.",
            Self::OneTooFew { .. } => "always one too few, between two different squares.",
            Self::OneTooMany { .. } => "always one too many, between two different squares.",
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
