//! The processor seconds that a growth chart takes natively, which the browser's benchmark compares
//! with the page's: `cargo bench --bench chart -- size=60 "algorithm=bfs astar"`.

use std::collections::HashMap;
use std::error::Error;

use cpu_time::ThreadTime;
use knight_moves::Options;
use knight_moves::growth::{Growth, Plan};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().collect();
    let given: HashMap<_, _> = arguments.iter().filter_map(|word| word.split_once('=')).collect();
    let size = given.get("size").map(ToString::to_string);
    let mut options = Options { size, ..Options::default() };
    let problem = options.problem()?;
    let mut strategies = Vec::new();
    for item in given.get("algorithm").unwrap_or(&"bfs").split(' ') {
        options.algorithm = Some(item.to_owned());
        strategies.push(options.strategy()?);
    }
    let plan = Plan {
        over: given.get("over").unwrap_or(&"distance").parse()?,
        pairs: given.get("pairs").unwrap_or(&"50").parse()?,
    };
    let mut least = f64::INFINITY;
    for _ in 0..3 {
        let clock = ThreadTime::now();
        let mut growth = Growth::new(problem.board(), &strategies, plan)?;
        while !growth.advance(u32::MAX / 2) {}
        least = least.min(clock.elapsed().as_secs_f64());
    }
    println!("{least}");
    Ok(())
}
