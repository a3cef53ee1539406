//! `--algorithm`: answers from the searches that the page animates.

use std::io;

use knight_moves::{
    Algorithm, Coordinates, OptionError, Options, Outcome, Problem, Search, Status, Strategy,
    judge, solve,
};

use super::arguments::SearchArguments;
use super::console::{Console, grouped};

const EVENTS_BETWEEN_UPDATES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Stepwise {
    pub strategy: Strategy,
    /// How squares are written.
    pub coordinates: Coordinates,
}

impl Stepwise {
    /// The search that the arguments ask for, or `None` for the fast solver.
    pub fn chosen(
        arguments: &SearchArguments,
        coordinates: Coordinates,
        console: &mut Console,
    ) -> Result<Option<Self>, OptionError> {
        let SearchArguments { algorithm, bound, stop } = arguments;
        let options = Options {
            algorithm: algorithm.clone(),
            bound: bound.clone(),
            stop: stop.clone(),
            ..Options::default()
        };
        let strategy = options.strategy()?;
        let chosen = algorithm.as_ref().map(|_| strategy.algorithm);
        if bound.is_some() && !chosen.is_some_and(Algorithm::uses_bound) {
            console.note(&"--bound has no effect without --algorithm dfs");
        }
        if stop.is_some() && !chosen.is_some_and(Algorithm::uses_stop) {
            console.note(&"--stop has no effect without --algorithm bfs");
        }
        if strategy.algorithm.is_mistake() {
            console.note(&format_args!(
                "{} is a deliberate mistake; where it is wrong, the true answer is noted here",
                strategy.algorithm
            ));
        }
        Ok(chosen.map(|_| Self { strategy, coordinates }))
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
                judge::write_number(&mut console.pending, outcome.moves);
                console.print("\n");
            }
            (Status::Found | Status::Unreachable, false) => {
                judge::write_sentence_about(&mut console.pending, &start, &target, outcome.moves);
            }
        }
        self.correct(problem, outcome, console);
    }

    /// Notes the true answer, if the search is a mistake and has not found it.
    pub fn correct(self, problem: &Problem, outcome: &Outcome, console: &mut Console) {
        if !self.strategy.algorithm.is_mistake() {
            return;
        }
        let truth = solve(problem);
        if (truth.status, truth.moves) == (outcome.status, outcome.moves) {
            return;
        }
        let claim = outcome.moves.map_or("gives no number".to_owned(), |it| format!("says {it}"));
        let truth = truth.moves.map_or("that there is no way".to_owned(), |it| it.to_string());
        let [start, target] = ends(problem, self.coordinates);
        console.note(&format_args!(
            "{start} to {target}: the mistake {claim}; the true answer is {truth}"
        ));
    }
}

/// The start and the target, as they are written.
pub fn ends(problem: &Problem, coordinates: Coordinates) -> [String; 2] {
    let size = problem.board().size();
    [problem.start(), problem.target()].map(|square| coordinates.write_square(square, size))
}
