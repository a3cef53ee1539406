//! Times the `knight-moves` command as a whole process, beside a contest-style program and its
//! own last release.
//!
//! That program is this same executable, started again with `--contest`.

mod checking;
mod contest;
mod timing;

use std::fmt::Write;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use timing::{OURS, least_times, scratch, verdict};

const RELEASE: &str = "9a7d70b";
/// Answering may take this many times as long as it did in that release.
const MOST_SLOWDOWN: f64 = 1.1;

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
    let released = released_command()?;
    println!(
        "| workload | knight-moves | contest program | ratio | target | | {RELEASE} | ours against it | |"
    );
    println!("|---|--:|--:|--:|--:|---|--:|--:|---|");
    workloads().iter().try_for_each(|workload| measure(workload, &released))?;
    checking::measure()
}

/// Builds the release from this repository's history, unless `RELEASED_COMMAND` names a build.
fn released_command() -> io::Result<PathBuf> {
    if let Some(given) = std::env::var_os("RELEASED_COMMAND") {
        return Ok(given.into());
    }
    let (root, repository) = (scratch(RELEASE), format!("file://{}", env!("CARGO_MANIFEST_DIR")));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["install", "--quiet", "--locked", "--git", &repository, "--rev", RELEASE]);
    assert!(cargo.arg("--root").arg(&root).arg("knight-moves").status()?.success());
    Ok(root.join("bin").join("knight-moves"))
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

fn measure(
    Workload { title, contest, input, target }: &Workload,
    released: &Path,
) -> io::Result<()> {
    let file = scratch(&format!("{contest}.txt"));
    fs::write(&file, input)?;
    let mut programs = [Path::new(OURS), &std::env::current_exe()?, released].map(Command::new);
    programs[1].args(["--contest", contest]);

    let mut answers = Vec::new();
    for program in &mut programs {
        answers.push(program.stdin(File::open(&file)?).output()?.stdout);
    }
    answers.dedup();
    assert!(!answers[0].is_empty() && answers.len() == 1, "{title}: the answers differ");

    let [ours, theirs, before] = least_times(programs.map(|program| (program, &*file)))?;
    let (ratio, slowdown) = (theirs / ours, ours / before);
    println!(
        "| {title} | {ours:.1} ms | {theirs:.1} ms | {ratio:.1}× | {target}× | {} | {before:.1} ms | {slowdown:.2}× | {} |",
        verdict(ratio >= *target),
        verdict(slowdown <= MOST_SLOWDOWN),
    );
    fs::remove_file(file)
}
