//! Chooses the experiments that a run calls for, and words what they prove.

use knight_moves::judge::{Answer, Pair, Reading, Standing, Verdict};

use super::experiment::{Experiment, Finding, LONGEST_INPUT, Reproduction, Symptom, answers};
use super::program::{Ending, Program, Ran};
use super::{findings, report};
use crate::cli::Failure;
use crate::cli::console::{Console, grouped, printable};

const ERROR_LINES: usize = 10;
const NOTHING_SHORTER: &str = "No shorter input was found to show it.\n";
const UNSTEADY: &str = "The same input gave different results in different runs, so no input is \
                        sure to show it.\n";

/// What running the program adds to the verdict, as paragraphs.
#[derive(Default)]
pub struct Diagnosis {
    /// How the program ended, if a judge would object.
    pub ending: Option<String>,
    pub unanswered: Option<String>,
    /// Takes the place of the simplest wrong case.
    pub wrong: Option<String>,
}

pub fn diagnose(
    program: &Program,
    cases: &[Pair],
    ran: &Ran,
    console: &mut Console,
) -> Result<Diagnosis, Failure> {
    let Ran { ending, ref verdict, .. } = *ran;
    let mut diagnosis = Diagnosis::default();
    if !ending.is_clean() {
        let mut paragraph = name_ending(ending, program);
        if verdict.reading != Some(Reading::RunsOn) {
            let symptom = Symptom::Ends { ending, is_early: verdict.missing > 0 };
            let answered = (verdict.cases - verdict.missing) as usize;
            let finding = Experiment::new(program, symptom, console).locate(cases, answered)?;
            paragraph += &show_ending(&finding, ending);
        }
        if verdict.missing > 0 && (ending.is_crash() || ending == Ending::TimedOut) {
            paragraph +=
                "Any answers that were still in its buffer are lost, and count as missing.\n";
        }
        diagnosis.ending = Some(paragraph + &last_errors(ran));
    } else if verdict.standing == Standing::Empty {
        diagnosis.ending = Some(report::no_output() + &last_errors(ran));
    } else if let Some(first) = verdict.gap {
        let mut experiment = Experiment::new(program, Symptom::Unanswered, console);
        if let Finding::Reproduced(found) = experiment.shrink(&cases[..=first.place])? {
            diagnosis.unanswered =
                Some(format!("It leaves a case unanswered with {}", quote(&found.input)));
        }
    }
    // A program that does not stop would have to be waited for in every experiment.
    if matches!(ending, Ending::Exited(_)) {
        diagnosis.wrong = explain_wrong(program, cases, verdict, console)?;
    }
    Ok(diagnosis)
}

fn explain_wrong(
    program: &Program,
    cases: &[Pair],
    verdict: &Verdict,
    console: &mut Console,
) -> Result<Option<String>, Failure> {
    let up_to = |answer: &Answer| {
        let is_in_place = cases.get(answer.place).is_some_and(|&case| answers(answer, case));
        let elsewhere = || cases.iter().position(|&case| case == [answer.start, answer.target]);
        Some(&cases[..=is_in_place.then_some(answer.place).or_else(elsewhere)?])
    };
    let (Some(simplest), Some(first)) = (&verdict.simplest, &verdict.first_wrong) else {
        return Ok(None);
    };
    let (Some(&[.., case]), Some(beginning)) = (up_to(simplest), up_to(first)) else {
        return Ok(None);
    };
    let mut experiment = Experiment::new(program, Symptom::Wrong, console);
    let finding = if experiment.shows(&[case])? {
        experiment.confirm(&[case])?
    } else {
        experiment.shrink(beginning)?
    };
    let title = findings::simplest_title(simplest);
    if let Finding::Reproduced(found) = &finding
        && let Some(wrong) = &found.wrong
    {
        let heading = introduce(found, case, &title);
        return Ok(Some(format!(
            "{heading} {}{}",
            quote(&found.input),
            findings::beside_truth(wrong)
        )));
    }
    let is_unsteady = matches!(finding, Finding::Unsteady) || {
        let again = program.run(cases, program.timeout, console)?;
        matches!(again.ending, Ending::Exited(_)) && again.verdict != *verdict
    };
    let caveat = if is_unsteady { UNSTEADY } else { NOTHING_SHORTER };
    Ok(Some(format!("{title}\n{caveat}{}", findings::beside_truth(simplest))))
}

/// The words before an input that gets a wrong answer.
fn introduce(found: &Reproduction, simplest: Pair, title: &str) -> String {
    match found.input[..] {
        [only] if only == simplest => format!("{title}\nIt is wrong when run alone, with"),
        [[start, target]] => {
            format!("First wrong case: {start} {target}\nIt is wrong when run alone, with")
        }
        [.., [start, target]] if found.is_right_alone => format!(
            "{start} {target} is right alone, but wrong after {}: state leaks between cases.\n\
             Look for whatever outlives a case, such as the queue, the marks or the distances.\n\
             The last answer is wrong with",
            if found.input.len() == 2 { "another case" } else { "other cases" }
        ),
        _ => "The last answer is wrong with".to_owned(),
    }
}

fn name_ending(ending: Ending, program: &Program) -> String {
    match ending {
        Ending::Exited(status) if ending.is_crash() => format!("The program crashed ({status}).\n"),
        Ending::Exited(status) => {
            format!("The program failed ({status}). A judge takes any status but 0 for a crash.\n")
        }
        Ending::TimedOut => format!(
            "The program was still running at the timeout of {} s, and was stopped.\n",
            program.timeout.as_secs_f64()
        ),
        Ending::Flooded => findings::ENDLESS.to_owned(),
    }
}

fn show_ending(finding: &Finding, ending: Ending) -> String {
    let hangs = ending == Ending::TimedOut;
    let may_be_slow = if hangs { "If it is only slow, raise --timeout.\n" } else { "" };
    match finding {
        Finding::Reproduced(Reproduction { input, is_right_alone, .. }) => match input[..] {
            [] => format!("It does the same with no input at all.\n{may_be_slow}"),
            [.., _, [start, target]] if *is_right_alone && !hangs => format!(
                "It does not with {start} {target} alone, but it does with {}",
                quote(input)
            ),
            _ if input.len() > LONGEST_INPUT => {
                format!("It does the same with {}{may_be_slow}", quote(input))
            }
            _ => format!("It does the same with {}", quote(input)),
        },
        Finding::Unsteady => UNSTEADY.to_owned(),
        Finding::Nothing => format!("{NOTHING_SHORTER}{may_be_slow}"),
    }
}

/// The end of a sentence that gives an input.
fn quote(input: &[Pair]) -> String {
    if input.len() > LONGEST_INPUT {
        return format!("the first {} cases.\n", grouped(input.len() as u64));
    }
    let lines = input.iter().map(|[start, target]| format!("\n    {start} {target}"));
    format!("this input:{}\n", lines.collect::<Vec<_>>().concat())
}

fn last_errors(ran: &Ran) -> String {
    let lines: Vec<_> = ran.errors.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.is_empty() {
        return String::new();
    }
    let last = lines[lines.len().saturating_sub(ERROR_LINES)..].iter();
    let quoted = last.map(|line| format!("  | {}\n", printable(&line.replace('\t', "    "))));
    format!("The end of its standard error:\n{}", quoted.collect::<Vec<_>>().concat())
}
