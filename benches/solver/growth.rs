//! Time and memory at ten times the area.
//!
//! Each run has a process of its own, so that both sizes start with fresh memory and the peak
//! belongs to that run alone.

use std::process::Command;

use cpu_time::ThreadTime;
use knight_moves::{Problem, ShortestPaths, solve};

use crate::report::{Filter, heading, rounded, row, time, times};
use crate::workload::Workload;
use crate::{dijkstra, field, referee, stepwise};

/// The argument that makes this program run one job and print its [`Cost`].
pub const CHILD: &str = "run-one";
const ROUNDS: usize = 3;

/// It prepares what it needs on a board of this side, and hands the rest to [`measure`].
pub type Job = (&'static str, fn(u16));

const JOBS: &[Job] = &[
    ("Search", |side| crossing(side, stepwise::every_event)),
    ("solve", |side| crossing(side, |problem| solve(problem).moves)),
    ("Distances", |side| {
        crossing(side, |problem| {
            field::finished(problem.board(), problem.start()).get(problem.target())
        });
    }),
    ("ShortestPaths", |side| {
        crossing(side, |problem| {
            let mut paths = ShortestPaths::new(problem);
            paths.advance(u32::MAX);
            paths.moves()
        });
    }),
];

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    /// Not a number where the system does not tell.
    bytes: f64,
}

pub fn report(filter: &Filter) {
    // The largest board, and one with a tenth of its squares.
    table("Ten times the area", JOBS, [1295, 4096], filter);
}

/// Runs `jobs`, which must all give the same answer, on a board of each of two `sides`.
pub fn table(title: &str, jobs: &[Job], sides: [u16; 2], filter: &Filter) {
    let [small, large] = sides.map(|side| format!("{side}²"));
    let [times_from, memory_from] = ["time", "memory"].map(|what| format!("{what}, {small}"));
    heading(
        title,
        &["job", &times_from, &large, "ratio", &memory_from, &large, "ratio", "bytes a square"],
    );
    let mut answers = [None; 2];
    for (name, _) in jobs.iter().filter(|(name, _)| filter.allows(name)) {
        let mut least = [Cost { seconds: f64::INFINITY, bytes: 0.0 }; 2];
        for place in (0..2).cycle().take(2 * ROUNDS) {
            let (moves, cost) = in_child(name, sides[place]);
            assert_eq!(*answers[place].get_or_insert(moves), moves, "{name} disagrees");
            if cost.seconds < least[place].seconds {
                least[place] = cost;
            }
        }
        let [small, large] = least;
        let megabytes = |cost: Cost| format!("{} MB", rounded(cost.bytes / 1e6));
        let cells = [
            time(small.seconds),
            time(large.seconds),
            times(large.seconds / small.seconds),
            megabytes(small),
            megabytes(large),
            times(large.bytes / small.bytes),
            rounded(large.bytes / f64::from(sides[1]).powi(2)),
        ];
        row(&format!("`{name}`"), &cells);
    }
}

fn in_child(job: &str, side: u16) -> (u32, Cost) {
    let mut child = Command::new(std::env::current_exe().unwrap());
    let output = child.args([CHILD, job, &side.to_string()]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    let numbers: Vec<f64> = printed.split_whitespace().map(|word| word.parse().unwrap()).collect();
    (numbers[0] as u32, Cost { seconds: numbers[1], bytes: numbers[2] })
}

pub fn run_one(name: &str, side: u16) {
    let (_, job) = JOBS
        .iter()
        .chain(referee::JOBS)
        .chain(dijkstra::JOBS)
        .find(|&&(job, _)| job == name)
        .unwrap();
    job(side);
}

fn crossing(side: u16, moves: fn(&Problem) -> Option<u32>) {
    let problem = Workload::new("knight", side, 20).corner_to_corner();
    measure(|| moves(&problem));
}

/// Prints the moves from corner to corner that `work` finds, and its [`Cost`].
pub fn measure(work: impl FnOnce() -> Option<u32>) {
    let (before, clock) = (address_space("VmSize:"), ThreadTime::now());
    let moves = work().expect("the corners are joined");
    let seconds = clock.elapsed().as_secs_f64();
    println!("{moves} {seconds} {}", address_space("VmPeak:") - before);
}

/// Bytes allocated, touched or not, as WebAssembly would count them. Only Linux tells.
fn address_space(field: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(field));
    let kibibytes = line.and_then(|line| line.split_whitespace().next()?.parse().ok());
    kibibytes.unwrap_or(f64::NAN) * 1024.0
}
