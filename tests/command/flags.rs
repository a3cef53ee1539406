//! Every flag of every subcommand either changes what happens, or is refused with status 2.

use std::collections::BTreeSet;

use crate::{assert_has, quietly, run, scratch};

/// A way to run the command, and its input.
const MODES: [(&str, &str); 9] = [
    ("", "a1 f1\nb4 g4\nh8 b3\n"),
    ("path a1 f1", ""),
    ("distances a1", ""),
    ("cases", ""),
    ("cases --format poj1915", ""),
    ("cases --format map", ""),
    ("check", "To get from a1 to f1 takes 9 knight moves.\n"),
    ("check --log a1 h8", "a1\nc2\ne1\n"),
    ("check --run echo To get from a1 to a2 takes 9 knight moves.", ""),
];

/// Each flag, with a value that would make a difference.
fn flags() -> [String; 18] {
    let cases = scratch("one-case.txt");
    std::fs::write(&cases, "b1 c3\n").unwrap();
    [
        "--size 7x8",
        "--piece king",
        "--blocked b3",
        "--costs b1-c8=2",
        "--coordinates rc1",
        "--format map",
        "--plain",
        "--json",
        "--encoding utf-16le",
        "--algorithm dfs-marked",
        "--bound 1",
        "--stop dequeued",
        "--weight 9",
        "--trace",
        "--timeout 600",
        "--log a1 b3",
        "--run false",
        &format!("--cases {}", cases.display()),
    ]
    .map(str::to_owned)
}

/// Flags that are at work even where these inputs cannot show it.
fn is_quietly_at_work(mode: &str, flag: &str) -> bool {
    match flag {
        // All the pairs are the same for any piece and cost, as `check` with those flags has them.
        "--piece" | "--costs" => mode == "cases",
        // It decodes the program's standard error.
        "--encoding" | "--timeout" => mode.contains("--run"),
        // It reads numbers, and a square's name always works.
        "--coordinates" => matches!(mode, "" | "distances a1"),
        _ => false,
    }
}

#[test]
fn every_flag_in_the_help_is_tried() {
    let mut listed = BTreeSet::new();
    for command in ["", "path", "distances", "cases", "check"] {
        let help = quietly(&format!("{command} --help"), "");
        let names =
            help.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next());
        listed.extend(names.map(|name| format!("--{name}")));
    }
    assert_eq!(listed, flags().map(|it| it.split(' ').next().unwrap().to_owned()).into());
}

#[test]
fn no_flag_is_accepted_and_ignored() {
    let mut ignored = Vec::new();
    for (mode, input) in MODES {
        let usual = run(mode, input);
        let (before, program) = mode.split_at(mode.find("--run").unwrap_or(mode.len()));
        for flag in flags() {
            let name = flag.split(' ').next().unwrap();
            let ran = run(&format!("{before} {flag} {program}"), input);
            let is_refused = ran.status == 2 && ran.out.is_empty() && !ran.errors.is_empty();
            let has_effect = (&ran.out, ran.status) != (&usual.out, usual.status);
            if !(is_refused || has_effect || is_quietly_at_work(mode, name)) {
                ignored.push(format!("{mode}: {flag}"));
            }
        }
    }
    assert_eq!(ignored, [""; 0]);
}

#[test]
fn a_refusal_says_why() {
    for (arguments, message) in [
        ("path a1 h8 --bound 3", "--bound has no effect without --algorithm dfs"),
        ("path a1 h8 --algorithm astar --stop dequeued", "without --algorithm bfs"),
        ("--algorithm dijkstra --weight 2", "--weight has no effect without --algorithm astar"),
        (
            "cases --format poj1915 --blocked a1",
            "--blocked cannot be written in the format poj1915",
        ),
        ("check --format map --costs a1=2", "--costs cannot be written in the format map"),
        ("cases --format poj1915 --size 4x5", "--size must be square"),
        ("cases --blocked a1-h8", "too few free squares"),
        ("cases --format map --size 1", "too few free squares"),
        ("check --piece camel --coordinates xy0 --run true", "--coordinates has no effect"),
        ("check --size 9 --cases - --run true", "sets its own boards"),
        ("check --log a1 h8 --json", "cannot be used with"),
    ] {
        let ran = run(arguments, "1\n8\n0 0\n1 2\n");
        assert_has(&ran.errors, message);
        assert_eq!((ran.out.as_str(), ran.status), ("", 2), "{arguments}");
    }
    assert_eq!(quietly("cases --size 2x1 --coordinates yx1 --blocked (1,2)", ""), "a1 a1\n");
}
