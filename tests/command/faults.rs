//! What `check` says of each faulty program, and that it names no other cause.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::{Ran, assert_has, command, compile, finish, quietly, run};

/// Words that blame something. A report may have only those that its test expects.
const CAUSES: [&str; 20] = [
    "state leaks",
    "missing: ",
    "the piece cannot",
    "too small: ",
    "too large: ",
    "first case's start",
    "swapped",
    "not the case's",
    "not in the order",
    "feof",
    "scanf",
    "freopen",
    "read to its end",
    "crashed",
    "timeout of",
    "different results",
    "wording",
    "no square is blocked",
    "every move costs",
    "shuffled",
];

pub static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| compile("student"));

pub fn check_run(options: &str, fault: &str) -> Ran {
    finish(command(&format!("check {options} --run")).arg(&*STUDENT).arg(fault), "")
}

fn student(fault: &str, input: &str) -> std::process::Output {
    crate::feed(Command::new(&*STUDENT).arg(fault), input)
}

fn check_piped(fault: &str) -> Ran {
    run("check", student(fault, &quietly("cases", "")).stdout)
}

#[track_caller]
pub fn assert_report(ran: &Ran, status: i32, parts: &[&str]) {
    for part in parts {
        assert_has(&ran.out, part);
    }
    for cause in CAUSES.iter().filter(|cause| !parts.iter().any(|part| part.contains(*cause))) {
        assert!(!ran.out.contains(cause), "{cause:?} is blamed in {}", ran.out);
    }
    assert!(!ran.out.contains("Every line is right"), "{}", ran.out);
    assert_eq!((ran.status, ran.errors.as_str()), (status, ""), "{}", ran.out);
}

/// The input that the report says shows the fault.
pub fn printed_input(ran: &Ran) -> String {
    let lines = ran.out.split_once("this input:\n").unwrap().1.lines();
    lines.map_while(|line| Some(line.strip_prefix("    ")?.to_owned() + "\n")).collect()
}

fn is_last_answer_right(fault: &str, input: &str) -> bool {
    let printed = String::from_utf8(student(fault, input).stdout).unwrap();
    printed.lines().last() == quietly("", input).lines().last()
}

#[test]
fn the_program_without_a_fault_passes() {
    for ran in [check_run("", "none"), check_piped("none")] {
        assert!(ran.out.starts_with("Every line is right.\n4,096 right, "), "{}", ran.out);
        assert_eq!((ran.status, ran.out.contains("\n\n")), (0, false));
    }
}

#[test]
fn a_fault_within_one_search_has_a_case_that_fails_alone() {
    let cases: [(_, &[_]); 15] = [
        ("four-moves", &["4 moves are missing: 2 down 1 left, 1 down 2 left, 1 up 2 left, "]),
        ("seven-moves", &["1 move is missing: 2 up 1 left."]),
        ("mistyped-move", &["1 move is missing: 1 up 2 right.", "the piece cannot: 2 up 2 right."]),
        (
            "small-board",
            &["too small: the bounds leave out the right column and the top row.", "such as -1"],
        ),
        (
            "small-board-sees-target",
            &["too small: the bounds leave out the right column and the top row."],
        ),
        ("no-first-rank", &["too small: the bounds leave out the bottom row."]),
        ("large-board", &["between a corner and its diagonal neighbour"]),
        ("no-bounds", &["between a corner and its diagonal neighbour"]),
        (
            "shifted-board",
            &["too small: the bounds leave out the left column and the bottom row.", "too large: "],
        ),
        ("break", &["such as -1"]),
        ("zero", &["every answer is 0."]),
        ("stack", &["every wrong answer is too large."]),
        ("one-too-many", &["always one too many."]),
        ("round-trip", &["from a square to itself"]),
        ("corner", &["4,095 right, 1 wrong", "Simplest wrong case: h8 g7"]),
    ];
    for (fault, parts) in cases {
        assert_report(&check_piped(fault), 1, parts);
        let ran = check_run("", fault);
        assert_report(&ran, 1, parts);
        assert_has(&ran.out, "It is wrong when run alone");
        let input = printed_input(&ran);
        assert_eq!(input.lines().count(), 1, "{fault}");
        assert!(!is_last_answer_right(fault, &input), "{fault}");
    }
}

