//! One run of a program, graded.

use std::time::Duration;

use crate::contest::Cases;
use crate::contest::cases::Question;
use crate::grading::{Grader, Verdict};

const LEAST_TIMEOUT: u64 = 10;
const MOST_TIMEOUT: u64 = 300;
/// What a plain search in Python gets through, with room to spare.
const SQUARES_A_SECOND: u64 = 200_000;

/// Someone's solution.
pub trait Program {
    /// Why it could not be run.
    type Error;

    /// Runs it with `cases` as its input, and stops it after `time`.
    ///
    /// # Errors
    ///
    /// If it could not be run at all.
    fn run(&mut self, cases: &Cases, time: Duration) -> Result<Captured, Self::Error>;
}

/// What one run left.
pub struct Captured {
    /// How it ended.
    pub ending: Ending,
    /// Standard output, byte for byte.
    pub output: Vec<u8>,
    /// The end of standard error.
    pub errors: String,
    /// How long it ran.
    pub took: Duration,
}

/// How a run ended. A text is the status, as the system words it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With status 0.
    Finished,
    /// With another status.
    Failed(String),
    /// With a status that a crash gives too.
    MayHaveCrashed(String),
    /// By a signal or an exception.
    Crashed(String),
    /// It was stopped when its time was up.
    TimedOut,
    /// It was stopped when its output passed the limit.
    Flooded,
}

impl Ending {
    pub(super) fn is_endless(&self) -> bool {
        matches!(self, Self::TimedOut | Self::Flooded)
    }
}

pub(super) struct Ran {
    pub(super) ending: Ending,
    pub(super) verdict: Verdict,
    pub(super) output: Vec<u8>,
    pub(super) errors: String,
    pub(super) took: Duration,
}

impl Ran {
    pub(super) fn passes(&self) -> bool {
        self.ending == Ending::Finished && self.verdict.passes()
    }
}

pub(super) struct Runner<'a, P> {
    pub(super) program: &'a mut P,
    /// Every input is written as these are.
    pub(super) cases: &'a Cases,
    pub(super) timeout: Option<Duration>,
}

impl<P: Program> Runner<'_, P> {
    /// The chosen timeout, or else one that grows with the boards. A shuffled input is more work
    /// than the cases, and gets more time.
    pub(super) fn time_for(&self, input: &[Question]) -> Duration {
        let squares = |list: &[Question]| -> u64 {
            list.iter().map(|question| question.board.size().area() as u64).sum()
        };
        let (in_input, in_cases) = (squares(input), squares(&self.cases.list).max(1));
        let seconds =
            (in_input.min(in_cases) / SQUARES_A_SECOND).clamp(LEAST_TIMEOUT, MOST_TIMEOUT);
        self.timeout.unwrap_or(Duration::from_secs(seconds))
            * in_input.div_ceil(in_cases).max(1) as u32
    }

    pub(super) fn run(&mut self, input: &[Question]) -> Result<Ran, P::Error> {
        self.run_within(input, self.time_for(input))
    }

    pub(super) fn run_within(
        &mut self,
        input: &[Question],
        time: Duration,
    ) -> Result<Ran, P::Error> {
        let Captured { ending, output, errors, took } =
            self.program.run(&self.cases.with(input), time)?;
        let verdict = self.grade(input, &output, &ending);
        Ok(Ran { ending, verdict, output, errors, took })
    }

    pub(super) fn grade(&self, input: &[Question], output: &[u8], ending: &Ending) -> Verdict {
        let mut grader = Grader::against(self.cases.with(input)).strictly();
        grader.push(output);
        if *ending == Ending::Finished { grader.finish() } else { grader.interrupt() }
    }
}
