//! The fewest knight moves between two squares: `cargo run --example shortest e2 e4`.

use std::error::Error;

use knight_moves::{Board, Problem, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let mut names = std::env::args().skip(1);
    let start = names.next().unwrap_or("a1".into()).parse()?;
    let target = names.next().unwrap_or("h8".into()).parse()?;

    let outcome = solve(&Problem::new(Board::default(), start, target)?);
    let path: Vec<_> = outcome.path.iter().map(ToString::to_string).collect();
    println!("{}", path.join(" → "));
    Ok(())
}
