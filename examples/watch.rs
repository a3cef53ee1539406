//! A search is an iterator. This prints each step of one: `cargo run --example watch`.

use std::error::Error;

use knight_moves::{Board, Event, Problem, Search, Strategy};

fn main() -> Result<(), Box<dyn Error>> {
    let problem = Problem::new(Board::default(), "a1".parse()?, "d4".parse()?)?;
    for event in Search::new(&problem, Strategy::default()) {
        match event {
            Event::Expand { square, depth, .. } => println!("take {square}, at depth {depth}"),
            Event::Discover { square, .. } => println!("  discover {square}"),
            Event::Done { moves: Some(moves), .. } => println!("found in {moves} moves"),
            _ => {}
        }
    }
    Ok(())
}
