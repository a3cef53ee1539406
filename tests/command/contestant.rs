//! A solution in any format. Its first argument is the format, and its second a fault or an
//! unusual but right habit. The tests compile it.
//!
//! As `lab`, it reads pairs for a camel on 12×12 with c1-d5 blocked, and prints sentences.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};
use std::io::{self, Write};

type Square = (i32, i32);
type Depths = HashMap<Square, i32>;

struct Case {
    size: Square,
    leap: Square,
    walls: HashSet<Square>,
    start: Square,
    target: Square,
}

impl Case {
    fn moves(&self, (x, y): Square) -> impl Iterator<Item = Square> {
        let (a, b) = self.leap;
        [(a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, -a), (-b, a), (-a, b)]
            .map(|step| (x + step.0, y + step.1))
            .into_iter()
            .filter(|to| (0..self.size.0).contains(&to.0) && (0..self.size.1).contains(&to.1))
            .filter(|to| !self.walls.contains(to))
    }

    fn fill(&self, from: Square, depths: &mut Depths) {
        depths.insert(from, 0);
        let mut queue = VecDeque::from([from]);
        while let Some(square) = queue.pop_front() {
            let depth = depths[&square] + 1;
            for next in self.moves(square) {
                depths.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    depth
                });
            }
        }
    }

    fn by_layers(&self) -> Option<i32> {
        let (mut seen, mut layer) = (HashSet::from([self.start]), vec![self.start]);
        (0..).find_map(|depth| {
            if layer.contains(&self.target) || layer.is_empty() {
                return Some((!layer.is_empty()).then_some(depth));
            }
            let next = layer.iter().flat_map(|&square| self.moves(square));
            layer = next.filter(|&square| seen.insert(square)).collect();
            None
        })?
    }

    fn by_heap(&self) -> Option<i32> {
        let (mut done, mut heap) = (HashSet::new(), BinaryHeap::from([Reverse((0, self.start))]));
        while let Some(Reverse((depth, square))) = heap.pop() {
            if square == self.target {
                return Some(depth);
            } else if done.insert(square) {
                heap.extend(self.moves(square).map(|next| Reverse((depth + 1, next))));
            }
        }
        None
    }

    /// The knight's distance on a board without edges.
    fn by_formula(&self) -> i32 {
        let [a, b] = [self.start.0 - self.target.0, self.start.1 - self.target.1].map(i32::abs);
        let least = ((a.max(b) + 1) / 2).max((a + b + 2) / 3);
        match (a.min(b), a.max(b)) {
            (0, 1) => 3,
            (2, 2) => 4,
            _ => least + (least + a + b) % 2,
        }
    }
}

fn read_case<'a>(
    format: &str,
    habit: &str,
    mut word: impl FnMut() -> Option<&'a str>,
) -> Option<Case> {
    let mut case =
        Case { size: (12, 12), leap: (1, 2), walls: HashSet::new(), start: (0, 0), target: (0, 0) };
    let mut number = || word()?.parse::<i32>().ok();
    if format == "poj1915" {
        let (side, base) = (number()?, i32::from(habit == "from-one"));
        case.size = (side, side);
        case.start = (number()? - base, number()? - base);
        case.target = (number()? - base, number()? - base);
    } else if format == "map" {
        case.size = (number()?, number()?);
        let [wall, goal] = if habit == "usaco" { *b"*H" } else { *b"#T" };
        for row in 0..case.size.0 {
            for (column, sign) in (0..).zip(word()?.bytes()) {
                match sign {
                    b'K' => case.start = (row, column),
                    _ if sign == goal => case.target = (row, column),
                    _ if sign == wall => _ = case.walls.insert((row, column)),
                    _ => assert_eq!(sign, b'.'),
                }
            }
        }
    } else {
        let mut square = || {
            let name = word()?;
            Some(((name.as_bytes()[0] - b'a').into(), name[1..].parse::<i32>().ok()? - 1))
        };
        (case.start, case.target, case.leap) = (square()?, square()?, (1, 3));
        case.walls = (0..5).flat_map(|rank| [(2, rank), (3, rank)]).collect();
    }
    Some(case)
}

