//! Runs the program again and again, to find a short input that brings a fault about.

use std::time::Duration;

use super::runner::{Ending, Program, Ran, Runner};
use crate::contest::Cases;
use crate::contest::cases::Question;
use crate::grading::Answer;

/// An input must give the same result this many times, so that chance is not taken for a cause.
const REPEATS: usize = 5;
const MOST_RUNS: usize = 300;
const LEAST_PATIENCE: Duration = Duration::from_secs(10);
const LEAST_GLANCE: Duration = Duration::from_millis(300);
/// How many of the nearest earlier cases are tried as the only case before the failing one.
const NEIGHBOURS: usize = 64;
/// A longer input is given as "the first so many cases".
pub(crate) const LONGEST_INPUT: usize = 20;

/// What goes wrong.
pub(super) enum Symptom {
    /// The last case gets a wrong answer.
    Wrong,
    /// A case gets no answer.
    Unanswered,
    /// The program ends well, but a judge would reject its output.
    Rejected,
    /// The program ends like this, with or without having answered every case.
    Ends { ending: Ending, is_early: bool },
}

/// What an experiment comes to.
pub(crate) enum Evidence {
    Reproduced(Box<Reproduction>),
    /// One input gave different results in different runs.
    Unsteady,
    Nothing,
}

/// An input that has shown the symptom every time.
pub(crate) struct Reproduction {
    pub(crate) input: Cases,
    /// Whether its last case, run alone, has been right every time.
    pub(crate) is_right_alone: bool,
    /// The last wrong answer that it gets.
    pub(crate) wrong: Option<Answer>,
}

pub(super) struct Experiment<'a, 'b, P> {
    runner: &'a mut Runner<'b, P>,
    symptom: Symptom,
    runs: usize,
    time_left: Duration,
    /// The last line on standard error in the latest run.
    last_words: String,
    /// From the longest beginning of the cases on which the program has ended well.
    longest_output: Vec<u8>,
}

impl Symptom {
    fn is_endless(&self) -> bool {
        matches!(self, Self::Ends { ending, .. } if ending.is_endless())
    }

    fn is_in(&self, Ran { ending: seen, verdict, .. }: &Ran, input: &[Question]) -> bool {
        match self {
            Self::Wrong => {
                let is_to_last_case = |wrong: &Answer| {
                    wrong.place + 1 >= input.len()
                        && input.last().is_some_and(|it| answers(wrong, it))
                };
                verdict.miscount.is_none()
                    && verdict.last_wrong.as_ref().is_some_and(is_to_last_case)
            }
            Self::Unanswered => *seen == Ending::Finished && verdict.missing > 0,
            Self::Rejected => *seen == Ending::Finished && !verdict.passes() && !input.is_empty(),
            Self::Ends { ending, is_early } => {
                let is_alike = seen == ending || ending.is_endless() && seen.is_endless();
                is_alike && (!is_early || verdict.missing > 0 || input.is_empty())
            }
        }
    }
}

/// Whether this is an answer to `case`, though perhaps with its squares swapped.
pub(super) fn answers(&Answer { start, target, .. }: &Answer, case: &Question) -> bool {
    case.pair == [start, target] || case.pair == [target, start]
}

impl<'a, 'b, P: Program> Experiment<'a, 'b, P> {
    pub(super) fn new(runner: &'a mut Runner<'b, P>, symptom: Symptom) -> Self {
        let time_left = LEAST_PATIENCE.max(runner.time_for(&runner.cases.list));
        Self {
            runner,
            symptom,
            runs: 0,
            time_left,
            last_words: String::new(),
            longest_output: Vec::new(),
        }
    }

    pub(super) fn into_longest_output(self) -> Vec<u8> {
        self.longest_output
    }

    pub(super) fn shows(&mut self, input: &[Question]) -> Result<bool, P::Error> {
        let ran = self.glance(input)?;
        Ok(self.symptom.is_in(&ran, input))
    }

    /// Like [`Self::shows`] for the first cases, whose output is kept.
    fn shows_in(&mut self, first_cases: &[Question]) -> Result<bool, P::Error> {
        let ran = self.glance(first_cases)?;
        let is_shown = self.symptom.is_in(&ran, first_cases);
        if ran.ending == Ending::Finished && ran.output.len() > self.longest_output.len() {
            self.longest_output = ran.output;
        }
        Ok(is_shown)
    }

    /// Waiting out every hang would take minutes, so a guess is allowed here; [`Self::confirm`]
    /// waits in full.
    fn glance(&mut self, input: &[Question]) -> Result<Ran, P::Error> {
        let timeout = self.runner.time_for(input);
        let glance = (timeout / 10).max(LEAST_GLANCE).min(timeout);
        let ran = self.run(input, if self.symptom.is_endless() { glance } else { timeout })?;
        ran.errors.lines().last().unwrap_or_default().clone_into(&mut self.last_words);
        Ok(ran)
    }

