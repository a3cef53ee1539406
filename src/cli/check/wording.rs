//! What a diagnosis proves, as paragraphs of the command's report.

use std::fmt::{self, Display};

use crate::cli::diagram;
use crate::contest::{Cases, grouped, printable};
use crate::grading::{
    Answer, Diagnosis, Ending, Evidence, Finding, LONGEST_INPUT, Reproduction, Standing, Verdict,
};

const ERROR_LINES: usize = 10;
const MOST_QUOTED_LINES: usize = 200;
const SHUFFLED: &str = "It passes the cases in their order, but not when they are shuffled and \
                        some come back.\nThe counts are of that second run.\n";
const NOTHING_SHORTER: &str = "No shorter input was found to show it.\n";
const UNSTEADY: &str = "The same input gave different results in different runs, so no input is \
                        sure to show it.\n";

impl Diagnosis {
    /// What comes before the findings: which run failed, and how it ended.
    pub(super) fn opening(&self, verdict: &Verdict) -> Vec<String> {
        let mut paragraphs = Vec::new();
        paragraphs.extend((self.passed_in_order > 0).then(|| SHUFFLED.to_owned()));
        if !self.has_finished() || verdict.standing == Standing::Empty {
            let mut paragraph = self.name_ending() + "\n";
            paragraph.extend(self.of_ending.as_ref().map(|it| self.show_ending(it)));
            let loses_output = matches!(
                self.ending,
                Ending::Crashed(_) | Ending::MayHaveCrashed(_) | Ending::TimedOut
            );
            if self.has_recovered_answers {
                paragraph += "Answers were lost in its buffer, so the counts are of a run on the \
                              cases before.\n";
            } else if verdict.missing > 0 && loses_output && !self.has_located_ending() {
                paragraph +=
                    "Any answers that were still in its buffer are lost, and count as missing.\n";
            }
            paragraphs.push(paragraph + &self.last_errors());
        }
        paragraphs
    }

    fn has_located_ending(&self) -> bool {
        matches!(self.of_ending, Some(Evidence::Reproduced(_)))
    }

    /// Takes the place of the finding about `simplest`, whose sentence is `title`.
    pub(super) fn wrong(&self, title: &str, simplest: &Answer) -> String {
        match &self.of_wrong_answer {
            Some(Evidence::Reproduced(found)) => {
                let wrong = found.wrong.as_ref().unwrap_or(simplest);
                let title = if wrong.name == simplest.name {
                    title
                } else {
                    &format!("First wrong case: {}", wrong.name)
                };
                format!("{} {}{wrong}", introduce(found, title, &wrong.name), quote(&found.input))
            }
            Some(Evidence::Unsteady) => format!("{title}\n{UNSTEADY}{simplest}"),
            Some(Evidence::Nothing) => format!("{title}\n{NOTHING_SHORTER}{simplest}"),
            None => format!("{title}\n{simplest}"),
        }
    }

    /// Follows the finding about a gap.
    pub(super) fn gap(&self) -> Option<String> {
        let found = self.of_gap.as_ref()?.reproduction()?;
        Some(format!("It leaves a case unanswered with {}", quote(&found.input)))
    }

    /// Follows all the findings, where none of them has an input.
    pub(super) fn closing(&self) -> Option<String> {
        let found = self.of_output.as_ref()?.reproduction()?;
        Some(format!("Its output is already rejected with {}", quote(&found.input)))
    }

    fn name_ending(&self) -> String {
        match &self.ending {
            Ending::Finished => "The program ended normally, with no output.".to_owned(),
            Ending::Crashed(status) => format!("The program crashed ({status})."),
            Ending::MayHaveCrashed(status) => {
                format!("The program failed ({status}). That may be a crash: abort() gives it.")
            }
            Ending::Failed(status) => {
                format!(
                    "The program failed ({status}). A judge takes any status but 0 for a crash."
                )
            }
            Ending::TimedOut => format!(
                "The program was still running at the timeout of {} s, and was stopped.",
                self.timeout.as_secs_f64()
            ),
            Ending::Flooded => Finding::Endless { may_run_on: false }.to_string(),
        }
    }

    fn show_ending(&self, evidence: &Evidence) -> String {
        let hangs = self.ending == Ending::TimedOut;
        let may_be_slow = if hangs { "If it is only slow, raise --timeout.\n" } else { "" };
        let Reproduction { input, is_right_alone, .. } = match evidence {
            Evidence::Reproduced(found) => &**found,
            Evidence::Unsteady => return UNSTEADY.to_owned(),
            Evidence::Nothing => return format!("{NOTHING_SHORTER}{may_be_slow}"),
        };
        match &input.list[..] {
            [] if input.begins_with_count() => {
                format!("It does the same with a count of 0.\n{may_be_slow}")
            }
            [] => format!("It does the same with no input at all.\n{may_be_slow}"),
            [.., last] if *is_right_alone && !hangs => {
                format!(
                    "It does not with {} alone, but it does with {}",
                    input.name(last),
                    quote(input)
                )
            }
            _ => format!("It does the same with {}{may_be_slow}", quote(input)),
        }
    }

    fn last_errors(&self) -> String {
        let lines: Vec<_> = self.errors.lines().filter(|line| !line.trim().is_empty()).collect();
        if lines.is_empty() {
            return String::new();
        }
        let last = lines[lines.len().saturating_sub(ERROR_LINES)..].iter();
        let quoted = last.map(|line| format!("  | {}\n", printable(&line.replace('\t', "    "))));
        format!("The end of its standard error:\n{}", quoted.collect::<Vec<_>>().concat())
    }
}

/// The words before an input whose last case, called `name`, gets a wrong answer.
fn introduce(found: &Reproduction, title: &str, name: &str) -> String {
    match found.input.len() {
        1 => format!("{title}\nIt is wrong when run alone, with"),
        cases if found.is_right_alone => format!(
            "{name} is right alone, but wrong after {}: state leaks between cases.\n\
             Look for whatever outlives a case: the queue, the marks, the distances or unread input.\n\
             The last answer is wrong with",
            if cases == 2 { "another case" } else { "other cases" }
        ),
        _ => "The last answer is wrong with".to_owned(),
    }
}

/// The end of a sentence that gives an input.
fn quote(input: &Cases) -> String {
    let text = input.to_string();
    if input.len() > LONGEST_INPUT {
        let cases = grouped(input.len() as u64);
        return format!("the first {cases} cases. --json gives them as its input.\n");
    } else if text.lines().count() > MOST_QUOTED_LINES {
        return "an input too long to show here, which --json gives.\n".to_owned();
    }
    let lines = text.lines().map(|line| format!("    {line}\n"));
    format!("this input:\n{}", lines.collect::<Vec<_>>().concat())
}

/// The line, the true answer and a path on a text board.
impl Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "  your line:    {}", printable(&self.quote.text))?;
        let Some(moves) = self.moves else {
            return writeln!(out, "  true answer:  there is no way");
        };
        let names = diagram::names(&self.path, self.board().size(), self.coordinates);
        writeln!(out, "  true answer:  {moves}\n  path:         {names}")?;
        let picture = diagram::draw(self.board(), &self.path, self.coordinates);
        picture.map_or(Ok(()), |picture| write!(out, "\n{picture}"))
    }
}
