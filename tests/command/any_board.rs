//! `check` on other boards and in the other formats: right programs, and faulty ones.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::faults::{STUDENT, assert_report, printed_input};
use crate::{Ran, assert_has, command, compile, feed, finish, quietly, run};

static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| compile("contestant"));
const LAB: &str = "--size 12 --blocked c1-d5 --piece camel";

fn flags(format: &str) -> String {
    match format {
        "lab" => LAB.to_owned(),
        "lab-plain" => format!("{LAB} --plain"),
        _ => format!("--format {format}"),
    }
}

fn check_with(flags: &str, format: &str, habit: &str, input: &str) -> Ran {
    let mut check = command(&format!("check --timeout 600 {flags} --run"));
    finish(check.arg(&*CONTESTANT).args([format, habit]), input)
}

fn check(format: &str, habit: &str) -> Ran {
    check_with(&flags(format), format, habit, "")
}

fn output(format: &str, habit: &str, input: &str) -> Vec<u8> {
    feed(Command::new(&*CONTESTANT).args([format, habit]), input).stdout
}

#[track_caller]
fn assert_passes(ran: &Ran) {
    assert!(ran.out.starts_with("Every line is right.\n"), "{}{}", ran.out, ran.errors);
    assert_eq!((ran.status, ran.out.lines().count()), (0, 2), "{}", ran.out);
}

#[test]
fn right_programs_pass_whatever_their_habits() {
    for (format, habits) in [
        ("lab", &["layers", "same-start"][..]),
        ("lab-plain", &["same-start"]),
        ("poj1915", &["layers", "formula-when-far"]),
        ("map", &["layers", "heap", "backwards", "crlf", "unended", "chatty"]),
    ] {
        for habit in habits {
            assert_passes(&check(format, habit));
        }
    }
    let from_one = "--format poj1915 --size 5 --coordinates xy1";
    assert_passes(&check_with(from_one, "poj1915", "from-one", ""));
    assert_passes(&check_with("--format map --size 9x4", "map", "layers", ""));
    assert_passes(&check_with("--format map --size 6 --blocked c1-d5", "map", "layers", ""));
}

fn check_ourselves(board: &str, believed: &str) -> Ran {
    let mut check = command(&format!("check --timeout 600 {board} --run"));
    finish(check.arg(env!("CARGO_BIN_EXE_knight-moves")).args(believed.split(' ')), "")
}

#[test]
fn a_sample_is_aimed_at_what_the_board_changes() {
    for (board, believed, parts) in [
        ("--size 30 --blocked d4", "--size 30", &["no square is blocked"][..]),
        ("--size 1000 --blocked d4", "--size 1000", &["no square is blocked"]),
        ("--size 50 --piece horse --blocked c1-d5", "--size 50 --blocked c1-d5", &["horse's leg"]),
        ("--size 300 --costs d1-e6=5", "--size 300 --plain", &["every move costs 1"]),
        ("--size 40 --blocked c1-d5", "--size 40 --blocked c1-d4", &[]),
    ] {
        let ran = check_ourselves(board, believed);
        assert_report(&ran, 1, parts);
        assert_has(&ran.out, "It is wrong when run alone");
    }
}

#[test]
fn a_verdict_says_when_it_rests_on_a_sample() {
    let board = "--size 30 --blocked d4";
    let ran = check_ourselves(&format!("--json {board}"), board);
    let object: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((&object["verdict"], &object["sampled_from"]), (&json!("right"), &json!(899 * 899)));
    assert_has(object["report"].as_str().unwrap(), "cases among the board's 808,201 pairs");
    assert_has(&check_ourselves("--json --size 9", "--size 9").out, "\"sampled_from\":null");
}

#[test]
fn a_right_uva_439_solution_is_wrong_on_another_board() {
    for board in ["--size 12 --blocked c1-d5", "--blocked c1-d5", "--piece king", "--size 7"] {
        let ran = finish(command(&format!("check {board} --run")).arg(&*STUDENT), "");
        assert_eq!(ran.status, 1, "{board}");
        assert_has(&ran.out, "A judge would reject this output.");
    }
}

#[test]
fn a_wrong_answer_comes_with_a_short_input_in_its_format() {
    let leak = "right alone, but wrong after another case: state leaks";
    let cases: [(_, _, &[_], _); 8] = [
        ("map", "no-walls", &["no square is blocked", "wrong when run alone"], 1),
        ("map", "turned", &["wrong when run alone"], 1),
        ("map", "zero-for-no-way", &["only cases with no way through", "there is no way"], 1),
        ("map", "old-walls", &[leak], 2),
        ("map", "old-marks", &[leak], 2),
        ("poj1915", "formula", &["too small.", "on a side of 4", "too large: "], 1),
        ("poj1915", "old-marks", &[leak], 2),
        ("lab-plain", "one-table", &["when they are shuffled", "state leaks"], 3),
    ];
    for (format, fault, parts, length) in cases {
        let ran = check(format, fault);
        assert_report(&ran, 1, parts);
        let input = printed_input(&ran);
        let truth = run(&flags(format), &input).out;
        let printed = String::from_utf8(output(format, fault, &input)).unwrap();
        assert_eq!(truth.lines().count(), length, "{fault}: {input}");
        assert_ne!(printed.lines().last(), truth.lines().last(), "{fault}: {input}");
    }
}

