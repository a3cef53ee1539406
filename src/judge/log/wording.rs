//! A log's report in English, for the command.

use std::fmt::{self, Display};

use super::{BadStep, Flaw, LogReport, LogVerdict, MOST_BYTES, MOST_SQUARES, Repeat};
use crate::board::{Side, Square};
use crate::options::Coordinates;

impl Display for LogReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.verdict_lines();
        if let Some(other) = &self.other_system {
            let flag = format!("--coordinates {}", other.coordinates);
            lines.push(if other.is_legal {
                format!("The log would be legal under {flag}.")
            } else {
                format!("Under {flag}, it would be right for {}.", counted(other.steps, "step"))
            });
        }
        if self.counts_from_one {
            lines.push("Its depths count from 1, so each is one more than the moves.".to_owned());
        }
        if self.skipped > 0 {
            lines.push(format!("Passed over {} with no step.", counted(self.skipped, "line")));
        }
        out.write_str(&lines.join("\n"))
    }
}

impl LogReport {
    fn verdict_lines(&self) -> Vec<String> {
        let steps = counted(self.steps.len() as u32, "step");
        let checked = if self.has_depths { ", with depths" } else { "" };
        let (search, goal) = if self.is_bidirectional {
            ("bidirectional BFS", "the two sides meet")
        } else {
            ("BFS", "the target is discovered")
        };
        match &self.verdict {
            LogVerdict::Right { moves } => {
                let answer = moves.map_or_else(
                    || "The queue runs out, so the target cannot be reached.".to_owned(),
                    |moves| format!("The target is {} from the start.", counted(moves, "move")),
                );
                vec![format!("The log is a right {search}: {steps}{checked}."), answer]
            }
            LogVerdict::EndsEarly { expected } => vec![
                format!("The log is right so far ({steps}{checked}), but it ends before {goal}."),
                format!("Next could come {}.", self.any_of(expected)),
            ],
            LogVerdict::Wrong(bad) => self.bad_lines(bad),
            LogVerdict::NoSquares => vec![
                "The log has no squares. Print each square as it is taken from the queue, \
                 one a line, such as b3 or (1,2)."
                    .to_owned(),
            ],
            LogVerdict::TooLong => vec![format!(
                "The log is past the limit of {MOST_SQUARES} squares or {} MiB.",
                MOST_BYTES >> 20
            )],
        }
    }

    fn bad_lines(&self, bad: &BadStep) -> Vec<String> {
        let step = self.steps.len() + 1;
        let place =
            if step == bad.line as usize { String::new() } else { format!(", step {step}") };
        let mut lines = vec![format!("Line {}{place}: {}.", bad.line, self.flaw(bad))];
        match (&bad.flaw, &bad.expected[..]) {
            (
                Flaw::Unreadable
                | Flaw::NeedsCoordinates
                | Flaw::WrongFirst
                | Flaw::WrongDepth { .. },
                _,
            ) => {}
            (_, []) => lines.push("The queue is empty, so the log should have ended.".to_owned()),
            (_, expected) => {
                lines.push(format!("Next should have come {}.", self.any_of(expected)));
            }
        }
        if let Flaw::TooEarly { fits_stack, untried, .. } = &bad.flaw
            && !untried.is_empty()
        {
            let moves: Vec<_> = untried.iter().map(|[a, b]| format!("({a},{b})")).collect();
            lines.push(format!(
                "The whole order {}fits a BFS in which the {} {} never tried.",
                if *fits_stack { "also " } else { "" },
                if moves.len() == 1 { "move" } else { "moves" },
                joined(&moves, "and") + if moves.len() == 1 { " is" } else { " are" },
            ));
        }
        lines
    }

    fn flaw(&self, bad: &BadStep) -> String {
        let (name, side) = (&bad.name, bad.side);
        let by =
            if self.is_bidirectional { format!(" by the {side}'s side") } else { String::new() };
        match bad.flaw {
            Flaw::Unreadable => format!(
                "cannot read \"{}\"; print one square a line, with at most its side and its \
                 depth, or only squares on one line",
                bad.text
            ),
            Flaw::NeedsCoordinates => {
                let systems: Vec<_> =
                    Coordinates::ALL[1..].iter().map(ToString::to_string).collect();
                format!("to read the pair {name}, set --coordinates to {}", joined(&systems, "or"))
            }
            Flaw::WrongFirst => {
                let whole = if self.is_bidirectional { &format!("{side}'s side") } else { "log" };
                let first = self.any_of(&bad.expected);
                format!("the {whole} begins with {name}, but must begin with the {side}, {first}")
            }
            Flaw::OffBoard => format!("{name} is off the {} board", self.size.in_full()),
            Flaw::Blocked => format!("{name} is blocked"),
            Flaw::NotAMove { leg } => {
                let leg = leg.map(|squares| squares.map(|square| self.name(square)));
                let why = leg.map(|[from, leg]| format!(": from {from}, the leg {leg} is blocked"));
                format!("{name} is not a move from any square taken{by}{}", why.unwrap_or_default())
            }
            Flaw::Twice { first_line, ref cause } => {
                let first = if first_line == bad.line {
                    String::new()
                } else {
                    format!(" (first on line {first_line})")
                };
                format!("{name} is taken twice{by}{first}{}", self.repeat(cause, side))
            }
            Flaw::TooEarly { waiting, fits_stack, .. } => format!(
                "{name} is too early: {} is still waiting{}",
                self.name(waiting),
                if fits_stack { ", as with a stack in place of a queue" } else { "" }
            ),
            Flaw::WrongDepth { given, right, parent } => {
                let from =
                    parent.map(|parent| format!(": it is discovered from {}", self.name(parent)));
                format!("{name} is at depth {right}, not {given}{}", from.unwrap_or_default())
            }
            Flaw::MidLayer { layer } => format!(
                "the sides change in mid-layer: {name} is taken{by} before the {}'s side has \
                 finished layer {layer}",
                side.other()
            ),
        }
    }

    fn repeat(&self, cause: &Repeat, side: Side) -> String {
        match *cause {
            Repeat::Unknown => String::new(),
            Repeat::StartUnmarked { from } => {
                format!(": the {side} was never marked, so {} queued it again", self.name(from))
            }
            Repeat::TwoParents { parents: [one, other] } => format!(
                ": both {} and {} have a move to it, so it must be marked as it joins the queue",
                self.name(one),
                self.name(other)
            ),
            Repeat::TwoPrints => {
                "; the two lines are worded differently, so check that squares are printed in one \
                 place only"
                    .to_owned()
            }
        }
    }

    fn name(&self, square: Square) -> String {
        self.coordinates.write_square(square, self.size)
    }

    fn any_of(&self, squares: &[Square]) -> String {
        joined(&squares.iter().map(|&square| self.name(square)).collect::<Vec<_>>(), "or")
    }
}

fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn joined(words: &[String], conjunction: &str) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => words.concat(),
    }
}
