//! A UVa 439 solution with one fault, which its first argument names. The tests compile it.
//!
//! Like a C program, it holds its output in a buffer that a crash loses.

use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::time::Duration;

type Square = (i32, i32);

const MOVES: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

#[derive(Default)]
struct Search {
    queue: VecDeque<(Square, i32)>,
    depths: HashMap<Square, i32>,
    count: usize,
    starts: Vec<Square>,
}

impl Search {
    fn distance(&mut self, fault: &str, start: Square, target: Square) -> i32 {
        self.count += 1;
        if fault == "one-table" && self.starts.contains(&start) {
            return self.depths[&target];
        }
        self.starts.push(start);
        let fills_table = matches!(fault, "old-distances" | "one-table");
        if fault != "old-queue" {
            self.queue.clear();
        }
        let keeps_marks = fault == "late-leak" && self.count > 255;
        if !(keeps_marks || matches!(fault, "old-marks" | "old-marks-none" | "old-distances")) {
            self.depths.clear();
        }
        let (files, ranks) = match fault {
            "small-board" | "small-board-sees-target" => (0..7, 0..7),
            "no-first-rank" => (0..8, 1..8),
            "large-board" => (0..9, 0..9),
            "shifted-board" => (1..9, 1..9),
            "no-bounds" => (-20..28, -20..28),
            _ => (0..8, 0..8),
        };
        let mut moves = MOVES.to_vec();
        match fault {
            "four-moves" => moves.truncate(4),
            "seven-moves" => moves.truncate(7),
            "mistyped-move" => moves[1] = (2, 2),
            _ => {}
        }
        self.queue.push_back((start, 0));
        self.depths.entry(start).or_insert(0);
        while let Some((square, depth)) =
            if fault == "stack" { self.queue.pop_back() } else { self.queue.pop_front() }
        {
            if square == target && !fills_table {
                return depth;
            }
            for step in &moves {
                let next = (square.0 + step.0, square.1 + step.1);
                if fault == "small-board-sees-target" && next == target {
                    return depth + 1;
                }
                if !(files.contains(&next.0) && ranks.contains(&next.1)) {
                    if fault == "break" {
                        break;
                    }
                    continue;
                }
                self.depths.entry(next).or_insert_with(|| {
                    self.queue.push_back((next, depth + 1));
                    depth + 1
                });
            }
        }
        if fills_table { self.depths[&target] } else { -1 }
    }
}

fn square(name: &str) -> Square {
    let name = name.as_bytes();
    ((name[0] - b'a').into(), (name[1] - b'1').into())
}

fn hang() {
    std::thread::sleep(Duration::from_secs(600));
}

/// Starts a copy that hangs, and writes both process ids to the file that the second argument names.
fn leave_child() -> io::Result<()> {
    let child =
        std::process::Command::new(std::env::current_exe()?).arg("hang-at-start").spawn()?;
    let file = std::env::args().nth(2).unwrap_or_default();
    std::fs::write(file, format!("{} {}\n", std::process::id(), child.id()))
}

fn main() -> io::Result<()> {
    let fault = &*std::env::args().nth(1).unwrap_or_default();
    if fault.starts_with("parent") {
        leave_child()?;
    }
    if matches!(fault, "hang-at-start" | "parent-hangs") {
        hang();
    }
    let input = io::read_to_string(io::stdin())?;
    let mut cases: Vec<_> = input.lines().filter_map(|line| line.split_once(' ')).collect();
    match fault {
        "one-case" => cases.truncate(1),
        "feof" => cases.extend(cases.last().copied()),
        "skips-first-and-feof" if !cases.is_empty() => {
            cases.push(cases[cases.len() - 1]);
            cases.remove(0);
        }
        "backwards" => cases.reverse(),
        "skips-same-square" => cases.retain(|(from, to)| from != to),
        "throws" => {
            return Err(io::Error::other(if cases.is_empty() { "no input" } else { "bad index" }));
        }
        "freopen" => cases.clear(),
        _ => {}
    }
    let mut out = BufWriter::with_capacity(4096, io::stdout().lock());
    let (mut search, mut line, mut has_seen_b2) = (Search::default(), String::new(), false);
    for (from, to) in cases {
        has_seen_b2 |= from == "b2";
        match (fault, from, to) {
            ("crash", "c3", "f6") => {
                eprintln!("index 64 is out of bounds\x1b[2J");
                std::process::abort();
            }
            ("crash-after-another", "c3", "f6") if has_seen_b2 => std::process::abort(),
            ("hang", "c3", "f6") => hang(),
            ("prompt", ..) => writeln!(out, "Enter two squares:")?,
            ("blank-lines", ..) => writeln!(out)?,
            _ => {}
        }
        let found = search.distance(fault, square(from), square(to));
        let moves = match fault {
            "zero" => 0,
            "one-too-many" => found + 1,
            "round-trip" if from == to => 2,
            "corner" if (from, to) == ("h8", "g7") => 2,
            "random" => found + i32::from(RandomState::new().hash_one(0).is_multiple_of(50)),
            _ => found,
        };
        let (from, to) = match fault {
            "swap" => (to, from),
            "start-twice" => (from, from),
            _ => (from, to),
        };
        line = format!("To get from {from} to {to} takes {moves} knight moves.\n");
        match fault {
            "slash-n" => line = line.replace('\n', "/n"),
            "old-marks-none" => line = line.replace("-1", "None"),
            "byte-order-mark" if search.count == 1 => line.insert(0, '\u{feff}'),
            _ => {}
        }
        out.write_all(line.as_bytes())?;
    }
    out.flush()?;
    match fault {
        "scanf" => loop {
            out.write_all(line.as_bytes())?;
        },
        "hang-at-end" => hang(),
        "status" => std::process::exit(3),
        _ => {}
    }
    Ok(())
}
