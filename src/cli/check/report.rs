//! A verdict laid out for a terminal. Only here does a finding get advice about the command's flags.

use std::fmt::{self, Display};

use crate::contest::{Cases, Quote, counted, grouped, printable};
use crate::grading::{Diagnosis, Finding, Standing, Verdict};

/// What to do about bytes that could not be decoded.
pub const GARBLED: &str = "some bytes could not be decoded; name the encoding with --encoding";

/// All that `check` has to say.
pub struct Report {
    /// Of the output.
    pub verdict: Verdict,
    /// Of the program, if it was run.
    pub diagnosis: Option<Diagnosis>,
}

/// What to add to a message about this line.
pub fn encoding_hint(quote: &Quote) -> String {
    if quote.is_garbled { format!(" ({GARBLED})") } else { String::new() }
}

impl Report {
    /// Whether nothing is known to be wrong.
    pub fn passes(&self) -> bool {
        self.verdict.passes() && self.has_finished()
    }

    /// The short input that fails. From output alone, it is the simplest wrong one of `cases`.
    pub fn input(&self, cases: &Cases) -> Option<String> {
        let Some(diagnosis) = &self.diagnosis else {
            let simplest = &self.verdict.simplest.as_ref()?.question;
            return Some(cases.with(std::slice::from_ref(simplest)).to_string());
        };
        diagnosis.input().map(Cases::to_string)
    }

    /// Whether the program, if it was run, ended well.
    pub fn has_finished(&self) -> bool {
        self.diagnosis.as_ref().is_none_or(Diagnosis::has_finished)
    }

    fn write_summary(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = &self.verdict;
        let all = counted(verdict.cases, if verdict.has_cases { "case" } else { "pair" });
        let unanswered = format!("{} of the {all} went unanswered.", grouped(verdict.missing));
        // An exit status of 0 must not be taken for a full pass, so what is missing comes first.
        let mut sentences = Vec::from_iter((verdict.missing > 0).then(|| unanswered.clone()));
        sentences.extend(match verdict.cases - verdict.missing {
            answered if answered == 0 || verdict.missing == 0 => None,
            1 => Some("Only 1 was answered.".to_owned()),
            answered => Some(format!("Only {} were answered.", grouped(answered))),
        });
        if verdict.passes() && !self.has_finished() {
            sentences.push("A judge would reject this program.".to_owned());
        } else if verdict.standing != Standing::Partial {
            sentences.push(verdict.headline().to_string());
        }
        writeln!(out, "{}", sentences.join(" "))?;
        let [right, wrong, malformed, missing] =
            [verdict.right, verdict.wrong, verdict.malformed, verdict.missing].map(grouped);
        write!(out, "{right} right, {wrong} wrong, {malformed} malformed, {missing} missing")?;
        if verdict.misplaced > 0 {
            write!(out, ", {} out of place", grouped(verdict.misplaced))?;
        }
        if verdict.missing == 0 && !verdict.has_cases {
            write!(out, "\n{unanswered}")?;
        }
        writeln!(out)
    }

    fn paragraph(&self, finding: &Finding) -> Option<String> {
        Some(match (finding, &self.diagnosis) {
            (Finding::Wrong { answer, is_first, .. }, Some(diagnosis)) => {
                let (answer, is_first) = (answer.clone(), *is_first);
                let title = Finding::Wrong { answer, is_first, may_be_right_alone: false };
                diagnosis.wrong(&title.to_string(), self.verdict.simplest.as_ref()?)
            }
            (Finding::Wrong { answer, may_be_right_alone, .. }, None) => {
                let advice = if *may_be_right_alone { " check --run finds out." } else { "" };
                format!("{finding}{advice}\n{answer}")
            }
            // The ending has said so. A crash also loses output, so what is missing would mislead.
            (Finding::Endless { .. } | Finding::NoOutput { .. } | Finding::Gap { .. }, Some(_))
                if !self.has_finished() =>
            {
                return None;
            }
            (Finding::Sample { .. }, _) if !self.has_finished() => return None,
            (Finding::Gap { .. }, Some(diagnosis)) => {
                format!("{finding}\n{}", diagnosis.gap().unwrap_or_default())
            }
            (Finding::Slip { count }, diagnosis) => {
                let hint = if diagnosis.is_none() { &encoding_hint(&count.first) } else { "" };
                format!("{finding}\n  {}{hint}\n", printable(&count.first.to_string()))
            }
            (Finding::UnknownInput, _) => format!(
                "{finding}\nFor a judge's verdict, give your input with --cases FILE, or use \
                 --run PROGRAM.\n"
            ),
            _ => format!("{finding}\n"),
        })
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_summary(out)?;
        let findings = self.verdict.findings();
        let opening = self.diagnosis.iter().flat_map(|diagnosis| diagnosis.opening(&self.verdict));
        let mut paragraphs = opening
            .chain(findings.iter().filter_map(|finding| self.paragraph(finding)))
            .chain(self.diagnosis.as_ref().and_then(Diagnosis::closing));
        paragraphs.try_for_each(|paragraph| write!(out, "\n{paragraph}"))
    }
}
