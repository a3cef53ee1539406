//! Grades a program's output. A sentence names its own pair, so for those the input is optional.

mod answer;
mod finding;
mod marker;
mod markers;
mod number;
mod order;
mod sentence;
mod slip;
mod verdict;

pub use answer::Answer;
pub use finding::{Finding, Headline};
use marker::{Marked, Marker};
use markers::Markers;
pub use order::{Misplaced, Misplacement, Reading};
pub use slip::Slip;
pub use verdict::{SlipCount, Standing, Unanswered, Verdict};

use super::{Fit, Pattern, Said};
use crate::contest::Cases;
use crate::contest::lines::Lines;

/// Output past this many bytes is taken to be endless.
pub const MOST_OUTPUT: usize = 64 << 20;

/// Reads output as it arrives, and ends with a [`Verdict`].
pub struct Grader {
    lines: Lines,
    markers: Markers,
    received: usize,
}

impl Default for Grader {
    fn default() -> Self {
        Self::guessing(Cases::default())
    }
}

impl Grader {
    /// A grader that wants one answer to each of `cases`, in their order, as a judge does.
    pub fn against(cases: Cases) -> Self {
        Self::new(cases, true)
    }

    /// A grader for output whose input may have been `cases`, or other pairs of their board.
    /// Bare numbers name no pair, so they are taken to answer `cases`.
    pub fn guessing(cases: Cases) -> Self {
        let has_cases = cases.is_plain();
        Self::new(cases, has_cases)
    }

    fn new(cases: Cases, has_cases: bool) -> Self {
        let markers = Markers::new(Marker::new(cases, has_cases));
        Self { lines: Lines::default(), markers, received: 0 }
    }

    /// For the very bytes that a program wrote: nothing is put down to copying or saving them.
    #[must_use]
    pub fn strictly(mut self) -> Self {
        self.lines = Lines::exact();
        self.markers.trusting.verdict.is_from_program = true;
        self
    }

    /// Reads the next piece of output, which may end anywhere, and says whether it wants more.
    pub fn push(&mut self, bytes: &[u8]) -> bool {
        let room = MOST_OUTPUT.saturating_sub(self.received);
        self.received = self.received.saturating_add(bytes.len());
        self.lines.push(&bytes[..bytes.len().min(room)], |line| self.markers.mark(line, true));
        self.received <= MOST_OUTPUT
    }

    /// How many lines have been graded so far.
    pub fn graded(&self) -> u64 {
        self.markers.trusting.verdict.lines()
    }

    /// Ends the output.
    pub fn finish(mut self) -> Verdict {
        if self.received <= MOST_OUTPUT {
            std::mem::take(&mut self.lines).finish(|line| self.markers.mark(line, false));
        }
        self.conclude(true)
    }

    /// Ends the output of a program that crashed or was stopped. Whatever it still had to print
    /// is lost, so its unfinished line and its way of reading are not held against it.
    pub fn interrupt(mut self) -> Verdict {
        std::mem::take(&mut self.lines).finish(|line| {
            if self.markers.trusting.is_whole(line) {
                self.markers.mark(line, false);
            }
        });
        self.conclude(false)
    }

    fn conclude(self, has_ended: bool) -> Verdict {
        let Marker { cases, mut verdict, claims, surplus, .. } = self.markers.kinder();
        verdict.is_endless = self.received > MOST_OUTPUT;
        let is_whole = has_ended && !verdict.is_endless;
        if verdict.is_plain {
            order::count(&claims, surplus, is_whole, &mut verdict);
        } else {
            let pairs: Vec<_> = cases.list.iter().map(|question| question.pair).collect();
            order::align(&claims, &pairs, is_whole, &mut verdict);
        }
        if verdict.miscount.is_some() {
            // After the first difference, a number may be right for another case.
            verdict.simplest.clone_from(&verdict.first_wrong);
        } else if verdict.misplacements.iter().any(|it| it.kind == Misplacement::Misnamed) {
            // The number on such a line may be right for its case, so it shows nothing of the search.
            for wrong in [&mut verdict.simplest, &mut verdict.first_wrong] {
                wrong.take_if(|answer| cases.list[answer.place].pair != answer.question.pair);
            }
        } else if verdict.wrong > 0 {
            let answers = on_their_boards(&claims, &cases);
            verdict.pattern = Pattern::find(&answers);
            if verdict.missing == 0 && verdict.misplacements.iter().all(Misplaced::spares_the_pairs)
            {
                verdict.fit = Fit::find(&answers);
            }
        }
        // Blank lines have one verdict: where some fail, none is said to pass.
        verdict.stray_space.take_if(|_| verdict.slips.iter().any(|it| it.slip == Slip::Blank));
        verdict.standing = verdict.weigh();
        let Verdict { simplest, first_wrong, last_wrong, .. } = &mut verdict;
        for answer in [simplest, first_wrong, last_wrong].into_iter().flatten() {
            answer.complete(&cases);
        }
        verdict
    }
}

/// Sentences are about one board, and bare numbers answer the cases in their order.
fn on_their_boards<'a>(claims: &[Marked], cases: &'a Cases) -> Vec<Said<'a>> {
    let said = |(place, &Marked { pair, claimed, truth, .. }): (usize, &Marked)| {
        let board = if cases.is_plain() { &*cases.list[place].board } else { &cases.board };
        Said { board, pair, claimed, truth }
    };
    claims.iter().enumerate().map(said).collect()
}
