//! A log's report in English.

use std::fmt::{self, Display};

use super::{BadStep, Depths, Flaw, LogReport, LogVerdict, MOST_BYTES, MOST_SQUARES, Repeat};
use crate::board::{Side, Square};
use crate::contest::counted;
use crate::options::Coordinates;

const PRINT_STATEMENT: &str = "Print each square alone on its line as it is taken from the queue, \
    as print(x, y) or printf(\"%d %d\\n\", x, y) does; a name such as b3 will do too.";
/// A longer list of squares is cut short.
const MOST_NAMED: usize = 8;

/// As the command prints it.
impl Display for LogReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&[self.findings("--coordinates"), self.notes()].concat().join("\n"))
    }
}

impl LogReport {
    /// The verdict, and then what explains it. The reader knows `coordinates` as `option`.
    pub fn findings(&self, option: &str) -> Vec<String> {
        let mut lines = self.verdict_lines(option);
        if let Some(other) = &self.other_system {
            let system = format!("{option} {}", other.coordinates);
            let steps = counted(other.steps.into(), "step");
            lines.push(if other.is_legal {
                format!("The log would be legal under {system}.")
            } else {
                format!("Under {system}, it would be right for {steps}.")
            });
        }
        lines
    }

    /// Remarks that do not count against the log.
    pub fn notes(&self) -> Vec<String> {
        let is_legal = !matches!(self.verdict, LogVerdict::Wrong(_));
        let order = self.overtaking.filter(|_| is_legal).map(|overtaking| {
            let (square, waiting) = (self.name(overtaking.square), self.name(overtaking.waiting));
            format!(
                "It goes layer by layer, but not in a queue's order: {square} comes before \
                 {waiting}, which was discovered earlier. That changes no answer."
            )
        });
        let depths = match self.depths {
            Depths::FromOne => Some("Its depths count from 1, so each is one more than the moves."),
            Depths::NotChecked => Some(
                "The numbers beside its squares were not checked, since they are not plainly \
                 depths. To have a depth checked, print it as depth=2.",
            ),
            Depths::None | Depths::FromZero => None,
        };
        let skipped = (self.skipped > 0)
            .then(|| format!("Passed over {} with no step.", counted(self.skipped.into(), "line")));
        [order, depths.map(str::to_owned), skipped].into_iter().flatten().collect()
    }

    fn verdict_lines(&self, option: &str) -> Vec<String> {
        let steps = counted(self.steps.len() as u64, "step");
        let checked = if self.depths.are_checked() { ", with depths" } else { "" };
        let (search, goal) = if self.is_bidirectional {
            ("bidirectional BFS", "the two sides meet")
        } else {
            ("BFS", "the target is discovered")
        };
        match &self.verdict {
            LogVerdict::Right { moves } => {
                let answer = moves.map_or_else(
                    || "The queue runs out, so the target cannot be reached.".to_owned(),
                    |moves| {
                        format!("The target is {} from the start.", counted(moves.into(), "move"))
                    },
                );
                vec![format!("The log is a right {search}: {steps}{checked}."), answer]
            }
            LogVerdict::EndsEarly { expected } => vec![
                format!("The log is right so far ({steps}{checked}), but it ends before {goal}."),
                format!("Next could come {}.", self.any_of(expected)),
            ],
            LogVerdict::Wrong(bad) => self.bad_lines(bad, option),
            LogVerdict::NoSquares => {
                vec!["The log has no squares.".to_owned(), PRINT_STATEMENT.to_owned()]
            }
            LogVerdict::TooLong => vec![format!(
                "The log is past the limit of {MOST_SQUARES} squares or {} MiB.",
                MOST_BYTES >> 20
            )],
        }
    }

    fn bad_lines(&self, bad: &BadStep, option: &str) -> Vec<String> {
        let step = self.steps.len() + 1;
        let place =
            if step == bad.line as usize { String::new() } else { format!(", step {step}") };
        let mut lines = vec![format!("Line {}{place}: {}.", bad.line, self.flaw(bad, option))];
        match (&bad.flaw, &bad.expected[..]) {
            (Flaw::Unreadable, _) => lines.push(PRINT_STATEMENT.to_owned()),
            (Flaw::WrongDepth { is_named: false, .. }, _) => lines.push(
                "If that number is not meant as a depth, print its name before it, as in size=5."
                    .to_owned(),
            ),
            (Flaw::NeedsCoordinates | Flaw::WrongFirst | Flaw::WrongDepth { .. }, _) => {}
            (_, []) => lines.push("The queue is empty, so the log should have ended.".to_owned()),
            (_, expected) => {
                lines.push(format!("Next should have come {}.", self.any_of(expected)));
            }
        }
        if let Flaw::Twice { cause: Repeat::TwoParents { is_only_waste: true, .. }, .. } = bad.flaw
        {
            lines.push(
                "Without its repeats the log has no bad step: this alone wastes work, but keeps \
                 the answers right."
                    .to_owned(),
            );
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

    fn flaw(&self, bad: &BadStep, option: &str) -> String {
        let (name, side) = (&bad.name, bad.side);
        let by =
            if self.is_bidirectional { format!(" by the {side}'s side") } else { String::new() };
        match bad.flaw {
            Flaw::Unreadable => format!("cannot read \"{}\" as one square", bad.text),
            Flaw::NeedsCoordinates => {
                let systems: Vec<_> =
                    Coordinates::ALL[1..].iter().map(ToString::to_string).collect();
                format!("to read the pair {name}, set {option} to {}", joined(&systems, "or"))
            }
            Flaw::WrongFirst => {
                let whole = if self.is_bidirectional { &format!("{side}'s side") } else { "log" };
                let first = self.any_of(&bad.expected);
                format!("the {whole} begins with {name}, but must begin with the {side}, {first}")
            }
            Flaw::OffBoard { .. } => format!("{name} is off the {} board", self.size.in_full()),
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
            Flaw::WrongDepth { given, right, parent, .. } => {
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
            Repeat::TwoParents { parents: [one, other], .. } => format!(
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
        let mut names: Vec<_> = squares.iter().take(MOST_NAMED).map(|&it| self.name(it)).collect();
        if squares.len() > MOST_NAMED {
            names.push("another square of that layer".to_owned());
        }
        joined(&names, "or")
    }
}

fn joined(words: &[String], conjunction: &str) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => words.concat(),
    }
}
