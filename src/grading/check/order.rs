//! Lines up the answers with the cases: which are missing, extra, repeated, swapped or reordered.

use std::fmt::{self, Display};

use rustc_hash::FxHashMap;

use super::marker::Marked;
use super::{Unanswered, Verdict};
use crate::contest::{Pair, counted};

/// Why an answer does not belong where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Misplacement {
    /// It names its case's target before its start.
    Swapped,
    /// Its pair is answered more often than it is asked.
    Repeated,
    /// No case asks for its pair.
    Extra,
    /// Its case is elsewhere in the input.
    Reordered,
    /// It stands in its case's place, but names other squares.
    Misnamed,
}

/// How many lines are misplaced in one way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Misplaced {
    /// The way.
    pub kind: Misplacement,
    /// How many lines.
    pub lines: u64,
    /// The number of the first.
    pub line: u64,
    /// The pair that it names.
    pub pair: Pair,
    /// The case in its place, unless it comes after the last.
    pub due: Option<Pair>,
}

/// What the answers show about the loop that reads the cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Reading {
    /// There is nothing but the answer to the first of several cases.
    OnlyFirst,
    /// Every case is answered in order, and then the last once more.
    LastTwice,
    /// Every case is answered in order, and the answers go on until they are cut off.
    RunsOn,
}

impl Misplaced {
    pub(super) fn spares_the_pairs(&self) -> bool {
        !matches!(self.kind, Misplacement::Swapped | Misplacement::Misnamed)
    }
}

impl Display for Misplaced {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self { kind, lines, line, pair: [start, target], due } = self;
        let [from, to] = due.unwrap_or([start, target]);
        let but_its_case = &*format!(", but its case is {from} {to}");
        let (fault, remark) = match kind {
            Misplacement::Swapped => {
                ("the squares are swapped; print the start first", but_its_case)
            }
            Misplacement::Misnamed => {
                ("the squares are not the case's; print them as they were read", but_its_case)
            }
            Misplacement::Repeated => ("an answer is repeated", " again"),
            Misplacement::Extra => ("there is an extra answer", ", which is not a case"),
            Misplacement::Reordered => {
                ("the answers are not in the order of the cases", " out of turn")
            }
        };
        let lines = counted(lines, "line");
        write!(out, "On {lines}: {fault}\n  line {line} answers {start} {target}{remark}")
    }
}

impl Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::OnlyFirst => "Only the first case is answered. The input must be read to its end.",
            Self::LastTwice => {
                "There is one line too many: the last case is answered twice.\n\
                 Stop as soon as a read fails. while (!feof(stdin)) finds out one case too late."
            }
            Self::RunsOn => {
                "The answers go on after the last case, as if the loop missed the end of the input.\n\
                 scanf returns -1 there, which counts as true: compare it with the number of values."
            }
        })
    }
}

/// Each answer's fault, if it has one, and whether each case is answered.
struct Alignment {
    faults: Vec<Option<Misplacement>>,
    answered: Vec<bool>,
}

impl Alignment {
    fn flaws(&self) -> usize {
        let missing = self.answered.iter().filter(|&&is_answered| !is_answered);
        self.faults.iter().flatten().count() + missing.count()
    }
}

/// Fills in what `verdict` says about the cases, for bare numbers. Those can only be counted.
pub(super) fn count(
    claims: &[Marked],
    surplus: Option<(Option<i64>, u64)>,
    is_whole: bool,
    verdict: &mut Verdict,
) {
    let answered = claims.len() as u64;
    verdict.missing = verdict.cases - answered;
    let is_faultless = verdict.wrong + verdict.malformed == 0;
    let last = claims.last().map(|claim| claim.claimed);
    verdict.reading = match surplus {
        _ if !is_faultless => None,
        Some((_, 2..)) if !is_whole => Some(Reading::RunsOn),
        Some((again, 1)) if is_whole && last == Some(again) => Some(Reading::LastTwice),
        None if is_whole && answered == 1 && verdict.missing > 0 => Some(Reading::OnlyFirst),
        _ => None,
    };
    let is_miscounted = surplus.is_some() || is_whole && answered > 0 && verdict.missing > 0;
    if is_miscounted && verdict.reading.is_none() {
        verdict.miscount = Some(answered + surplus.map_or(0, |(_, lines)| lines));
    }
}

