//! `check` against the family of faulty searches in `tests/faults`. They share one Python.

use std::collections::{HashMap, HashSet};
use std::process::Command;

use knight_moves::Options;
use knight_moves::contest::Cases;
use knight_moves::grading::{Grader, Standing};

use crate::{finish, quietly};

/// Each is a format, the board's flags, a member's name, and what it answered.
fn reports(kind: &str) -> Vec<[String; 4]> {
    let mut python = Command::new("python3");
    python.args(["-B", "tests/faults/checked.py", env!("CARGO_BIN_EXE_knight-moves"), kind]);
    let ran = finish(&mut python, "");
    assert_eq!(ran.status, 0, "{}", ran.errors);
    let fields = |line: &str| line.split('\t').map(str::to_owned).collect::<Vec<_>>();
    ran.out.lines().map(|line| fields(line).try_into().unwrap()).collect()
}

fn our_cases(format: &str, flags: &str) -> Cases {
    let words: Vec<_> = flags.split(' ').collect();
    let flag = |name| Some(words[words.iter().position(|&word| word == name)? + 1].to_owned());
    let [size, piece, blocked, costs] = ["--size", "--piece", "--blocked", "--costs"].map(flag);
    let options = Options { size, piece, blocked, costs, ..Options::default() };
    Cases::own(&options, format.parse().unwrap()).unwrap().plain()
}

#[test]
fn every_faulty_search_is_rejected_wherever_it_has_a_witness() {
    let reports = reports("faulty");
    let escapes = reports.iter().filter(|[.., caught]| !caught.contains(' '));
    assert_eq!(escapes.collect::<Vec<_>>(), [&[""; 4]; 0]);
    assert!(reports.iter().map(|[_, _, name, _]| name).collect::<HashSet<_>>().len() >= 150);

    let mut settings = HashMap::new();
    for [format, flags, name, caught] in &reports {
        let (cases, answers) = settings.entry((format, flags)).or_insert_with(|| {
            let cases = our_cases(format, flags);
            let answers = quietly(&format!("--plain {flags}"), cases.to_string());
            (cases, answers)
        });
        let (place, said) = caught.split_once(' ').unwrap();
        let place = place.parse().unwrap();
        let before: usize = answers.split_inclusive('\n').take(place).map(str::len).sum();
        let mut grader = Grader::against(cases.clone()).strictly();
        grader.push(format!("{}{said}\n", &answers[..before]).as_bytes());
        let wrong = grader.interrupt().simplest.map(|answer| answer.place);
        assert_eq!(wrong, Some(place), "{name} with {format} {flags}");
    }
}

#[test]
fn the_right_search_of_every_style_passes() {
    let mut settings = HashMap::new();
    for [format, flags, name, answers] in &reports("right") {
        let cases = settings.entry(flags.clone()).or_insert_with(|| our_cases(format, flags));
        let mut grader = Grader::against(cases.clone());
        grader.push(answers.replace(' ', "\n").as_bytes());
        assert_eq!(grader.finish().standing, Standing::Accepted, "{name} with {flags}");
    }
    assert!(!settings.is_empty());
}
