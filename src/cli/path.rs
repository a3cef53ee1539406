//! `knight-moves path FROM TO`

use std::io;

use crate::cli::diagram;
use crate::contest::counted;
use crate::{Grain, Problem, Trace, solve};

use super::arguments::PathArguments;
use super::console::Console;
use super::failure::Failure;
use super::stepwise::{self, Stepwise};

pub fn run(arguments: &PathArguments, console: &mut Console) -> Result<(), Failure> {
    let coordinates = arguments.board.coordinates();
    let problem = arguments.board.problem(&arguments.from, &arguments.to)?;
    let mut search = arguments.search.clone();
    // The fast solver has no steps to show.
    if arguments.trace {
        let exact = if problem.board().has_costs() { "dijkstra" } else { "bfs" };
        search.algorithm.get_or_insert_with(|| exact.to_owned());
    }
    let stepwise = Stepwise::chosen(&search, coordinates, console)?;
    let path = match stepwise {
        Some(stepwise) if arguments.trace => return Ok(trace(&problem, stepwise, console)?),
        Some(stepwise) => {
            let outcome = stepwise.search(&problem, console)?;
            stepwise.print(&problem, &outcome, false, console);
            outcome.path
        }
        None => {
            let outcome = solve(&problem);
            stepwise::print_sentence(&problem, &outcome, coordinates, console);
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
    let Stepwise { strategy, coordinates } = stepwise;
    let trace = Trace::new(problem, strategy, Grain::Square, coordinates);
    console.print(&format!("{}\n", trace.headings()));
    for (step, row) in (0..).zip(trace) {
        console.print(&format!("{row}\n"));
        if console.is_full() {
            console.flush()?;
            console.progress(|| format!("{} written", counted(step, "step")))?;
        }
    }
    if !stepwise.is_exact(problem) {
        let outcome = stepwise.search(problem, console)?;
        stepwise.correct(problem, &outcome, console);
    }
    Ok(())
}
