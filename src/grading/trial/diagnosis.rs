//! Chooses the experiments that a run calls for.

use std::time::Duration;

use super::experiment::{Evidence, Experiment, Reproduction, Symptom, answers};
use super::runner::{Ending, Program, Ran, Runner};
use crate::contest::Cases;
use crate::contest::cases::Question;
use crate::grading::{Answer, Reading, Verdict};

/// What running a program adds to the verdict on its output.
pub struct Diagnosis {
    /// How many cases passed in their order, if the verdict is of the shuffled run. Otherwise 0.
    pub(crate) passed_in_order: u64,
    /// Whether the verdict is of a shorter run, whose answers the whole one lost as it ended.
    pub(crate) has_recovered_answers: bool,
    pub(crate) ending: Ending,
    pub(crate) timeout: Duration,
    pub(crate) errors: String,
    /// What brings a bad ending about.
    pub(crate) of_ending: Option<Evidence>,
    pub(crate) of_wrong_answer: Option<Evidence>,
    /// What leaves a case unanswered.
    pub(crate) of_gap: Option<Evidence>,
    /// What shows any other fault of the output.
    pub(crate) of_output: Option<Evidence>,
}

/// Runs `program` on `cases` and, if it passes, on a shuffled input in which some come back.
/// Without a `timeout`, each run has one that suits its boards.
///
/// # Errors
///
/// If the program cannot be run.
pub fn try_program<P: Program>(
    program: &mut P,
    cases: &Cases,
    timeout: Option<Duration>,
) -> Result<(Verdict, Diagnosis), P::Error> {
    let runner = &mut Runner { program, cases, timeout };
    let ran = runner.run(&cases.list)?;
    // A judge with one case to a run may have programs that read only one.
    if ran.passes() && cases.len() > 1 {
        let shuffled = cases.shuffled().list;
        let again = runner.run(&shuffled)?;
        if !again.passes() {
            return diagnose(runner, &shuffled, again, cases.len() as u64);
        }
    }
    diagnose(runner, &cases.list, ran, 0)
}

fn diagnose<P: Program>(
    runner: &mut Runner<P>,
    input: &[Question],
    Ran { ending, verdict, errors, .. }: Ran,
    passed_in_order: u64,
) -> Result<(Verdict, Diagnosis), P::Error> {
    let (mut of_ending, mut of_wrong_answer, mut of_gap, mut of_output) = (None, None, None, None);
    let mut recovered = None;
    if ending != Ending::Finished && verdict.reading != Some(Reading::RunsOn) && !input.is_empty() {
        let symptom = Symptom::Ends { ending: ending.clone(), is_early: verdict.missing > 0 };
        let answered = (verdict.cases - verdict.missing) as usize;
        let mut experiment = Experiment::new(runner, symptom);
        of_ending = Some(experiment.locate(input, answered)?);
        let output = experiment.into_longest_output();
        recovered = Some(runner.grade(input, &output, &ending));
    }
    let recovered = recovered.filter(|recovered| recovered.missing < verdict.missing);
    let has_recovered_answers = recovered.is_some();
    // A program that does not stop would have to be waited for in every experiment.
    if !ending.is_endless() && verdict.miscount.is_none() {
        of_wrong_answer = examine_wrong(runner, input, &verdict, recovered.as_ref())?;
    }
    let verdict = recovered.unwrap_or(verdict);
    let has_finished = ending == Ending::Finished;
    if let Some(first) = verdict.gap.filter(|_| has_finished) {
        of_gap = Some(Experiment::new(runner, Symptom::Unanswered).shrink(&input[..=first.place])?);
    } else if has_finished && of_wrong_answer.is_none() && !verdict.passes() && !input.is_empty() {
        of_output = Some(Experiment::new(runner, Symptom::Rejected).locate(input, 0)?);
    }
    let timeout = runner.time_for(input);
    let diagnosis = Diagnosis {
        passed_in_order,
        has_recovered_answers,
        ending,
        timeout,
        errors,
        of_ending,
        of_wrong_answer,
        of_gap,
        of_output,
    };
    Ok((verdict, diagnosis))
}

fn examine_wrong<P: Program>(
    runner: &mut Runner<P>,
    input: &[Question],
    seen: &Verdict,
    recovered: Option<&Verdict>,
) -> Result<Option<Evidence>, P::Error> {
    let verdict = recovered.unwrap_or(seen);
    let place_of = |answer: &Option<Answer>| {
        let answer = answer.as_ref()?;
        let is_in_place = input.get(answer.place).is_some_and(|case| answers(answer, case));
        let elsewhere = || input.iter().position(|case| case.pair == answer.question.pair);
        is_in_place.then_some(answer.place).or_else(elsewhere)
    };
    let (Some(simplest), Some(first)) =
        (place_of(&verdict.simplest), place_of(&verdict.first_wrong))
    else {
        return Ok(None);
    };
    let alone = &input[simplest..=simplest];
    let mut experiment = Experiment::new(runner, Symptom::Wrong);
    let evidence = if experiment.shows(alone)? {
        experiment.confirm(alone)?
    } else {
        experiment.shrink(&input[..=first])?
    };
    if matches!(evidence, Evidence::Nothing) {
        let again = runner.run(input)?;
        if !again.ending.is_endless() && again.verdict != *seen {
            return Ok(Some(Evidence::Unsteady));
        }
    }
    Ok(Some(evidence))
}

impl Evidence {
    pub(crate) fn reproduction(&self) -> Option<&Reproduction> {
        match self {
            Self::Reproduced(found) => Some(found),
            Self::Unsteady | Self::Nothing => None,
        }
    }
}

impl Diagnosis {
    /// Whether the program ended by itself, with status 0.
    pub fn has_finished(&self) -> bool {
        self.ending == Ending::Finished
    }

    /// The short input that the report gives first.
    pub fn input(&self) -> Option<&Cases> {
        let all = [&self.of_ending, &self.of_wrong_answer, &self.of_gap, &self.of_output];
        all.into_iter().flatten().find_map(Evidence::reproduction).map(|found| &found.input)
    }
}