#[test]
fn a_fault_of_form_is_named_and_the_search_is_not_blamed() {
    for (format, fault, part) in [
        ("map", "impossible", "where there is no way, write -1"),
        ("map", "float", "plain digits"),
        ("map", "numbered", "extra text"),
        ("map", "one-line", "several numbers share a line"),
        ("map", "cr", "several numbers share a line"),
        ("map", "blank-lines", "the line is blank"),
        ("map", "marked", "On 1 line: a byte order mark"),
        ("map", "utf-16", "as in UTF-16"),
        ("map", "one-case", "read to its end"),
        ("lab", "minus-one", "write \"There is no way"),
    ] {
        let ran = check(format, fault);
        assert_report(&ran, 1, &[part, " 0 wrong", "already rejected with this input"]);
        assert!(!ran.out.contains("Note") && !ran.out.contains("Pattern"), "{}", ran.out);
    }
}

#[test]
fn numbers_out_of_step_are_not_taken_for_a_wrong_search() {
    let ran = check_with("--format poj1915 --size 5", "poj1915", "skips-zero", "");
    assert_report(&ran, 1, &["600 answers for 625 cases", "First wrong case"]);
    assert_eq!(printed_input(&ran), "1\n5\n0 0\n0 0\n");
    let ran = check("map", "debugging");
    assert_report(&ran, 1, &[" 0 wrong", "this is not an answer"]);
    assert!(!ran.out.contains("Pattern") && !ran.out.contains("Clue"), "{}", ran.out);
}

#[test]
fn a_crash_on_the_largest_board_has_its_case() {
    let ran = check("poj1915", "small-array");
    assert_report(&ran, 1, &["The program failed", "index out of range"]);
    assert!(printed_input(&ran).starts_with("1\n300\n"), "{}", ran.out);
}

#[test]
fn a_file_of_cases_reaches_the_program_in_its_own_format() {
    for (flags, format, habit, cases) in [
        ("", "poj1915", "layers", "Sample Input\n2\n8\n0 0\n7 0\n100\n0,0\n30,50"),
        ("--coordinates rc1", "poj1915", "from-one", "1\n8\n1 1\n8 8\n"),
        ("", "map", "usaco", "4 3\n...H\n..*.\nK...\n2 2\nK.\n*H\n"),
        ("", "map", "one-case", "...T\n..#.\nK...\n"),
        (&flags("lab-plain"), "lab-plain", "counted", "2\na1 l12\na1 a2\n"),
        (LAB, "lab", "layers", "from,to,note\na1,l12,far\n"),
    ] {
        assert_passes(&check_with(&format!("{flags} --cases -"), format, habit, cases));
    }
}

#[test]
fn piped_output_is_graded_against_the_cases_that_cases_prints() {
    for format in ["lab", "lab-plain", "poj1915", "map"] {
        let cases = quietly(&format!("cases {}", flags(format).replace("--plain", "")), "");
        let answers = quietly(&flags(format), &cases);
        let check = format!("check {}", flags(format));
        assert!(quietly(&check, &answers).starts_with("Every line is right."), "{format}");
        let ran = run(&check, answers.replacen('3', "4", 1));
        assert_eq!(ran.status, 1, "{format}");
    }
}

#[test]
fn costs_are_answered_as_bare_numbers() {
    let board = "--piece wazir --costs d1-e6=5";
    let check = |search| check_ourselves(board, &format!("{board} --plain --algorithm {search}"));
    assert_passes(&check("dijkstra"));
    assert_report(&check("bfs"), 1, &["every wrong answer is too large"]);
    let moves = quietly("--piece wazir --plain", quietly("cases", ""));
    assert_report(&run(&format!("check {board}"), moves), 1, &["every move costs 1"]);
}

#[test]
fn json_is_one_object_with_the_verdict_and_the_report() {
    let parse = |ran: &Ran| serde_json::from_str::<Value>(&ran.out).unwrap();
    for (habit, verdict, status) in [
        ("layers", "right", 0),
        ("no-walls", "wrong", 1),
        ("float", "wrong", 1),
        ("usaco", "wrong", 1),
        ("one-case", "incomplete", 1),
    ] {
        let (ran, text) =
            (check_with("--json --format map", "map", habit, ""), check("map", habit));
        let object = parse(&ran);
        assert_eq!((&object["verdict"], ran.status), (&json!(verdict), status), "{habit}");
        assert_eq!(object["input"], json!((status == 1).then(|| printed_input(&text))));
        let [right, wrong, malformed, missing] =
            ["right", "wrong", "malformed", "missing"].map(|name| &object[name]);
        let tally = format!("{right} right {wrong} wrong {malformed} malformed {missing} missing");
        assert_eq!(object["score"] == 1.0, verdict == "right", "{habit}");
        assert_has(&object["report"].as_str().unwrap().replace(',', ""), &tally);
        assert_eq!(object.as_object().unwrap().len(), 11);
    }
    let partial = run("check --json", "To get from e2 to e4 takes 2 knight moves.");
    assert_eq!((&parse(&partial)["verdict"], partial.status), (&json!("incomplete"), 0));
    let wrong = run("check --json", "To get from e2 to e4 takes 3 knight moves.");
    assert_eq!(parse(&wrong)["input"], "e2 e4\n");
}
