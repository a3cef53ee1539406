//! `--algorithm`: answers from the searches that the page animates.

use std::fmt::{self, Display};
use std::io;

use crate::contest::{self, grouped};
use crate::{
    Algorithm, Coordinates, OptionError, Outcome, Problem, Search, Status, Strategy, Weight, solve,
};

use super::arguments::SearchArguments;
use super::console::Console;

const EVENTS_BETWEEN_UPDATES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Stepwise {
    pub strategy: Strategy,
    pub weight: Weight,
    /// How squares are written.
    pub coordinates: Coordinates,
}

/// A flag that the chosen search does not use.
pub struct IdleFlag {
    pub flag: &'static str,
    needs: Algorithm,
}

impl Display for IdleFlag {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "--{} has no effect without --algorithm {}", self.flag, self.needs)
    }
}

pub fn idle_flags(
    arguments: &SearchArguments,
    chosen: Option<Stepwise>,
) -> impl Iterator<Item = IdleFlag> {
    let is = |test: fn(Algorithm) -> bool| chosen.is_some_and(|it| test(it.strategy.algorithm));
    [
        ("bound", &arguments.bound, is(Algorithm::uses_bound), Algorithm::Dfs),
        ("stop", &arguments.stop, is(Algorithm::uses_stop), Algorithm::Bfs),
        ("weight", &arguments.weight, is(Algorithm::uses_weight), Algorithm::Astar),
    ]
    .into_iter()
    .filter(|(_, value, is_used, _)| value.is_some() && !is_used)
    .map(|(flag, .., needs)| IdleFlag { flag, needs })
}

impl Stepwise {
    /// The search that the arguments ask for, or `None` for the fast solver.
    pub fn chosen(
        arguments: &SearchArguments,
        coordinates: Coordinates,
        console: &mut Console,
    ) -> Result<Option<Self>, OptionError> {
        let options = arguments.options();
        let (strategy, weight) = (options.strategy()?, options.weight()?);
        if strategy.algorithm.is_mistake() {
            console.note(&format_args!(
                "{} is a deliberate mistake; where it is wrong, the true answer is noted here",
                strategy.algorithm
            ));
        }
        Ok(arguments.algorithm.as_ref().map(|_| Self { strategy, weight, coordinates }))
    }

    pub fn search(self, problem: &Problem, console: &mut Console) -> io::Result<Outcome> {
        let mut search = Search::with_weight(problem, self.strategy, self.weight);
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
        self.strategy.algorithm.is_exact(problem.board(), self.weight)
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
        let algorithm = self.strategy.algorithm;
        let who = if algorithm.is_mistake() { "the mistake" } else { &algorithm.to_string() };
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
