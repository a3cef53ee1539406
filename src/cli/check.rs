//! `knight-moves check [FILE]`: the verdict, in English.

use std::path::Path;

use knight_moves::Board;
use knight_moves::judge::{Answer, Grader, PAIRS, Pattern, Slip, SlipCount, Verdict};

use super::console::{Console, grouped, printable};
use super::input::Input;
use super::{Failure, diagram};

pub fn run(file: Option<&Path>, console: &mut Console) -> Result<(), Failure> {
    let mut input = Input::open(file, "paste your program's output", console)?;
    let mut grader = Grader::default();
    while let Some(bytes) = input.next(console)? {
        grader.push(bytes);
        console.progress(|| format!("{} lines graded", grouped(grader.graded())))?;
    }
    let verdict = grader.finish();
    if !verdict.passes() {
        console.fail();
    }
    let mut paragraphs = vec![summary(&verdict)];
    paragraphs.extend(verdict.pattern.map(|pattern| format!("Pattern: {}\n", explain(pattern))));
    paragraphs.extend(verdict.simplest.iter().map(|wrong| show(wrong, verdict.before.as_ref())));
    paragraphs.extend(verdict.slips.iter().map(name_slip));
    paragraphs.extend(notes(&verdict).map(|note| format!("Note: {}\n", printable(&note))));
    console.print(&paragraphs.join("\n"));
    Ok(())
}

fn summary(verdict: &Verdict) -> String {
    let [right, wrong, malformed, missing, pairs] =
        [verdict.right, verdict.wrong, verdict.malformed, verdict.missing, PAIRS as u64]
            .map(grouped);
    let headline = match verdict.lines() {
        0 => "There is no line to check. Did the program print anything?",
        _ if verdict.passes() => "Every line is right.",
        _ => "A judge would reject this output.",
    };
    format!(
        "{headline}\n{right} right, {wrong} wrong, {malformed} malformed, {missing} missing\n\
         {missing} of the {pairs} pairs went unanswered.\n"
    )
}

fn show(wrong: &Answer, before: Option<&Answer>) -> String {
    let Answer { quote, start, target, moves, path, .. } = wrong;
    let before = before.map(|Answer { quote, start, target, .. }| {
        format!("  case before:  {start} {target} (line {}); run the two together\n", quote.line)
    });
    format!(
        "Simplest wrong case: {start} {target} (line {})\n{}  your line:    {}\n  \
         true answer:  {moves}\n  path:         {}\n\n{}",
        quote.line,
        before.unwrap_or_default(),
        printable(&quote.text),
        diagram::names(path),
        diagram::draw(&Board::default(), path).unwrap_or_default(),
    )
}

fn explain(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::OneTooFew => "always one too few. Is the last move, onto the target, counted?",
        Pattern::OneTooMany => "always one too many. Count moves, not squares: the start is 0.",
        Pattern::NotCleared => {
            "the first case is right and later ones are wrong.\n\
             Most likely the marks or the queue are not cleared between cases."
        }
        Pattern::SameSquare => "only the cases from a square to itself are wrong. They take 0.",
        Pattern::TooLong => {
            "every wrong answer is too large.\n\
             Are all eight moves there, and is the oldest square taken from the queue first?"
        }
        Pattern::TooShort => {
            "every wrong answer is too small.\n\
             Can a move leave the board, or a square be queued with the wrong depth?"
        }
    }
}

fn name_slip(SlipCount { slip, lines, first }: &SlipCount) -> String {
    let fault = match slip {
        Slip::Singular => "\"move\" must be \"moves\", even in \"1 knight moves.\"",
        Slip::NoFullStop => "the full stop at the end is missing",
        Slip::Capitals => "only the T of \"To\" is a capital",
        Slip::Spacing => "the spacing differs; put one space between words, and none elsewhere",
        Slip::Lookalike => "a character is not plain ASCII, such as a full-width full stop",
        Slip::ExtraText => "there is extra text before or after the sentence",
        Slip::Wording => "the wording must be \"To get from e2 to e4 takes 2 knight moves.\"",
        Slip::RunTogether => "several answers share a line; end each with a newline",
        Slip::NumberOnly => "a number alone; write \"To get from e2 to e4 takes 2 knight moves.\"",
        Slip::BadSquare => "a square is not one of a1 to h8; print the squares as they were read",
        Slip::Input => "this is input; check takes what your program prints for it",
        Slip::TooLong => "the line is past the limit of 64 KiB",
        Slip::NotAnAnswer => "this is not an answer; a judge rejects prompts and debugging output",
    };
    let noun = if *lines == 1 { "line" } else { "lines" };
    format!("On {} {noun}: {fault}\n  {}\n", grouped(*lines), printable(&first.to_string()))
}

fn notes(verdict: &Verdict) -> impl Iterator<Item = String> {
    let title = verdict.title.as_ref().map(|title| format!("{title}: skipped as a title."));
    let space = verdict.stray_space.map(|line| {
        format!("blank lines and blanks around a line (first: line {line}) pass here; a judge may object.")
    });
    let repeated = verdict.repeated.as_ref().map(|quote| {
        format!(
            "line {} answers a pair again. Does the loop run on after the input ends?",
            quote.line
        )
    });
    let reordered = verdict.is_reordered.then(|| {
        "the pairs are not in the order of the cases. Are start and target swapped?".to_owned()
    });
    [title, space, repeated, reordered].into_iter().flatten()
}
