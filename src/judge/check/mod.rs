//! Grades a program's UVa 439 output. Each line names its own pair, so the input is optional.

mod claim;
mod fit;
mod marker;
mod order;
mod pattern;
mod verdict;

pub use claim::Slip;
pub use fit::Fit;
use marker::Marker;
pub use order::{Misplaced, Misplacement, Reading, Unanswered};
pub use pattern::Pattern;
pub use verdict::{Answer, SlipCount, Standing, Verdict};

use super::Pair;
use super::all_pairs::{all_pairs, place_among_cases};
use super::lines::Lines;
use crate::board::{Board, Problem};
use crate::solve::solve;

/// Output past this many bytes is taken to be endless.
pub const MOST_OUTPUT: usize = 64 << 20;

/// The answers to this many cases are within [`MOST_OUTPUT`].
pub const MOST_CASES: usize = 1_000_000;

/// Reads output as it arrives, and ends with a [`Verdict`].
#[derive(Default)]
pub struct Grader {
    lines: Lines,
    marker: Marker,
    cases: Option<Vec<Pair>>,
    received: usize,
}

fn place([start, target]: Pair) -> usize {
    place_among_cases(start, target).expect("the pair is on the 8×8 board")
}

impl Grader {
    /// A grader that wants one answer to each of `cases`, in their order, as a judge does.
    /// A pair that is off the 8×8 board is left out.
    pub fn against(cases: &[Pair]) -> Self {
        let is_within = |&[start, target]: &Pair| place_among_cases(start, target).is_some();
        Self { cases: Some(cases.iter().copied().filter(is_within).collect()), ..Self::default() }
    }

    /// For output that comes straight from the program: nothing is put down to copying and pasting.
    #[must_use]
    pub fn strictly(mut self) -> Self {
        self.marker.is_strict = true;
        self
    }

    /// Reads the next piece of output, which may end anywhere, and says whether it wants more.
    pub fn push(&mut self, bytes: &[u8]) -> bool {
        let room = MOST_OUTPUT.saturating_sub(self.received);
        self.received = self.received.saturating_add(bytes.len());
        self.lines.push(&bytes[..bytes.len().min(room)], |line| self.marker.mark(line, true));
        self.received <= MOST_OUTPUT
    }

    /// How many lines have been graded so far.
    pub fn graded(&self) -> u64 {
        self.marker.verdict.lines()
    }

    /// Ends the output.
    pub fn finish(mut self) -> Verdict {
        if self.received <= MOST_OUTPUT {
            std::mem::take(&mut self.lines).finish(|line| self.marker.mark(line, false));
        }
        self.conclude(true)
    }

    /// Ends the output of a program that crashed or was stopped. Whatever it still had to print
    /// is lost, so its unfinished line and its way of reading are not held against it.
    pub fn interrupt(mut self) -> Verdict {
        std::mem::take(&mut self.lines).finish(|line| {
            if claim::read_clean(line.bytes).is_some() {
                self.marker.mark(line, false);
            }
        });
        self.conclude(false)
    }

    fn conclude(self, is_whole: bool) -> Verdict {
        let Marker { mut verdict, claims, .. } = self.marker;
        verdict.is_endless = self.received > MOST_OUTPUT;
        verdict.has_cases = self.cases.is_some();
        let cases = self.cases.unwrap_or_else(all_pairs);
        order::judge(&claims, &cases, is_whole, &mut verdict);
        if verdict.misplacements.iter().any(|it| it.kind == Misplacement::Misnamed) {
            // The number on such a line may be right for its case, so it shows nothing of the search.
            for wrong in [&mut verdict.simplest, &mut verdict.first_wrong] {
                wrong.take_if(|answer| cases[answer.place] != [answer.start, answer.target]);
            }
        } else {
            verdict.pattern = pattern::find(&claims);
        }
        if verdict.wrong > 0 && verdict.misplacements.iter().all(Misplaced::spares_the_pairs) {
            verdict.fit = fit::find(&claims);
        }
        verdict.standing = verdict.weigh();
        let Verdict { simplest, first_wrong, last_wrong, .. } = &mut verdict;
        for answer in [simplest, first_wrong, last_wrong].into_iter().flatten() {
            if let Ok(problem) = Problem::new(Board::default(), answer.start, answer.target) {
                answer.path = solve(&problem).path;
            }
        }
        verdict
    }
}
