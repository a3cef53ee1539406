//! Times the solver and the stepwise search beside their baselines, and prints Markdown tables.
//!
//! `cargo bench --bench solver -- field` runs one table: `distance`, `field`, `stepwise` or
//! `growth`. A wrong answer ends the run; a missed target is only reported.

mod distance;
mod field;
mod flat;
mod growth;
mod library;
mod report;
mod stepwise;
mod timing;
mod workload;

fn main() {
    let tables: [(&str, fn()); 4] = [
        ("distance", distance::report),
        ("field", field::report),
        ("stepwise", stepwise::report),
        ("growth", growth::report),
    ];
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let [command, job, side] = &chosen[..]
        && command == growth::CHILD
    {
        return growth::run_one(job, side.parse().unwrap());
    }
    for (name, report) in tables {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            report();
        }
    }
}
