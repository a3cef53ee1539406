//! Grades a program's UVa 439 output. Each line names its own pair, so no input is needed.

mod claim;
mod pattern;
mod verdict;

use claim::Claim;
pub use claim::Slip;
use pattern::Evidence;
pub use pattern::Pattern;
pub use verdict::{Answer, SlipCount, Verdict};

use super::all_pairs::{PAIRS, place_among_cases};
use super::lines::{Line, Lines};
use crate::board::{Board, Problem};
use crate::solve::{Solver, solve};

/// Reads output as it arrives, in constant memory, and ends with a [`Verdict`].
#[derive(Default)]
pub struct Grader {
    lines: Lines,
    marker: Marker,
}

struct Marker {
    solver: Solver,
    verdict: Verdict,
    evidence: Evidence,
    answered: Vec<bool>,
    follows_cases: bool,
    latest: Option<Answer>,
    /// The first wrong answer, and the answer before it.
    first_wrong: Option<(Answer, Option<Answer>)>,
}

impl Grader {
    /// Reads the next piece of output, which may end anywhere.
    pub fn push(&mut self, bytes: &[u8]) {
        self.lines.push(bytes, |line| self.marker.mark(line));
    }

    /// How many lines have been graded so far.
    pub fn graded(&self) -> u64 {
        self.marker.verdict.lines()
    }

    /// Ends the output.
    pub fn finish(mut self) -> Verdict {
        self.lines.finish(|line| self.marker.mark(line));
        self.marker.conclude()
    }
}

impl Default for Marker {
    fn default() -> Self {
        Self {
            solver: Solver::new(&Board::default()),
            verdict: Verdict::default(),
            evidence: Evidence::default(),
            answered: vec![false; PAIRS],
            follows_cases: true,
            latest: None,
            first_wrong: None,
        }
    }
}

impl Marker {
    fn mark(&mut self, line: Line) {
        // Copying from a web page turns spaces into non-breaking ones.
        let text = line.text().replace('\u{a0}', " ");
        let trimmed = text.trim();
        if (trimmed.is_empty() || trimmed != text) && !line.is_too_long() {
            self.verdict.stray_space.get_or_insert(line.number);
            if trimmed.is_empty() {
                return;
            }
        }
        if self.verdict.lines() == 0 && self.verdict.title.is_none() && claim::is_title(trimmed) {
            self.verdict.title = Some(line.quote());
            return;
        }
        let (claim, slip) = claim::read(trimmed, line.is_too_long());
        let is_wrong = claim.is_some_and(|claim| !self.weigh(claim, line));
        if let Some(slip) = slip {
            self.verdict.count_slip(slip, line);
        }
        *match (is_wrong, slip) {
            (true, _) => &mut self.verdict.wrong,
            (false, Some(_)) => &mut self.verdict.malformed,
            (false, None) => &mut self.verdict.right,
        } += 1;
    }

    /// Records what a line claims, and says whether that is true.
    fn weigh(&mut self, Claim { start, target, moves: claimed }: Claim, line: Line) -> bool {
        let place = place_among_cases(start, target).expect("a claim is about the 8×8 board");
        if std::mem::replace(&mut self.answered[place], true) {
            self.verdict.repeated.get_or_insert_with(|| line.quote());
        } else {
            self.follows_cases &= place == 0 || self.answered[place - 1];
        }
        // A knight reaches every square of the open 8×8 board.
        let moves = self.solver.distance(start, target).unwrap_or_default();
        let answer = Answer { quote: line.quote(), start, target, claimed, moves, path: vec![] };
        self.evidence.add(&answer, &mut self.solver);
        let is_right = answer.is_right();
        if !is_right {
            self.first_wrong.get_or_insert_with(|| (answer.clone(), self.latest.clone()));
            if self.verdict.simplest.as_ref().is_none_or(|simplest| moves < simplest.moves) {
                self.verdict.simplest = Some(answer.clone());
            }
        }
        self.latest = Some(answer);
        is_right
    }

    fn conclude(self) -> Verdict {
        let mut verdict = self.verdict;
        verdict.missing = self.answered.iter().filter(|&&answered| !answered).count() as u64;
        verdict.is_reordered = verdict.missing == 0 && !self.follows_cases;
        verdict.pattern = self.evidence.pattern();
        // Such a case is wrong only after another, so the first is the simplest to bring about.
        if let (Some(Pattern::NotCleared), Some((first, before))) =
            (verdict.pattern, self.first_wrong)
        {
            (verdict.simplest, verdict.before) = (Some(first), before);
        }
        for answer in verdict.simplest.iter_mut().chain(&mut verdict.before) {
            if let Ok(problem) = Problem::new(Board::default(), answer.start, answer.target) {
                answer.path = solve(&problem).path;
            }
        }
        verdict
    }
}