#[test]
fn a_leak_between_cases_is_proved_by_two_lines_and_never_guessed_from_output() {
    for (fault, seen) in
        [("old-queue", "wrong"), ("old-marks", "wrong"), ("old-distances", "first case's start")]
    {
        assert_report(&check_piped(fault), 1, &[seen]);
        let ran = check_run("", fault);
        assert_report(
            &ran,
            1,
            &[seen, "is right alone, but wrong after another case: state leaks"],
        );
        let input = printed_input(&ran);
        let [_, last] = input.lines().collect::<Vec<_>>()[..] else { panic!("{input}") };
        assert!(!is_last_answer_right(fault, &input) && is_last_answer_right(fault, last));
    }
    assert_has(&check_piped("old-queue").out, "It may be right when run alone");
}

#[test]
fn a_leak_that_needs_many_cases_names_how_many() {
    let ran = check_run("", "late-leak");
    assert_report(&ran, 1, &["state leaks", "wrong with the first 256 cases."]);
    assert!(!is_last_answer_right("late-leak", &quietly("cases", "")[..256 * "a1 a1\n".len()]));
}

#[test]
fn a_leak_that_the_order_of_the_cases_hides_is_found_by_shuffling_them() {
    assert_eq!(check_piped("one-table").status, 0);
    let ran = check_run("", "one-table");
    assert_report(&ran, 1, &["when they are shuffled", "state leaks"]);
    let input = printed_input(&ran);
    assert_eq!(input.lines().count(), 3);
    assert!(!is_last_answer_right("one-table", &input));
}

#[test]
fn a_word_in_place_of_the_number_is_a_wrong_answer_and_can_show_a_leak() {
    let ran = check_run("", "old-marks-none");
    assert_report(&ran, 1, &["state leaks", "takes None knight moves.", "0 malformed, 0 missing"]);
}

#[test]
fn output_is_judged_as_bytes() {
    let ran = check_run("", "byte-order-mark");
    assert_report(&ran, 1, &["4,095 right, 0 wrong, 1 malformed", "a byte order mark"]);
    assert_eq!(check_piped("byte-order-mark").status, 0);
}

#[test]
fn chance_is_not_taken_for_a_leak() {
    assert_report(&check_run("", "random"), 1, &["different results"]);
}

#[test]
fn part_of_the_output_passes_only_while_the_input_is_unknown() {
    let parts = ["4,095 of the 4,096 pairs went unanswered. Only 1 was", "read to its end"];
    let piped = check_piped("one-case");
    assert_report(&piped, 0, &parts);
    assert!(piped.out.starts_with(parts[0]));
    assert_report(&check_run("", "one-case"), 1, &["4,095 of the 4,096 cases", parts[1]]);

    assert_report(&check_piped("crash"), 0, &["went unanswered. Only 1,1"]);
    let ran = check_run("", "skips-same-square");
    assert_report(&ran, 1, &["4,032 right, 0 wrong, 0 malformed, 64 missing\n", "number 1, a1 a1"]);
    assert_eq!(printed_input(&ran), "a1 a1\n");
}

#[test]
fn lines_out_of_place_fail_when_the_input_is_known() {
    for ran in [check_piped("feof"), check_run("", "feof")] {
        assert_report(&ran, 1, &["one line too many", "feof", "4,096 right", "1 out of place"]);
    }
    assert_report(&check_piped("swap"), 0, &["Unconfirmed", "if the input was", "swapped"]);
    let swapped = ["On 4,032 lines: the squares are swapped", "line 2 answers a2 a1"];
    assert_report(&check_run("", "swap"), 1, &swapped);
    assert_report(&check_piped("backwards"), 0, &["Unconfirmed"]);
    assert_report(&check_run("", "backwards"), 1, &["not in the order", "line 1 answers h8 h8"]);
}