/// What outlives a case.
#[derive(Default)]
struct Memory {
    depths: Depths,
    walls: HashSet<Square>,
    starts: Vec<Square>,
}

fn answer(habit: &str, mut case: Case, memory: &mut Memory) -> Option<i32> {
    match habit {
        "no-walls" => case.walls.clear(),
        "old-walls" => {
            memory.walls.extend(&case.walls);
            case.walls.clone_from(&memory.walls);
        }
        "turned" => case.size = (case.size.1, case.size.0),
        "small-array" => assert!(case.size.0 < 300, "index out of range"),
        "backwards" => (case.start, case.target) = (case.target, case.start),
        _ => {}
    }
    let is_known = match habit {
        "heap" => return case.by_heap(),
        "formula" => return Some(case.by_formula()),
        "formula-when-far" if case.size.0 > 100 && case.by_formula() > 4 => {
            return Some(case.by_formula());
        }
        "same-start" => memory.starts.last() == Some(&case.start),
        "one-table" => memory.starts.contains(&case.start),
        "old-marks" => false,
        _ => return case.by_layers(),
    };
    if !is_known {
        memory.starts.push(case.start);
        if habit != "old-marks" {
            memory.depths.clear();
        }
        case.fill(case.start, &mut memory.depths);
    }
    memory.depths.get(&case.target).copied()
}

fn main() -> io::Result<()> {
    let [format, habit] = [1, 2].map(|at| std::env::args().nth(at).unwrap_or_default());
    let (format, habit) = (&*format, &*habit);
    let input = io::read_to_string(io::stdin())?;
    let mut words = input.split_whitespace();
    let has_count = format == "poj1915" || habit == "counted";
    let count = if has_count { words.next().unwrap().parse().unwrap() } else { usize::MAX };
    let (mut memory, mut lines) = (Memory::default(), Vec::new());
    for number in 1..=if habit == "one-case" { 1 } else { count } {
        let Some(case) = read_case(format, habit, || words.next()) else { break };
        let [from, to] = [case.start, case.target].map(|(file, rank)| {
            format!("{}{}", char::from(b'a' + (file % 26).unsigned_abs() as u8), rank + 1)
        });
        lines.push(match (habit, answer(habit, case, &mut memory)) {
            ("skips-zero", Some(0)) => continue,
            ("zero-for-no-way", None) => "0".to_owned(),
            ("impossible", None) => "impossible".to_owned(),
            ("float", Some(moves)) => format!("{moves}.0"),
            ("numbered", Some(moves)) => format!("Case {number}: {moves}"),
            ("debugging", Some(moves)) => format!("queue size {}\n{moves}", moves * 7),
            ("minus-one", None) => format!("To get from {from} to {to} takes -1 knight moves."),
            (_, None) if format == "lab" => format!("There is no way to get from {from} to {to}."),
            (_, Some(moves)) if format == "lab" => {
                format!("To get from {from} to {to} takes {moves} knight moves.")
            }
            (_, moves) => moves.unwrap_or(-1).to_string(),
        });
    }
    let text = match habit {
        "crlf" => lines.join("\r\n") + "\r\n",
        "unended" => lines.join("\n"),
        "one-line" => lines.join(" "),
        "cr" => lines.join("\r"),
        "blank-lines" => lines.join("\n\n") + "\n\n",
        "marked" => format!("\u{feff}{}\n", lines.join("\n")),
        _ => lines.join("\n") + "\n",
    };
    match habit {
        "chatty" => io::stderr().write_all(text.as_bytes())?,
        "utf-16" => {
            let units = [0xfeff].into_iter().chain(text.encode_utf16());
            return io::stdout().write_all(&units.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        }
        _ => {}
    }
    io::stdout().write_all(text.as_bytes())
}
