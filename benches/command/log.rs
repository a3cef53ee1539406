//! Time and memory of `check --log` at ten times the squares.

use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use knight_moves::{Options, Referee, Square};

/// Boards of about 100,000 squares, and of the 1,000,000 that a log may have.
const SIDES: [u16; 2] = [316, 1000];
const ROUNDS: usize = 5;

pub fn report() -> io::Result<()> {
    println!("\n| `check --log` | time, 316² | 1000² | ratio | memory, 316² | 1000² | ratio |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    measure("a right search", |_| {}, "The log is a right BFS")?;
    // The worst case: each cause and each other system is then tried on the whole log.
    let jump_the_queue = |order: &mut [_]| order.swap(order.len() - 1, order.len() - 20);
    measure("a bad step near the end", jump_the_queue, "Line ")
}

/// Every square of the board with its depth, in an order that a BFS from a1 takes them.
fn order(side: u16) -> Vec<(Square, u32)> {
    let options = Options { size: Some(side.to_string()), ..Options::default() };
    let problem = options.problem().expect("the side is within the limit");
    let mut referee = Referee::new(problem.board(), problem.start());
    let next = || {
        let square = referee.allowed().next()?;
        referee.take(square).ok()?;
        Some((square, referee.depth(square)?))
    };
    std::iter::from_fn(next).collect()
}

fn measure(title: &str, spoil: fn(&mut [(Square, u32)]), verdict: &str) -> io::Result<()> {
    let file = |side| Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("log-{side}.txt"));
    let mut checks = Vec::new();
    for side in SIDES {
        let (mut order, mut log) = (order(side), String::new());
        spoil(&mut order);
        for (square, depth) in order {
            _ = writeln!(log, "pop ({},{}) d={depth}", square.file, square.rank);
        }
        fs::write(file(side), log)?;
        let mut check = Command::new(env!("CARGO_BIN_EXE_knight-moves"));
        check.args(["check", "--coordinates", "xy0", "--size", &side.to_string()]);
        check.args(["--log", "0,0", &format!("{0},{0}", side - 1)]).arg(file(side));
        checks.push(check);
    }
    let mut least = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        for (check, least) in checks.iter_mut().zip(&mut least) {
            let began = Instant::now();
            let report = check.output()?.stdout;
            *least = began.elapsed().min(*least);
            assert!(report.starts_with(verdict.as_bytes()), "{title}: another verdict");
        }
    }
    let cells = |[small, large]: [f64; 2], unit| {
        format!("{small:.0} {unit} | {large:.0} {unit} | {:.1}×", large / small)
    };
    let times = cells(least.map(|time| time.as_secs_f64() * 1000.0), "ms");
    let memory = cells([peak_megabytes(&mut checks[0])?, peak_megabytes(&mut checks[1])?], "MB");
    println!("| {title} | {times} | {memory} |");
    SIDES.into_iter().try_for_each(|side| fs::remove_file(file(side)))
}

/// The most resident memory that Linux last reports for the process. Elsewhere, not a number.
fn peak_megabytes(command: &mut Command) -> io::Result<f64> {
    let mut child = command.stdout(Stdio::null()).spawn()?;
    let mut kibibytes = f64::NAN;
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let peak = peak.and_then(|line| line.split_whitespace().next()?.parse().ok());
        kibibytes = peak.unwrap_or(kibibytes);
        thread::sleep(Duration::from_millis(1));
    }
    Ok(kibibytes * 1024.0 / 1e6)
}