    /// Finds the case at which the program goes wrong. Output waits in a buffer and is lost in a
    /// crash, so the number of cases `answered` is only where the hunt begins.
    pub(super) fn locate(
        &mut self,
        cases: &[Question],
        answered: usize,
    ) -> Result<Evidence, P::Error> {
        if self.shows_in(&cases[..1])? {
            // Empty input may well fail too, but for a reason of its own.
            let last_words = self.last_words.clone();
            let needs_no_case = self.shows(&[])? && self.last_words == last_words;
            return self.confirm(&cases[..usize::from(!needs_no_case)]);
        }
        let (mut good, mut bad, mut stride) = (1, cases.len(), 1);
        while answered + stride < bad && self.has_time() {
            if self.shows_in(&cases[..answered + stride])? {
                bad = answered + stride;
            } else {
                (good, stride) = (answered + stride, stride * 2);
            }
        }
        if good < answered && answered < bad && !self.shows_in(&cases[..answered])? {
            good = answered;
        }
        while good + 1 < bad && self.has_time() {
            let middle = good.midpoint(bad);
            *if self.shows_in(&cases[..middle])? { &mut bad } else { &mut good } = middle;
        }
        self.shrink(&cases[..bad])
    }

    /// Drops as many as it can of the cases before the last.
    pub(super) fn shrink(&mut self, cases: &[Question]) -> Result<Evidence, P::Error> {
        let Some((last, earlier)) = cases.split_last() else { return Ok(Evidence::Nothing) };
        let alone = &cases[earlier.len()..];
        if self.shows(alone)? {
            return self.confirm(alone);
        }
        for before in earlier.iter().rev().take(NEIGHBOURS) {
            let two = [before.clone(), last.clone()];
            if self.has_time() && self.shows(&two)? {
                return self.confirm(&two);
            }
        }
        let mut input = cases.to_vec();
        let mut chunk = earlier.len().div_ceil(2);
        while chunk > 0 && self.has_time() {
            let (mut at, length) = (0, input.len());
            while at + 1 < input.len() && self.has_time() {
                let rest = (at + chunk).min(input.len() - 1);
                let shorter = [&input[..at], &input[rest..]].concat();
                if self.shows(&shorter)? { input = shorter } else { at = rest }
            }
            // Dropping one case can make another needless, so single cases are tried until none goes.
            chunk = if chunk == 1 { usize::from(input.len() < length) } else { chunk.div_ceil(2) };
        }
        self.confirm(if input.len() > LONGEST_INPUT { cases } else { &input })
    }

    pub(super) fn confirm(&mut self, input: &[Question]) -> Result<Evidence, P::Error> {
        let mut runs = self.repeat(input)?;
        let shown = runs.iter().filter(|ran| self.symptom.is_in(ran, input)).count();
        if shown < runs.len() {
            return Ok(if shown > 0 { Evidence::Unsteady } else { Evidence::Nothing });
        }
        let mut is_right_alone = false;
        if input.len() > 1 {
            let alone = self.repeat(&input[input.len() - 1..])?;
            let is_right = |Ran { ending, verdict, .. }: &&Ran| match self.symptom {
                Symptom::Wrong => verdict.wrong + verdict.missing == 0,
                _ => *ending == Ending::Finished && verdict.missing == 0,
            };
            let right = alone.iter().filter(is_right).count();
            if right > 0 && right < alone.len() {
                return Ok(Evidence::Unsteady);
            }
            is_right_alone = right > 0;
        }
        let (input, wrong) =
            (self.runner.cases.with(input), runs.pop().and_then(|ran| ran.verdict.last_wrong));
        Ok(Evidence::Reproduced(Box::new(Reproduction { input, is_right_alone, wrong })))
    }

    /// A hang is waited out once, and a slow program is run twice.
    fn repeat(&mut self, input: &[Question]) -> Result<Vec<Ran>, P::Error> {
        let times = if self.symptom.is_endless() { 1 } else { REPEATS };
        let mut runs = Vec::new();
        while runs.len() < times && (runs.len() < 2 || !self.time_left.is_zero()) {
            runs.push(self.run(input, self.runner.time_for(input))?);
        }
        Ok(runs)
    }

    fn run(&mut self, input: &[Question], time: Duration) -> Result<Ran, P::Error> {
        let ran = self.runner.run_within(input, time)?;
        self.runs += 1;
        self.time_left = self.time_left.saturating_sub(ran.took);
        Ok(ran)
    }

    fn has_time(&self) -> bool {
        self.runs < MOST_RUNS && !self.time_left.is_zero()
    }
}
