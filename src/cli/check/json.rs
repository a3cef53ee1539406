//! The verdict for an autograder.

use serde_json::json;

use super::report::Report;
use crate::cli::failure::Failure;
use crate::contest::Cases;
use crate::grading::{Standing, Verdict};

pub fn of_report(report: &Report, cases: &Cases) -> String {
    let (word, input) = (in_a_word(report), report.input(cases));
    object(word, &report.verdict, score(report), input.as_deref(), &report.to_string())
}

/// A program that could not be started has answered nothing.
pub fn of_failure(failure: &Failure, cases: &Cases) -> String {
    let (count, sampled_from) = (cases.len() as u64, cases.sampled_from());
    let verdict = Verdict { cases: count, missing: count, sampled_from, ..Verdict::default() };
    object("incomplete", &verdict, 0.0, None, &format!("{failure}\n"))
}

fn object(word: &str, verdict: &Verdict, score: f64, input: Option<&str>, report: &str) -> String {
    let object = json!({
        "verdict": word,
        "score": score,
        "total": verdict.cases,
        "right": verdict.right,
        "wrong": verdict.wrong,
        "malformed": verdict.malformed,
        "missing": verdict.missing,
        "extra": verdict.misplaced,
        "sampled_from": verdict.sampled_from,
        "input": input,
        "report": report,
    });
    format!("{object}\n")
}

/// `right`, `wrong`, or `incomplete` where nothing is amiss but what was not answered or tested.
fn in_a_word(report: &Report) -> &'static str {
    let Verdict { standing, right, is_endless, .. } = report.verdict;
    if !report.has_finished() || is_endless || right < report.verdict.lines() {
        "wrong"
    } else if standing == Standing::Accepted {
        "right"
    } else {
        "incomplete"
    }
}

#[expect(clippy::cast_precision_loss, reason = "there are at most a few million cases")]
fn score(report: &Report) -> f64 {
    let Verdict { cases, right, missing, .. } = report.verdict;
    let passed = report.diagnosis.as_ref().map_or(0, |diagnosis| diagnosis.passed_in_order);
    // Without known input, a right line may repeat another, or answer no case.
    let (right, all) = (passed + right.min(cases - missing), passed + cases);
    // A fault that spoils no case, such as a line too many, counts as one more case failed.
    let is_marred = right == all && in_a_word(report) != "right";
    right as f64 / (all + u64::from(is_marred)) as f64
}
