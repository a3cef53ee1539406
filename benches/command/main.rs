//! Times the `knight-moves` command as a whole process, beside a contest-style program.
//!
//! That program is this same executable, started again with `--contest`.

mod contest;

use std::fmt::Write;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 15;

struct Workload {
    title: &'static str,
    contest: &'static str,
    input: String,
    target: f64,
}

fn main() -> io::Result<()> {
    match std::env::args().skip_while(|word| word != "--contest").nth(1).as_deref() {
        Some("uva439") => return contest::uva_439(),
        Some("poj1915") => return contest::poj_1915(),
        _ => {}
    }
    println!("| workload | knight-moves | contest program | ratio | target | |");
    println!("|---|--:|--:|--:|--:|---|");
    workloads().iter().try_for_each(measure)
}

fn workloads() -> [Workload; 2] {
    // Knuth's MMIX generator, so that every run has the same cases.
    let mut state = 439_u64;
    let mut below = |limit: u64| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) % limit
    };
    let mut pairs = String::new();
    for _ in 0..1_000_000 {
        let [from, to] =
            [(); 2].map(|()| knight_moves::Square::new(below(8) as u16, below(8) as u16));
        _ = writeln!(pairs, "{from} {to}");
    }
    let mut cases = "1000\n".to_owned();
    for _ in 0..1000 {
        _ = writeln!(cases, "300\n{} {}\n{} {}", below(300), below(300), below(300), below(300));
    }
    [
        Workload { title: "1,000,000 pairs", contest: "uva439", input: pairs, target: 5.0 },
        Workload {
            title: "1,000 POJ 1915 cases of side 300",
            contest: "poj1915",
            input: cases,
            target: 50.0,
        },
    ]
}

fn measure(Workload { title, contest, input, target }: &Workload) -> io::Result<()> {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{contest}.txt"));
    fs::write(&file, input)?;
    let mut programs =
        [Command::new(env!("CARGO_BIN_EXE_knight-moves")), Command::new(std::env::current_exe()?)];
    programs[1].args(["--contest", contest]);

    let mut answers = Vec::new();
    for program in &mut programs {
        answers.push(program.stdin(File::open(&file)?).output()?.stdout);
    }
    assert!(!answers[0].is_empty() && answers[0] == answers[1], "{title}: the answers differ");

    // The two take turns, so that a busy spell slows both. The least time has the least noise.
    let mut best = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        for (program, best) in programs.iter_mut().zip(&mut best) {
            program.stdin(File::open(&file)?).stdout(Stdio::null());
            let began = Instant::now();
            assert!(program.status()?.success(), "{title}: a program failed");
            *best = began.elapsed().min(*best);
        }
    }
    let [ours, theirs] = best.map(|time| time.as_secs_f64() * 1000.0);
    let ratio = theirs / ours;
    let verdict = if ratio >= *target { "met" } else { "missed" };
    println!("| {title} | {ours:.1} ms | {theirs:.1} ms | {ratio:.1}× | {target}× | {verdict} |");
    fs::remove_file(file)
}
