//! `knight-moves path FROM TO`

use std::io;

use knight_moves::{Grain, Options, Problem, Trace, judge, solve};

use super::arguments::PathArguments;
use super::console::{Console, counted};
use super::stepwise::{self, Stepwise};
use super::{Failure, diagram};

pub fn run(arguments: &PathArguments, console: &mut Console) -> Result<(), Failure> {
    let (from, to) = (Some(arguments.from.clone()), Some(arguments.to.clone()));
    let coordinates = arguments.board.coordinates();
    let problem = Options { from, to, ..arguments.board.options() }.problem_in(coordinates)?;
    let mut search = arguments.search.clone();
    // The fast solver has no steps to show.
    if arguments.trace {
        search.algorithm.get_or_insert_with(|| "bfs".to_owned());
    }
    let path = match Stepwise::chosen(&search, coordinates, console)? {
        Some(stepwise) if arguments.trace => return Ok(trace(&problem, stepwise, console)?),
        Some(stepwise) => {
            let outcome = stepwise.search(&problem, console)?;
            stepwise.print(&problem, &outcome, false, console);
            outcome.path
        }
        None => {
            let (outcome, [start, target]) =
                (solve(&problem), stepwise::ends(&problem, coordinates));
            judge::write_sentence_about(&mut console.pending, &start, &target, outcome.moves);
            outcome.path
        }
    };
    if !path.is_empty() {
        console.print(&format!("{}\n", diagram::names(&path, problem.board().size(), coordinates)));
        match diagram::draw(problem.board(), &path, coordinates) {
            Some(picture) => console.print(&format!("\n{picture}")),
            None => console.note(&"the path spans too many squares to draw"),
        }
    }
    Ok(())
}

fn trace(problem: &Problem, stepwise: Stepwise, console: &mut Console) -> io::Result<()> {
    let trace = Trace::new(problem, stepwise.strategy, Grain::Square, stepwise.coordinates);
    console.print(&format!("{}\n", trace.headings()));
    for (step, row) in (0..).zip(trace) {
        console.print(&format!("{row}\n"));
        if console.is_full() {
            console.flush()?;
            console.progress(|| format!("{} written", counted(step, "step")))?;
        }
    }
    if stepwise.strategy.algorithm.is_mistake() {
        let outcome = stepwise.search(problem, console)?;
        stepwise.correct(problem, &outcome, console);
    }
    Ok(())
}
