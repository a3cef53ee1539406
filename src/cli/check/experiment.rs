//! Runs the program again and again, to find a short input that brings a fault about.

use std::time::{Duration, Instant};

use knight_moves::judge::{Answer, Pair};

use super::program::{Ending, Program, Ran};
use crate::cli::Failure;
use crate::cli::console::Console;

/// An input must give the same result this many times, so that chance is not taken for a cause.
const REPEATS: usize = 5;
const MOST_RUNS: usize = 300;
const LEAST_PATIENCE: Duration = Duration::from_secs(10);
const LEAST_GLANCE: Duration = Duration::from_millis(300);
/// How many of the nearest earlier cases are tried as the only case before the failing one.
const NEIGHBOURS: usize = 64;
/// A longer input is given as "the first so many cases".
pub const LONGEST_INPUT: usize = 20;

/// What goes wrong.
#[derive(Clone, Copy)]
pub enum Symptom {
    /// The last case gets a wrong answer.
    Wrong,
    /// The last case gets no answer.
    Unanswered,
    /// The program ends like this, with or without having answered every case.
    Ends { ending: Ending, is_early: bool },
}

pub enum Finding {
    Reproduced(Reproduction),
    /// One input gave different results in different runs.
    Unsteady,
    Nothing,
}

/// An input that has shown the symptom every time.
pub struct Reproduction {
    pub input: Vec<Pair>,
    /// Whether its last case, run alone, has been right every time.
    pub is_right_alone: bool,
    /// The wrong answer that it gets, if that is the symptom.
    pub wrong: Option<Box<Answer>>,
}

pub struct Experiment<'a> {
    program: &'a Program<'a>,
    console: &'a mut Console,
    symptom: Symptom,
    runs: usize,
    /// The last line on standard error in the latest run.
    last_words: String,
    deadline: Instant,
}

impl Symptom {
    fn is_endless(self) -> bool {
        matches!(self, Self::Ends { ending: Ending::TimedOut | Ending::Flooded, .. })
    }

    fn is_in(self, Ran { ending: seen, verdict, .. }: &Ran, input: &[Pair]) -> bool {
        match self {
            Self::Wrong => verdict.last_wrong.as_ref().is_some_and(|wrong| {
                wrong.place + 1 >= input.len() && input.last().is_some_and(|&it| answers(wrong, it))
            }),
            Self::Unanswered => seen.is_clean() && verdict.missing > 0,
            Self::Ends { ending, is_early } => {
                let is_alike =
                    *seen == ending || self.is_endless() && !matches!(seen, Ending::Exited(_));
                is_alike && (!is_early || verdict.missing > 0 || input.is_empty())
            }
        }
    }
}

/// Whether this is an answer to `case`, though perhaps with its squares swapped.
pub fn answers(&Answer { start, target, .. }: &Answer, case: Pair) -> bool {
    case == [start, target] || case == [target, start]
}

impl<'a> Experiment<'a> {
    pub fn new(program: &'a Program, symptom: Symptom, console: &'a mut Console) -> Self {
        let deadline = Instant::now() + LEAST_PATIENCE.max(program.timeout);
        Self { program, console, symptom, runs: 0, last_words: String::new(), deadline }
    }

    /// Whether `input` shows the symptom. Waiting out every hang would take minutes, so a guess
    /// is allowed here; [`Self::confirm`] waits in full.
    pub fn shows(&mut self, input: &[Pair]) -> Result<bool, Failure> {
        let timeout = self.program.timeout;
        let glance = (timeout / 10).max(LEAST_GLANCE).min(timeout);
        let time = if self.symptom.is_endless() { glance } else { timeout };
        self.runs += 1;
        let ran = self.program.run(input, time, self.console)?;
        ran.errors.lines().last().unwrap_or_default().clone_into(&mut self.last_words);
        Ok(self.symptom.is_in(&ran, input))
    }

    /// Finds the case at which the program goes wrong. Output waits in a buffer and is lost in a
    /// crash, so the number of cases `answered` is only where the hunt begins.
    pub fn locate(&mut self, cases: &[Pair], answered: usize) -> Result<Finding, Failure> {
        if self.shows(&cases[..1])? {
            // Empty input may well fail too, but for a reason of its own.
            let last_words = self.last_words.clone();
            let needs_no_case = self.shows(&[])? && self.last_words == last_words;
            return self.confirm(&cases[..usize::from(!needs_no_case)]);
        }
        let (mut good, mut bad, mut stride) = (1, cases.len(), 1);
        while answered + stride < bad && self.has_time() {
            if self.shows(&cases[..answered + stride])? {
                bad = answered + stride;
            } else {
                (good, stride) = (answered + stride, stride * 2);
            }
        }
        if good < answered && answered < bad && !self.shows(&cases[..answered])? {
            good = answered;
        }
        while good + 1 < bad && self.has_time() {
            let middle = good.midpoint(bad);
            *if self.shows(&cases[..middle])? { &mut bad } else { &mut good } = middle;
        }
        self.shrink(&cases[..bad])
    }

    /// Drops as many as it can of the cases before the last.
    pub fn shrink(&mut self, cases: &[Pair]) -> Result<Finding, Failure> {
        let Some((&last, earlier)) = cases.split_last() else { return Ok(Finding::Nothing) };
        if self.shows(&[last])? {
            return self.confirm(&[last]);
        }
        for &before in earlier.iter().rev().take(NEIGHBOURS) {
            if self.has_time() && self.shows(&[before, last])? {
                return self.confirm(&[before, last]);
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

    pub fn confirm(&mut self, input: &[Pair]) -> Result<Finding, Failure> {
        let symptom = self.symptom;
        let repeats = if symptom.is_endless() { 1 } else { REPEATS };
        let mut runs = self.repeat(input, repeats)?;
        let shown = runs.iter().filter(|ran| symptom.is_in(ran, input)).count();
        if shown < runs.len() {
            return Ok(if shown > 0 { Finding::Unsteady } else { Finding::Nothing });
        }
        let mut is_right_alone = false;
        if let &[.., _, last] = input {
            let alone = self.repeat(&[last], repeats)?;
            let is_right = |ran: &&Ran| match symptom {
                Symptom::Wrong => ran.verdict.wrong + ran.verdict.missing == 0,
                _ => ran.ending.is_clean() && ran.verdict.missing == 0,
            };
            let right = alone.iter().filter(is_right).count();
            if right > 0 && right < alone.len() {
                return Ok(Finding::Unsteady);
            }
            is_right_alone = right > 0;
        }
        let wrong = runs.pop().and_then(|ran| ran.verdict.last_wrong).map(Box::new);
        Ok(Finding::Reproduced(Reproduction { input: input.to_vec(), is_right_alone, wrong }))
    }

    /// A slow program is run twice, when time has run out.
    fn repeat(&mut self, input: &[Pair], times: usize) -> Result<Vec<Ran>, Failure> {
        let mut runs = Vec::new();
        while runs.len() < times && (runs.len() < 2 || Instant::now() < self.deadline) {
            runs.push(self.program.run(input, self.program.timeout, self.console)?);
        }
        Ok(runs)
    }

    fn has_time(&self) -> bool {
        self.runs < MOST_RUNS && Instant::now() < self.deadline
    }
}
