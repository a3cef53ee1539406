//! What wrong answers have in common. A false lead costs a student more than none, so each rule
//! asks for plain evidence.

use super::Answer;
use crate::board::Square;
use crate::solve::Solver;

/// A rule that the wrong answers follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Pattern {
    /// Every answer is one too few, except perhaps from a square to itself.
    OneTooFew,
    /// Every answer is one too many, except perhaps from a square to itself.
    OneTooMany,
    /// The first case is right and later ones are wrong: marks are not cleared between cases.
    NotCleared,
    /// Only the cases from a square to itself are wrong.
    SameSquare,
    /// Every wrong answer is too large.
    TooLong,
    /// Every wrong answer is too small.
    TooShort,
}

/// Fewer wrong answers than this agree by chance too easily.
const CONVINCING: u64 = 4;

#[derive(Default)]
pub(super) struct Evidence {
    /// The first case's start, and whether its answer is right.
    first: Option<(Square, bool)>,
    /// Whether the first answer between two different squares is right.
    first_journey_is_right: Option<bool>,
    answers: Share,
    /// Answers between two different squares.
    journeys: Share,
    /// Those journeys, from the first wrong answer on.
    late_journeys: Share,
    one_too_few: u64,
    one_too_many: u64,
    too_long: u64,
    too_short: u64,
    /// Wrong answers that old marks explain: nothing found, or the distance from the first start.
    stale: u64,
}

#[derive(Clone, Copy, Default)]
struct Share {
    all: u64,
    wrong: u64,
}

impl Share {
    fn add(&mut self, is_right: bool) {
        self.all += 1;
        self.wrong += u64::from(!is_right);
    }
}

fn nearly_all(part: u64, whole: u64) -> bool {
    part * 10 >= whole * 9
}

impl Evidence {
    pub(super) fn add(&mut self, answer: &Answer, solver: &mut Solver) {
        let is_right = answer.is_right();
        let (first_start, _) = *self.first.get_or_insert((answer.start, is_right));
        let excess = answer.claimed.map(|claimed| claimed - i64::from(answer.moves));
        self.answers.add(is_right);
        if answer.start != answer.target {
            self.first_journey_is_right.get_or_insert(is_right);
            self.journeys.add(is_right);
            if self.answers.wrong > 0 {
                self.late_journeys.add(is_right);
            }
            self.one_too_few += u64::from(excess == Some(-1));
            self.one_too_many += u64::from(excess == Some(1));
        }
        if !is_right {
            // 0 and -1 usually mean that the search found nothing, not that it miscounted.
            let counted = answer.claimed.filter(|&claimed| claimed > 0);
            let old = solver.distance(first_start, answer.target).map(i64::from);
            self.stale += u64::from(counted.is_none() || counted == old);
            self.too_long +=
                u64::from(counted.is_some_and(|claimed| claimed < 64) && excess > Some(0));
            self.too_short += u64::from(counted.is_some() && excess < Some(0));
        }
    }

    pub(super) fn pattern(&self) -> Option<Pattern> {
        let Self { answers, journeys, .. } = *self;
        let always = |count| count >= 2 && count == journeys.all;
        let every_wrong = |count| count >= CONVINCING && count == answers.wrong;
        let stays =
            Share { all: answers.all - journeys.all, wrong: answers.wrong - journeys.wrong };
        let stays_agree = stays.wrong == 0 || stays.wrong == stays.all;
        let rules = [
            (always(self.one_too_few) && stays_agree, Pattern::OneTooFew),
            (always(self.one_too_many) && stays_agree, Pattern::OneTooMany),
            (self.suggests_old_marks(), Pattern::NotCleared),
            (
                stays.wrong > 0 && stays_agree && journeys.wrong == 0 && journeys.all >= CONVINCING,
                Pattern::SameSquare,
            ),
            (every_wrong(self.too_long), Pattern::TooLong),
            (every_wrong(self.too_short), Pattern::TooShort),
        ];
        rules.into_iter().find_map(|(holds, pattern)| holds.then_some(pattern))
    }

    /// The first case of all pairs is `a1 a1`, which nearly any program gets right, and stale marks
    /// are sometimes right by luck. So neither "first right" nor "all later wrong" is enough alone.
    fn suggests_old_marks(&self) -> bool {
        let Self { answers, late_journeys: late, .. } = *self;
        let starts_well = matches!(self.first, Some((_, true)));
        let only_the_first = answers.wrong + 1 == answers.all;
        let collapses = self.first_journey_is_right == Some(true)
            && late.wrong >= CONVINCING
            && late.wrong * 2 > self.journeys.all
            && nearly_all(late.wrong, late.all);
        let looks_stale = nearly_all(self.stale, answers.wrong) && answers.wrong * 2 > answers.all;
        starts_well && answers.wrong >= 2 && (only_the_first || collapses || looks_stale)
    }
}
