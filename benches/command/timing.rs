use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 15;

pub const OURS: &str = env!("CARGO_BIN_EXE_knight-moves");

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// The least time of each program, in milliseconds, with its file on standard input. They take
/// turns, so that a busy spell slows them all, and the least time has the least noise.
pub fn least_times<const N: usize>(mut runs: [(Command, &Path); N]) -> io::Result<[f64; N]> {
    let mut best = [Duration::MAX; N];
    for _ in 0..ROUNDS {
        for ((program, input), best) in runs.iter_mut().zip(&mut best) {
            program.stdin(File::open(input)?).stdout(Stdio::null());
            let began = Instant::now();
            assert!(program.status()?.success(), "{program:?} failed");
            *best = began.elapsed().min(*best);
        }
    }
    Ok(best.map(|time| time.as_secs_f64() * 1000.0))
}

pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "missed" }
}
