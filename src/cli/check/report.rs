//! The verdict in English: what it comes to, and then each finding as a paragraph.

use knight_moves::judge::{Standing, Verdict};

use super::diagnosis::Diagnosis;
use super::findings;
use crate::cli::console::{grouped, printable};

const NO_OUTPUT: &str = "A freopen left in from testing would send the input or the output \
                         to a file.\n";
const NO_COUNT: &str = "The input is the cases alone, with no count before them.\n";
const MAY_RUN_ON: &str = "If the last case is answered over and over, the loop misses the end \
                          of the input:\nscanf returns -1 there, which counts as true.\n";
const MAY_BE_RIGHT_ALONE: &str = "It may be right when run alone, if an earlier case affects it. \
                                  check --run finds out.\n";

pub fn write(verdict: &Verdict, diagnosis: Option<Diagnosis>) -> String {
    let was_run = diagnosis.is_some();
    let Diagnosis { ending, unanswered, wrong } = diagnosis.unwrap_or_default();
    let is_empty = verdict.standing == Standing::Empty;
    let ended_well = ending.is_none();
    let mut paragraphs = vec![summary(verdict, ended_well)];
    paragraphs.extend(ending);
    if verdict.is_endless && !was_run {
        let may_run_on = !verdict.has_cases && verdict.reading.is_none();
        paragraphs.push([findings::ENDLESS, if may_run_on { MAY_RUN_ON } else { "" }].concat());
    }
    paragraphs.extend((is_empty && !was_run).then(|| NO_OUTPUT.to_owned()));
    paragraphs.extend(verdict.reading.map(findings::reading));
    // A crash loses the output that is still in a buffer, so the first gap would mislead.
    if ended_well {
        paragraphs.extend(verdict.gap.map(|first| {
            let (number, [start, target]) = (grouped(first.place as u64 + 1), first.pair);
            let shown = unanswered.unwrap_or_default();
            format!("The first case with no answer is number {number}, {start} {target}.\n{shown}")
        }));
    }
    if verdict.has_cases && verdict.reading.is_none() {
        paragraphs.extend(verdict.misplacements.iter().map(findings::misplaced));
    }
    paragraphs.extend(verdict.fit.as_ref().map(findings::fit));
    paragraphs.extend(verdict.pattern.map(findings::pattern));
    paragraphs.extend(wrong.or_else(|| {
        let simplest = verdict.simplest.as_ref()?;
        let is_unsure = simplest.place > 0 && verdict.fit.is_none() && !was_run;
        let caveat = if is_unsure { MAY_BE_RIGHT_ALONE } else { "" };
        let title = findings::simplest_title(simplest);
        Some(format!("{title}\n{caveat}{}", findings::beside_truth(simplest)))
    }));
    paragraphs.extend(verdict.slips.iter().map(findings::slip));
    paragraphs.extend(notes(verdict).into_iter().map(|note| format!("Note: {note}\n")));
    paragraphs.join("\n")
}

/// What the program is told when it ends normally with no output.
pub fn no_output() -> String {
    format!("The program ended normally, with no output.\n{NO_OUTPUT}{NO_COUNT}")
}

fn summary(verdict: &Verdict, ended_well: bool) -> String {
    let [right, wrong, malformed, missing, cases] =
        [verdict.right, verdict.wrong, verdict.malformed, verdict.missing, verdict.cases]
            .map(grouped);
    let noun = match (verdict.has_cases, verdict.cases) {
        (true, 1) => "case",
        (true, _) => "cases",
        (false, _) => "pairs",
    };
    let unanswered = format!("{missing} of the {cases} {noun} went unanswered.");
    let answered = match verdict.cases - verdict.missing {
        0 => String::new(),
        1 => " Only 1 was answered.".to_owned(),
        count => format!(" Only {} were answered.", grouped(count)),
    };
    let headline = match verdict.standing {
        Standing::Empty => "There is no line to check.",
        Standing::Rejected => "A judge would reject this output.",
        _ if !ended_well => "A judge would reject this program.",
        Standing::Accepted => "Every line is right.",
        Standing::Partial => "",
        Standing::Unordered => {
            "Unconfirmed: the pairs do not come once each, in the order of the cases."
        }
    };
    let mut tally =
        format!("{right} right, {wrong} wrong, {malformed} malformed, {missing} missing");
    if verdict.misplaced > 0 {
        tally = format!("{tally}, {} out of place", grouped(verdict.misplaced));
    }
    if verdict.missing == 0 {
        let all_there = if verdict.has_cases { String::new() } else { unanswered + "\n" };
        return format!("{headline}\n{tally}\n{all_there}");
    }
    format!("{}\n{tally}\n", format!("{unanswered}{answered} {headline}").trim_end())
}

fn notes(verdict: &Verdict) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(title) = &verdict.title {
        notes.push(printable(&format!("{title}: skipped as a title.")));
    }
    if let Some(line) = verdict.stray_space {
        notes.push(format!(
            "blank lines and blanks around a line (first: line {line}) pass here; a judge may object."
        ));
    }
    if !verdict.has_cases && verdict.reading.is_none() {
        notes.extend(verdict.misplacements.iter().map(findings::out_of_order));
        if matches!(verdict.standing, Standing::Partial | Standing::Unordered) {
            notes.push(
                "output alone cannot show what the program was asked.\nFor a judge's verdict, \
                 give your input with --cases FILE, or use --run PROGRAM."
                    .to_owned(),
            );
        }
    }
    notes
}
