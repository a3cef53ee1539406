//! Time and memory at ten times the area.
//!
//! Each run has a process of its own, so that both sizes start with fresh memory and the peak
//! belongs to that run alone.

use std::process::Command;
use std::time::Instant;

use knight_moves::{Problem, ShortestPaths, solve};

use crate::report::{Filter, heading, rounded, row, time, times};
use crate::workload::Workload;
use crate::{field, stepwise};

/// The argument that makes this program run one job and print its [`Cost`].
pub const CHILD: &str = "run-one";
/// The largest board, and one with a tenth of its squares.
const SIDES: [u16; 2] = [1295, 4096];
const ROUNDS: usize = 3;

type Job = fn(&Problem) -> Option<u32>;

const JOBS: [(&str, Job); 4] = [
    ("Search", stepwise::every_event),
    ("solve", |problem| solve(problem).moves),
    ("Distances", |problem| {
        field::finished(problem.board(), problem.start()).get(problem.target())
    }),
    ("ShortestPaths", |problem| {
        let mut paths = ShortestPaths::new(problem);
        paths.advance(u32::MAX);
        paths.moves()
    }),
];

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    /// Not a number where the system does not tell.
    bytes: f64,
}

pub fn report(filter: &Filter) {
    heading(
        "Ten times the area",
        &[
            "job",
            "time, 1295²",
            "4096²",
            "ratio",
            "memory, 1295²",
            "4096²",
            "ratio",
            "bytes a square",
        ],
    );
    let mut answers = [None; 2];
    for (name, _) in JOBS.into_iter().filter(|(name, _)| filter.allows(name)) {
        let mut least = [Cost { seconds: f64::INFINITY, bytes: 0.0 }; 2];
        for place in (0..2).cycle().take(2 * ROUNDS) {
            let (moves, cost) = in_child(name, SIDES[place]);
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
            rounded(large.bytes / f64::from(SIDES[1]).powi(2)),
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
    let (_, job) = JOBS.into_iter().find(|&(job, _)| job == name).unwrap();
    let problem = Workload::new("knight", side, 20).corner_to_corner();
    let (before, clock) = (address_space("VmSize:"), Instant::now());
    let moves = job(&problem).expect("the corners are joined");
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
