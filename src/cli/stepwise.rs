//! `--algorithm`: answers from the searches that the page animates.

use std::io;

use crate::contest::{self, grouped};
use crate::{Algorithm, Coordinates, Outcome, Problem, Search, Status, Strategy, solve};

use super::arguments::SearchArguments;
use super::console::Console;
use super::failure::Failure;

const EVENTS_BETWEEN_UPDATES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Stepwise {
    pub strategy: Strategy,
    /// How squares are written.
    pub coordinates: Coordinates,
}

/// Refuses a flag that `algorithm`, or with none the fast solver, has no use for.
fn check_flags(arguments: &SearchArguments, algorithm: Option<Algorithm>) -> Result<(), Failure> {
    let is = |test: fn(Algorithm) -> bool| algorithm.is_some_and(test);
    let flags = [
        ("bound", &arguments.bound, is(Algorithm::uses_bound), Algorithm::Dfs),
        ("stop", &arguments.stop, is(Algorithm::uses_stop), Algorithm::Bfs),
        ("weight", &arguments.weight, is(Algorithm::uses_weight), Algorithm::Astar),
    ];
    let idle = flags.into_iter().find(|(_, value, is_used, _)| value.is_some() && !is_used);
    idle.map_or(Ok(()), |(flag, .., needs)| {
        Err(Failure::Usage(format!("--{flag} has no effect without --algorithm {needs}")))
    })
}

impl Stepwise {
    /// The search that the arguments ask for, or `None` for the fast solver.
    pub fn chosen(
        arguments: &SearchArguments,
        coordinates: Coordinates,
        console: &mut Console,
    ) -> Result<Option<Self>, Failure> {
        let strategy = arguments.options().strategy()?;
        let chosen = arguments.algorithm.as_ref().map(|_| Self { strategy, coordinates });
        check_flags(arguments, chosen.map(|_| strategy.algorithm))?;
        if strategy.algorithm.is_mistake() {
            console.note(&format_args!(
                "{} is a deliberate mistake; where it is wrong, the true answer is noted here",
                strategy.algorithm
            ));
        }
        Ok(chosen)
    }

    pub fn search(self, problem: &Problem, console: &mut Console) -> io::Result<Outcome> {
        let mut search = Search::new(problem, self.strategy);
        while search.nth(EVENTS_BETWEEN_UPDATES).is_some() {
            console.progress(|| {
                let discovered = grouped(search.counts().discovered.into());
                let [start, target] = ends(problem, self.coordinates);
                format!("{start} to {target}: {discovered} squares discovered")
            })?;
        }
        Ok(search.finish())
    }

    /// Prints one line for `outcome`. A search that stopped short does not say there is no way.
    pub fn print(self, problem: &Problem, outcome: &Outcome, plain: bool, console: &mut Console) {
        let ([start, target], bound) = (ends(problem, self.coordinates), self.strategy.bound);
        match (outcome.status, plain) {
            (Status::BeyondBound, true) => console.print("beyond-bound\n"),
            (Status::GaveUp, true) => console.print("gave-up\n"),
            (Status::BeyondBound, false) => console.print(&format!(
                "The search from {start} to {target} stopped at its bound of {bound}.\n"
            )),
            (Status::GaveUp, false) => console.print(&format!(
                "The search from {start} to {target} gave up after too many squares.\n"
            )),
            (Status::Found | Status::Unreachable, true) => {
                contest::write_number(&mut console.pending, number(problem, outcome));
                console.print("\n");
            }
            (Status::Found | Status::Unreachable, false) => {
                print_sentence(problem, outcome, self.coordinates, console);
            }
        }
        self.correct(problem, outcome, console);
    }

    pub fn is_exact(self, problem: &Problem) -> bool {
        self.strategy.is_exact(problem.board())
    }

    /// Notes the true answer, if the search is one that can miss it, and has.
    pub fn correct(self, problem: &Problem, outcome: &Outcome, console: &mut Console) {
        if self.is_exact(problem) {
            return;
        }
        let truth = solve(problem);
        let [claimed, least] = [outcome, &truth].map(|outcome| number(problem, outcome));
        if (outcome.status, claimed) == (truth.status, least) {
            return;
        }
        let is_mistake = self.strategy.algorithm.is_mistake();
        let who = if is_mistake { "the mistake" } else { &self.strategy.to_string() };
        let claim = match claimed {
            Some(cost) if problem.board().has_costs() => &format!("finds a cost of {cost}"),
            Some(moves) => &format!("says {moves}"),
            None => "gives no number",
        };
        let truth = least.map_or("that there is no way".to_owned(), |it| it.to_string());
        let [start, target] = ends(problem, self.coordinates);
        console
            .note(&format_args!("{start} to {target}: {who} {claim}; the true answer is {truth}"));
    }
}

/// The moves or, where there are costs, the cost.
fn number(problem: &Problem, outcome: &Outcome) -> Option<u32> {
    if problem.board().has_costs() { outcome.cost(problem.board()) } else { outcome.moves }
}

/// Prints the judge's sentence, with the path's cost where there are costs.
pub fn print_sentence(
    problem: &Problem,
    outcome: &Outcome,
    coordinates: Coordinates,
    console: &mut Console,
) {
    let [start, target] = ends(problem, coordinates);
    let cost = outcome.cost(problem.board()).filter(|_| problem.board().has_costs());
    contest::write_sentence_about(&mut console.pending, &start, &target, outcome.moves, cost);
}

/// The start and the target, as they are written.
fn ends(problem: &Problem, coordinates: Coordinates) -> [String; 2] {
    let size = problem.board().size();
    [problem.start(), problem.target()].map(|square| coordinates.write_square(square, size))
}
