//! Times the solver and the stepwise search beside their baselines, and prints Markdown tables.
//!
//! `cargo bench --bench solver -- pieces king 4096` runs only the rows of the `pieces` table whose
//! names have both of the other words. A wrong answer ends the run; a missed target is only
//! reported.

mod dijkstra;
mod distance;
mod field;
mod flat;
mod growth;
mod library;
mod pieces;
mod referee;
mod report;
mod stepwise;
mod timing;
mod workload;

use report::Filter;

type Report = fn(&Filter);

const TABLES: [(&str, Report); 7] = [
    ("distance", distance::report),
    ("pieces", pieces::report),
    ("field", field::report),
    ("stepwise", stepwise::report),
    ("dijkstra", dijkstra::report),
    ("growth", growth::report),
    ("referee", referee::report),
];

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let [command, job, side] = &words[..]
        && command == growth::CHILD
    {
        return growth::run_one(job, side.parse().unwrap());
    }
    let (tables, words): (Vec<_>, _) =
        words.into_iter().partition(|word| TABLES.iter().any(|(name, _)| name == word));
    let filter = Filter(words);
    for (name, report) in TABLES {
        if tables.is_empty() || tables.iter().any(|table| table == name) {
            report(&filter);
        }
    }
}