/// Fills in what `verdict` says about the cases. Unless it has cases, they are only a guess at the
/// input, so what is out of place is pointed out but is no fault.
pub(super) fn align(claims: &[Marked], cases: &[Pair], is_whole: bool, verdict: &mut Verdict) {
    let pairs: Vec<_> = claims.iter().map(|claim| claim.pair).collect();
    verdict.reading = reading(&pairs, cases, is_whole, verdict);
    let Alignment { faults, answered } = line_by_line(&pairs, cases)
        .filter(|_| verdict.has_cases || pairs.len() == cases.len())
        .unwrap_or_else(|| {
            let by_pair = pair_by_pair(&pairs, cases);
            let has_gaps = verdict.has_cases && by_pair.answered.contains(&false);
            let in_place = has_gaps.then(|| place_by_place(&pairs, cases)).flatten();
            in_place.filter(|it| it.flaws() < by_pair.flaws()).unwrap_or(by_pair)
        });
    verdict.missing = answered.iter().filter(|&&is_answered| !is_answered).count() as u64;
    if verdict.has_cases && verdict.reading.is_none() && !pairs.is_empty() {
        let gap = answered.iter().position(|is_answered| !is_answered);
        verdict.gap = gap.map(|place| Unanswered { place, pair: cases[place] });
    }

    let is_input_known = verdict.has_cases || verdict.reading.is_some();
    for (at, (claim, kind)) in claims.iter().zip(faults).enumerate() {
        let Some(kind) = kind else { continue };
        if !is_input_known && verdict.missing > 0 && kind != Misplacement::Repeated {
            continue;
        }
        if let Some(misplaced) = verdict.misplacements.iter_mut().find(|it| it.kind == kind) {
            misplaced.lines += 1;
        } else {
            let (line, pair, due) = (claim.line.into(), claim.pair, cases.get(at).copied());
            verdict.misplacements.push(Misplaced { kind, lines: 1, line, pair, due });
        }
        if is_input_known && claim.is_right() && claim.is_well_formed {
            verdict.right -= 1;
            verdict.misplaced += 1;
        }
    }
}

fn reading(pairs: &[Pair], cases: &[Pair], is_whole: bool, verdict: &Verdict) -> Option<Reading> {
    match pairs.strip_prefix(cases) {
        Some([_, _, ..]) if !is_whole => Some(Reading::RunsOn),
        Some([again]) if is_whole && cases.last() == Some(again) => Some(Reading::LastTwice),
        None if is_whole
            && verdict.lines() == 1
            && cases.starts_with(pairs)
            && pairs.len() == 1 =>
        {
            Some(Reading::OnlyFirst)
        }
        _ => None,
    }
}

fn count_each(cases: &[Pair]) -> FxHashMap<Pair, u32> {
    let mut counts = FxHashMap::default();
    for &case in cases {
        *counts.entry(case).or_default() += 1;
    }
    counts
}

fn surplus(asked: &FxHashMap<Pair, u32>, pair: Pair) -> Misplacement {
    if asked.contains_key(&pair) { Misplacement::Repeated } else { Misplacement::Extra }
}

/// The alignment of answers that each stand beside their case, one way round or the other.
fn line_by_line(pairs: &[Pair], cases: &[Pair]) -> Option<Alignment> {
    let asked = count_each(if pairs.len() > cases.len() { cases } else { &[] });
    let fault = |(at, &[start, target]): (usize, &Pair)| match cases.get(at) {
        None => Some(Some(surplus(&asked, [start, target]))),
        Some(&case) if case == [start, target] => Some(None),
        Some(&case) => (case == [target, start]).then_some(Some(Misplacement::Swapped)),
    };
    Some(Alignment {
        faults: pairs.iter().enumerate().map(fault).collect::<Option<_>>()?,
        answered: (0..cases.len()).map(|at| at < pairs.len()).collect(),
    })
}

/// The alignment of as many answers as cases, whichever squares they name.
fn place_by_place(pairs: &[Pair], cases: &[Pair]) -> Option<Alignment> {
    let fault = |(pair, case)| (pair != case).then_some(Misplacement::Misnamed);
    (pairs.len() == cases.len()).then(|| Alignment {
        faults: pairs.iter().zip(cases).map(fault).collect(),
        answered: vec![true; cases.len()],
    })
}

/// Which items of `whole` make up `part`, if they hold it in order.
fn pick_out(part: &[Pair], whole: &[Pair]) -> Option<Vec<bool>> {
    let mut wanted = part.iter().peekable();
    let picked = whole.iter().map(|pair| wanted.next_if_eq(&pair).is_some()).collect();
    wanted.peek().is_none().then_some(picked)
}

fn pair_by_pair(pairs: &[Pair], cases: &[Pair]) -> Alignment {
    let asked = count_each(cases);
    let keep = |kept: Vec<bool>| -> Vec<_> {
        let fault = |(&pair, is_kept): (_, bool)| (!is_kept).then(|| surplus(&asked, pair));
        pairs.iter().zip(kept).map(fault).collect()
    };
    if let Some(kept) = pick_out(cases, pairs) {
        return Alignment { faults: keep(kept), answered: vec![true; cases.len()] };
    }
    let use_up = |items: &[Pair], mut stock: FxHashMap<Pair, u32>| -> Vec<_> {
        let take = |&pair: &Pair| {
            let left = stock.entry(pair).or_default();
            std::mem::replace(left, left.saturating_sub(1)) > 0
        };
        items.iter().map(take).collect()
    };
    let mut faults = keep(use_up(pairs, asked.clone()));
    let kept: Vec<_> = (0..pairs.len()).filter(|&at| faults[at].is_none()).collect();
    let kept_pairs: Vec<_> = kept.iter().map(|&at| pairs[at]).collect();
    if let Some(answered) = pick_out(&kept_pairs, cases) {
        return Alignment { faults, answered };
    }
    let answered = use_up(cases, count_each(&kept_pairs));
    let due = cases.iter().zip(&answered).filter(|&(_, &is_answered)| is_answered);
    for (&at, (&case, _)) in kept.iter().zip(due) {
        faults[at] = (pairs[at] != case).then_some(Misplacement::Reordered);
    }
    Alignment { faults, answered }
}
