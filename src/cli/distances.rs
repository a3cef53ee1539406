//! `knight-moves distances FROM`

use std::io::{self, IsTerminal};

use crate::contest::{self, grouped};
use crate::{Distances, Square};

use super::arguments::DistancesArguments;
use super::console::Console;
use super::failure::Failure;

const SQUARES_BETWEEN_UPDATES: u32 = 1 << 18;

pub fn run(arguments: &DistancesArguments, console: &mut Console) -> Result<(), Failure> {
    // There is no target, so the start is the only square that random blocking spares.
    let problem = arguments.board.problem(&arguments.from, &arguments.from)?;
    let mut distances = Distances::by_cost(problem.board(), problem.start());
    while !distances.advance(SQUARES_BETWEEN_UPDATES) {
        console.progress(|| format!("{} squares reached", grouped(distances.reached().into())))?;
    }

    let size = problem.board().size();
    let moves_on = |rank| {
        let distances = &distances;
        (0..size.files()).map(move |file| distances.get(Square::new(file, rank)))
    };
    // Columns line up for a person; a program gets single spaces.
    let mut column = 0;
    if io::stdout().is_terminal() {
        column = (0..size.ranks()).flat_map(moves_on).map(width).max().unwrap_or_default();
    }
    for rank in (0..size.ranks()).rev() {
        for moves in moves_on(rank) {
            if column > 0 {
                console.pending.extend(std::iter::repeat_n(b' ', column - width(moves)));
            }
            contest::write_number(&mut console.pending, moves);
            console.pending.push(b' ');
        }
        console.pending.pop();
        console.pending.push(b'\n');
        if console.is_full() {
            console.flush()?;
            console.progress(|| format!("{} ranks left to write", grouped(rank.into())))?;
        }
    }
    Ok(())
}

fn width(moves: Option<u32>) -> usize {
    moves.map_or("-1".len(), |moves| moves.checked_ilog10().unwrap_or(0) as usize + 1)
}
