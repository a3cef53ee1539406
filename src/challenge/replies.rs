//! What a program's replies to many tests show together.

use super::question::Workload;
use super::{Challenge, Question, Reply};
use crate::board::Problem;
use crate::grading::{Fit, Pattern, Said};

/// A program's replies, in the order of the tests.
#[derive(Default)]
pub struct Replies(Vec<Entry>);

struct Entry {
    problem: Problem,
    claimed: Option<i64>,
    truth: Option<u32>,
    /// The work of the program, and what to set beside it. A bare grid has no moves to count.
    work: Option<(usize, Workload)>,
}

/// What the wrong replies show of the fault, as `check` would say it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Clues {
    /// A faulty search that gives exactly these replies.
    pub fit: Option<Fit>,
    /// What the wrong ones have in common.
    pub pattern: Option<Pattern>,
}

/// How many squares' moves were asked for, over all the tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct Work {
    /// By the program.
    pub theirs: usize,
    /// By the simpler search that it must beat, if there is one.
    pub rival: Option<usize>,
    /// Whether it fails to beat that.
    pub is_wasteful: bool,
    /// If so, the place of the first test on which it does far more than ours.
    pub example: Option<usize>,
}

impl Replies {
    /// Keeps the `reply` to `question`, for which the program asked for `count` squares' moves.
    pub fn add(&mut self, question: &Question, reply: &Reply, count: usize) {
        let claimed = match reply {
            Reply::NoWay => None,
            Reply::Number { number } => Some(i64::from(*number)),
            // A path with a false move in it still says how many moves the program takes.
            Reply::Path { path } => {
                Some(question.length_of(path).map_or(path.len() as i64 - 1, i64::from))
            }
        };
        let work = (question.challenge != Challenge::Grid).then(|| (count, question.workload()));
        self.0.push(Entry {
            problem: question.problem.clone(),
            claimed,
            truth: question.truth(),
            work,
        });
    }

    /// What the wrong ones show.
    pub fn clues(&self) -> Clues {
        let answers: Vec<_> = self.0.iter().map(Entry::said).collect();
        Clues { fit: Fit::find(&answers), pattern: Pattern::find(&answers) }
    }

    /// The work that they took, unless the challenge does not count any.
    pub fn work(&self) -> Option<Work> {
        let all: Vec<_> = self.0.iter().map(|entry| entry.work).collect::<Option<_>>()?;
        let theirs = all.iter().map(|(count, _)| count).sum();
        let rival: Option<usize> = all.iter().map(|(_, load)| load.rival).sum();
        let is_wasteful = rival.is_some_and(|rival| theirs >= rival);
        let example = all.iter().position(|&(count, load)| count > 2 * load.ours + 4);
        Some(Work { theirs, rival, is_wasteful, example: example.filter(|_| is_wasteful) })
    }
}

impl Entry {
    fn said(&self) -> Said<'_> {
        let Self { ref problem, claimed, truth, .. } = *self;
        Said { board: problem.board(), pair: [problem.start(), problem.target()], claimed, truth }
    }
}
