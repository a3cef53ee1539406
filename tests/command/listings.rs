//! The programs in `www/listings` are right, and search in the same order as the picture beside them.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use knight_moves::{Board, Event, Problem, Search, Strategy};

use crate::{assert_has, command, finish, scratch};

const ALGORITHMS: [&str; 3] = ["bfs", "bidirectional", "dfs"];
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The command line that runs a source file, once it is compiled if it has to be.
fn runnable(source: &Path) -> Vec<OsString> {
    if source.extension().unwrap() == "py" {
        return vec![PYTHON.into(), source.into()];
    }
    let program = scratch(&format!("{}.exe", source.file_name().unwrap().display()));
    let mut compiler = Command::new("g++");
    // UVa's newest C++.
    compiler.args(["-std=c++11", "-pedantic", "-Wall", "-Wextra", "-Werror", "-O1", "-o"]);
    assert!(compiler.arg(&program).arg(source).status().expect("g++ is needed").success());
    vec![program.into()]
}

fn assert_right(language: &str) {
    for algorithm in ALGORITHMS {
        let source = format!("www/listings/{algorithm}.{language}");
        let ran = finish(command("check --timeout 600 --run").args(runnable(source.as_ref())), "");
        assert_has(&ran.out, "4,096 right, 0 wrong");
        assert_eq!(ran.status, 0, "{source}: {}", ran.out);
    }
}

/// Puts `print` before each statement that is cued as reaching a square.
fn traced(source: &str, print: &str) -> String {
    let trace = |line: &str| {
        let is_cued = line.ends_with("@discover") || line.ends_with("@enter");
        let (indent, code) = line.split_at(line.len() - line.trim_start().len());
        [indent, if is_cued { print } else { "" }, code, "\n"].concat()
    };
    source.lines().map(trace).collect()
}

fn reached_by_our_search(algorithm: &str, from: &str, to: &str) -> Vec<String> {
    let problem = Problem::new(Board::default(), from.parse().unwrap(), to.parse().unwrap());
    let strategy = Strategy { algorithm: algorithm.parse().unwrap(), ..Strategy::default() };
    let reached = |event| match event {
        Event::Discover { square, .. } | Event::Enter { square, from: Some(_), .. } => {
            Some(square.to_string())
        }
        _ => None,
    };
    Search::new(&problem.unwrap(), strategy).filter_map(reached).collect()
}

fn assert_same_order(language: &str, print: &str) {
    for algorithm in ALGORITHMS {
        let name = format!("{algorithm}.{language}");
        let source = std::fs::read_to_string(Path::new("www/listings").join(&name)).unwrap();
        let copy = scratch(&format!("traced-{name}"));
        std::fs::write(&copy, traced(&source, print)).unwrap();
        let words = runnable(&copy);
        for (from, to) in [("a1", "h8"), ("b2", "g7"), ("e4", "e5"), ("g6", "b1")] {
            let ran = finish(Command::new(&words[0]).args(&words[1..]), format!("{from} {to}\n"));
            let reached: Vec<_> = ran.errors.lines().collect();
            assert_eq!(reached, reached_by_our_search(algorithm, from, to), "{name} {from} {to}");
        }
    }
}

#[test]
fn the_cpp_listings_solve_every_case() {
    assert_right("cpp");
}

#[test]
fn the_python_listings_solve_every_case() {
    assert_right("py");
}

#[test]
fn the_cpp_listings_reach_squares_in_our_order() {
    assert_same_order("cpp", r#"fprintf(stderr, "%c%d\n", 'a' + nx, ny + 1); "#);
}

#[test]
fn the_python_listings_reach_squares_in_our_order() {
    assert_same_order("py", "print(f'{chr(97 + near[0])}{near[1] + 1}', file=sys.stderr); ");
}
