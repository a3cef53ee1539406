use crate::faults::assert_report;
use crate::{assert_has, quietly, run};

#[test]
fn cases_are_all_pairs_in_order() {
    let cases = quietly("cases", "");
    assert!(cases.starts_with("a1 a1\na1 a2\n") && cases.ends_with("h8 h7\nh8 h8\n"));
    let answers = quietly("--plain", cases);
    let count = |moves| answers.matches(moves).count();
    assert_eq!(['0', '1', '2', '3', '4', '5', '6'].map(count), [64, 336, 1080, 1536, 900, 176, 4]);
}

#[test]
fn a_right_program_passes() {
    assert_eq!(
        quietly("check", quietly("", quietly("cases", ""))),
        "Every line is right.\n4,096 right, 0 wrong, 0 malformed, 0 missing\n\
         0 of the 4,096 pairs went unanswered.\n"
    );
}

#[test]
fn a_few_right_lines_pass_but_the_rest_are_counted() {
    let report = quietly("check", "To get from e2 to e4 takes 2 knight moves.\n");
    assert!(report.starts_with("4,095 of the 4,096 pairs went unanswered. Only 1 was answered.\n"));
}

#[test]
fn no_output_fails() {
    let ran = run("check", "\n");
    assert_has(&ran.out, "There is no line to check");
    assert_has(&ran.out, "4,096 of the 4,096 pairs went unanswered.");
    assert_eq!(ran.status, 1);
}

#[test]
fn a_wrong_program_gets_its_simplest_wrong_case() {
    let output = run("--algorithm bidirectional-wrong-depth", quietly("cases", "")).out;
    let ran = run("check", output);
    assert_has(&ran.out, "1,480 right, 2,616 wrong, 0 malformed, 0 missing");
    assert_has(&ran.out, "Simplest wrong case: a1 a2 (line 2)");
    assert_has(&ran.out, "true answer:  3\n  path:         a1 ");
    assert_report(&ran, 1, &[]);
}

#[test]
fn output_that_stops_in_mid_line_is_not_blamed_on_its_wording() {
    let answers = quietly("", quietly("cases", ""));
    let ran = run("check", &answers[..4096]);
    assert!(ran.out.starts_with("4,001 of the 4,096 pairs went unanswered. Only 95 were"));
    assert_report(&ran, 1, &["On 1 line: the output ends in the middle of an answer"]);
}

#[test]
fn a_near_miss_is_named_and_fails() {
    let ran = run("check", "To get from b1 to c3 takes 1 knight move.\n");
    assert_has(&ran.out, "0 right, 0 wrong, 1 malformed");
    assert_has(&ran.out, "\"move\" must be \"moves\"");
    assert_eq!(ran.status, 1);
}