#[test]
fn a_line_that_names_other_squares_is_not_blamed_on_the_search() {
    let ran = check_run("", "start-twice");
    let parts = ["On 4,032 lines: the squares are not the case's", "a1 a1, but its case is a1 a2"];
    assert_report(&ran, 1, &parts);
    assert_eq!(ran.out.matches("\n\n").count(), 2, "{}", ran.out);
    assert_eq!(printed_input(&ran), "a1 a2\n");
    let shifted = ["no answer is number 1, a1 a1", "On 1 line: an answer is repeated"];
    assert_report(&check_run("", "skips-first-and-feof"), 1, &shifted);
}

#[test]
fn what_a_program_prints_besides_its_answers_fails() {
    assert_report(&check_run("", "prompt"), 1, &["On 4,096 lines: this is not an answer"]);
    for (ran, lines) in
        [(check_run("", "blank-lines"), "4,096"), (check_piped("blank-lines"), "4,095")]
    {
        assert_report(&ran, 1, &[&format!("On {lines} lines: the line is blank")]);
        assert!(!ran.out.contains("pass here"), "{}", ran.out);
    }
    let ran = check_run("", "slash-n");
    assert_report(&ran, 1, &["several answers share a line"]);
    assert!(!ran.out.contains("Note"), "{}", ran.out);
}

#[test]
fn no_output_hints_at_a_redirection() {
    for ran in [check_piped("freopen"), check_run("", "freopen")] {
        assert_report(&ran, 1, &["There is no line to check", "freopen"]);
    }
}

#[test]
fn a_crash_has_its_signal_its_case_and_its_last_words() {
    let ran = check_run("", "crash");
    assert_report(
        &ran,
        1,
        &["crashed", "  | index 64 is out of bounds\\u{1b}[2J\n", "0 malformed"],
    );
    assert_has(&ran.out, if cfg!(unix) { "SIGABRT" } else { "0xc0000409" });
    assert_eq!(printed_input(&ran), "c3 f6\n");
    assert!(!ran.out.contains("first case with no answer"));

    let ran = check_run("", "crash-after-another");
    assert_report(&ran, 1, &["crashed", "not with c3 f6 alone"]);
    let input = printed_input(&ran);
    assert_eq!(input.lines().count(), 2);
    assert!(!student("crash-after-another", &input).status.success());

    assert_eq!(printed_input(&check_run("", "throws")), "a1 a1\n");
    let parts = ["A judge would reject this program.\n4,096 right", ": 3)", "no input at all"];
    assert_report(&check_run("", "status"), 1, &parts);
}

#[test]
fn a_hang_has_its_case() {
    let ran = check_run("--timeout 3", "hang");
    assert_report(&ran, 1, &["timeout of 3 s"]);
    assert_eq!(printed_input(&ran), "c3 f6\n");
}

#[test]
fn a_hang_that_needs_no_case_is_not_blamed_on_one() {
    assert_report(&check_run("--timeout 0.2", "hang-at-start"), 1, &["timeout of", "no input"]);
    assert_report(&check_run("--timeout 2", "hang-at-end"), 1, &["timeout of", "no input"]);
}

#[test]
fn endless_output_is_cut_off_from_a_pipe_too() {
    let parts = ["the limit of 64 MiB", "scanf returns -1", "0 wrong, 0 malformed, 0 missing"];
    assert_report(&check_run("--timeout 600", "scanf"), 1, &parts);

    let mut cases = crate::start("cases");
    let mut program = Command::new(&*STUDENT);
    program.arg("scanf").stdin(cases.stdout.take().unwrap());
    let piped = std::process::Stdio::piped;
    let mut program = program.stdout(piped()).stderr(piped()).spawn().unwrap();
    let report = command("check").stdin(program.stdout.take().unwrap()).output().unwrap();
    assert_report(&report.into(), 1, &parts);
    assert!(cases.wait().unwrap().success() && !program.wait().unwrap().success());
}
