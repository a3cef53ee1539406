//! One paragraph for each thing that can be found in a program's output.

use knight_moves::judge::{
    Answer, Fit, Misplaced, Misplacement, Pair, Pattern, Reading, Slip, SlipCount,
};
use knight_moves::{Board, Coordinates};

use crate::cli::console::{counted, encoding_hint, grouped, printable};
use crate::cli::diagram;

pub const ENDLESS: &str = "The output passed the limit of 64 MiB, and the rest was not read.\n";

pub fn simplest_title(Answer { quote, start, target, .. }: &Answer) -> String {
    format!("Simplest wrong case: {start} {target} (line {})", quote.line)
}

pub fn beside_truth(Answer { quote, moves, path, .. }: &Answer) -> String {
    let board = Board::default();
    format!(
        "  your line:    {}\n  true answer:  {moves}\n  path:         {}\n\n{}",
        printable(&quote.text),
        diagram::names(path, board.size(), Coordinates::Chess),
        diagram::draw(&board, path, Coordinates::Chess).unwrap_or_default(),
    )
}

pub fn reading(reading: Reading) -> String {
    match reading {
        Reading::OnlyFirst => {
            "Only the first case is answered. The input must be read to its end.\n"
        }
        Reading::LastTwice => {
            "There is one line too many: the last case is answered twice.\n\
             Stop as soon as a read fails. while (!feof(stdin)) finds out one case too late.\n"
        }
        Reading::RunsOn => {
            "The answers go on after the last case, so the loop misses the end of the input.\n\
             scanf returns -1 there, which counts as true: compare it with the number of values.\n"
        }
    }
    .to_owned()
}

pub fn misplaced(misplaced: &Misplaced) -> String {
    let &Misplaced { kind, lines, line, pair: [start, target], due } = misplaced;
    let [from, to] = due.unwrap_or([start, target]);
    let beside_case = format!("answers {start} {target}, but its case is {from} {to}");
    let (fault, first) = match kind {
        Misplacement::Swapped => ("the squares are swapped; print the start first", beside_case),
        Misplacement::Misnamed => {
            ("the squares are not the case's; print them as they were read", beside_case)
        }
        Misplacement::Repeated => {
            ("an answer is repeated", format!("answers {start} {target} again"))
        }
        Misplacement::Extra => {
            ("there is an extra answer", format!("answers {start} {target}, which is not a case"))
        }
        Misplacement::Reordered => (
            "the answers are not in the order of the cases",
            format!("answers {start} {target} out of turn"),
        ),
    };
    format!("On {}: {fault}\n  line {line} {first}\n", counted(lines, "line"))
}

/// The same, where the input is not known and so nothing is proved.
pub fn out_of_order(&Misplaced { kind, line, pair: [start, target], .. }: &Misplaced) -> String {
    match kind {
        Misplacement::Swapped => "if the input was that of knight-moves cases, the start and \
                                  the target are swapped."
            .to_owned(),
        Misplacement::Repeated | Misplacement::Extra => {
            format!("line {line} answers {start} {target} again.")
        }
        Misplacement::Reordered | Misplacement::Misnamed => {
            format!("line {line} leaves the order of knight-moves cases.")
        }
    }
}

pub fn pattern(pattern: Pattern) -> String {
    let seen = match pattern {
        Pattern::Constant { moves } => &format!("every answer is {moves}."),
        Pattern::OneTooFew => "always one too few, between two different squares.",
        Pattern::OneTooMany => "always one too many, between two different squares.",
        Pattern::SameSquare => "only cases from a square to itself are wrong. They take 0.",
        Pattern::NoWay { lines } => &format!(
            "on {} the answer is negative, such as -1, or \"no way\".\n\
             A knight can reach every square of this board, so a search must find its target.",
            counted(lines, "line")
        ),
        Pattern::TooLong => "every wrong answer is too large.",
        Pattern::TooShort => "every wrong answer is too small.",
    };
    format!("Pattern: {seen}\n")
}

pub fn fit(fit: &Fit) -> String {
    let mut faults = Vec::new();
    match fit {
        Fit::FirstStart { start } => faults
            .push(format!("it measures from {start}, the first case's start, whatever the case.")),
        Fit::Rules { missing_moves, false_moves, lost_edges, is_board_larger } => {
            if !missing_moves.is_empty() {
                let are = if missing_moves.len() == 1 { "is" } else { "are" };
                let count = counted(missing_moves.len() as u64, "move");
                faults.push(format!("{count} {are} missing: {}.", examples(missing_moves)));
            }
            if !false_moves.is_empty() {
                faults.push(format!("it moves as no knight can: {}.", examples(false_moves)));
            }
            if !lost_edges.is_empty() {
                let name = |&edge: &char| {
                    format!("{} {edge}", if edge.is_ascii_digit() { "rank" } else { "file" })
                };
                let edges = lost_edges.iter().map(name).collect::<Vec<_>>().join(" and ");
                faults.push(format!("its board is too small: the bounds leave out {edges}."));
            }
            if *is_board_larger {
                faults.push("its board is too large: the bounds let it step off the edge.".into());
            }
        }
    }
    format!(
        "Cause: all {} answers are exactly those of a search in which\n  {}\n",
        grouped(knight_moves::judge::PAIRS as u64),
        faults.join("\n  ")
    )
}

fn examples(moves: &[Pair]) -> String {
    moves.iter().map(|[from, to]| format!("{from} to {to}")).collect::<Vec<_>>().join(", ")
}

pub fn slip(SlipCount { slip, lines, first }: &SlipCount) -> String {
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
        Slip::CutShort => "the output ends in the middle of an answer",
        Slip::Blank => "the line is blank; a judge wants none between answers",
        Slip::NotAnAnswer => "this is not an answer; a judge rejects prompts and debugging output",
    };
    let garbled = encoding_hint(first);
    format!(
        "On {}: {fault}\n  {}{garbled}\n",
        counted(*lines, "line"),
        printable(&first.to_string())
    )
}
