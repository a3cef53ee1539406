//! Referees the squares that a student's program took from its queue.
//!
//! A log has a square a line, perhaps with its side before it and its depth after it, or is all on
//! one line. What comes out is data, with its English.

mod causes;
mod depths;
mod layout;
mod line;
mod noise;
mod replay;
mod report;
mod scan;
mod wording;

pub use report::{
    BadStep, Depths, Flaw, LogReport, LogStep, LogVerdict, OtherSystem, Overtaking, Repeat,
};

use crate::board::Problem;
use crate::options::Coordinates;
use layout::Log;
use replay::Replay;

/// The most text that a log may have.
pub const MOST_BYTES: usize = 64 << 20;
/// The most squares that a log may have: all those of a 1000×1000 board.
pub const MOST_SQUARES: usize = 1_000_000;

/// Follows the log of a search for `problem`, whose numbers are in `coordinates`.
pub fn review(text: &str, problem: &Problem, coordinates: Coordinates) -> LogReport {
    let size = problem.board().size();
    let log = match Log::read(text, size) {
        Ok(log) => log,
        Err(verdict) => return LogReport::of(verdict, coordinates, size),
    };
    let mut replay = best_replay(&log, problem, coordinates);
    causes::explain(&mut replay, problem);
    let mut report = replay.report;
    report.skipped = log.filled_lines.saturating_sub(replay.entries.len() as u32);
    if matches!(report.verdict, LogVerdict::Wrong(_)) && log.has_pairs() {
        report.other_system = other_system(&log, problem, &report);
    }
    report
}

/// Three numbers may be a pair and a depth, or a side and a pair. The log is given the reading
/// under which it goes furthest, so that a guess of ours is never reported as a fault of its own.
fn best_replay<'a>(log: &Log<'a>, problem: &Problem, coordinates: Coordinates) -> Replay<'a> {
    let mut best: Option<Replay> = None;
    for entries in log.readings(problem, coordinates) {
        let replay = Replay::new(entries, problem, coordinates);
        if replay.is_legal() {
            return replay;
        }
        if best.as_ref().is_none_or(|best| replay.report.steps.len() > best.report.steps.len()) {
            best = Some(replay);
        }
    }
    best.unwrap_or_else(|| Replay::new(Vec::new(), problem, coordinates))
}

/// A system under which the log is legal or, if it cannot even begin, under which it can.
fn other_system(log: &Log, problem: &Problem, report: &LogReport) -> Option<OtherSystem> {
    let others = Coordinates::ALL.iter().rev().filter(|&&other| other != report.coordinates);
    let tried = others.map(|&coordinates| {
        let replay = best_replay(log, problem, coordinates);
        let steps = replay.report.steps.len() as u32;
        OtherSystem { coordinates, is_legal: replay.is_legal(), steps }
    });
    let best = tried.max_by_key(|other| (other.is_legal, other.steps))?;
    (best.steps > 0 && (best.is_legal || report.steps.is_empty())).then_some(best)
}
