//! `knight-moves path FROM TO`

use knight_moves::{Options, judge, solve};

use super::arguments::PathArguments;
use super::console::Console;
use super::stepwise::Stepwise;
use super::{Failure, diagram};

pub fn run(arguments: &PathArguments, console: &mut Console) -> Result<(), Failure> {
    let (from, to) = (Some(arguments.from.clone()), Some(arguments.to.clone()));
    let problem = Options { from, to, ..arguments.board.options() }.problem()?;
    let path = if let Some(stepwise) = Stepwise::chosen(&arguments.search, console)? {
        let outcome = stepwise.search(&problem, console)?;
        stepwise.print(&problem, &outcome, false, console);
        outcome.path
    } else {
        let outcome = solve(&problem);
        let (start, target) = (problem.start(), problem.target());
        judge::write_sentence(&mut console.pending, start, target, outcome.moves);
        outcome.path
    };
    if !path.is_empty() {
        console.print(&format!("{}\n", diagram::names(&path)));
        match diagram::draw(problem.board(), &path) {
            Some(picture) => console.print(&format!("\n{picture}")),
            None => console.note(&"the path spans too many squares to draw"),
        }
    }
    Ok(())
}
