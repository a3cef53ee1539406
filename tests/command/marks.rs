//! The marks that `--json` gives.

use serde_json::{Value, json};

use crate::faults::STUDENT;
use crate::lab::model_answer;
use crate::{assert_has, command, finish, quietly, scratch};

fn marks(flags: &str, program: &[&str], input: &str) -> Value {
    let mut check = command(&format!("check --json {flags} --run"));
    let ran = finish(check.args(program).env_remove("PYTHONUNBUFFERED"), input);
    let object: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(ran.status, i32::from(object["verdict"] != "right"));
    object
}

fn of_student(fault: &str) -> Value {
    marks("", &[STUDENT.to_str().unwrap(), fault], "")
}

fn counts(object: &Value) -> [u64; 6] {
    ["total", "right", "wrong", "malformed", "missing", "extra"]
        .map(|it| object[it].as_u64().unwrap())
}

fn score(object: &Value) -> f64 {
    object["score"].as_f64().unwrap()
}

fn assert_score(object: &Value, expected: f64) {
    assert!((score(object) - expected).abs() < 1e-12, "{object}");
}

#[test]
fn the_score_is_the_share_of_right_answers_and_is_whole_only_for_a_right_program() {
    for (fault, expected, share) in [
        ("none", [4096, 4096, 0, 0, 0, 0], 1.0),
        ("corner", [4096, 4095, 1, 0, 0, 0], 4095.0 / 4096.0),
        ("feof", [4096, 4096, 0, 0, 0, 1], 4096.0 / 4097.0),
        ("status", [4096, 4096, 0, 0, 0, 0], 4096.0 / 4097.0),
        ("backwards", [4096, 0, 0, 0, 0, 4096], 0.0),
    ] {
        let object = of_student(fault);
        assert_eq!(counts(&object), expected, "{fault}");
        assert_score(&object, share);
    }
    let shuffled = of_student("one-table");
    let [total, right, ..] = counts(&shuffled).map(|count| f64::from(count as u32));
    assert_score(&shuffled, (4096.0 + right) / (4096.0 + total));
}

#[test]
fn a_program_that_cannot_be_started_still_gets_one_object() {
    let object = marks("", &["no-such-program"], "");
    assert_eq!((counts(&object), &object["score"]), ([4096, 0, 0, 0, 4096, 0], &json!(0.0)));
    assert_has(object["report"].as_str().unwrap(), "cannot start no-such-program");
}

#[test]
fn answers_that_a_crash_left_in_the_buffer_count() {
    let before = quietly("cases", "").lines().position(|case| case == "c3 f6").unwrap() as u64;
    assert_eq!(counts(&of_student("crash")), [4096, before, 0, 0, 4096 - before, 0]);
}

#[test]
fn what_python_answered_before_it_hung_counts() {
    let hangs =
        model_answer().replace("    layer, seen", "    while len(free) > 6: pass\n    layer, seen");
    let maps = "2 3\n..T\nK..\n1 2\nKT\n3 3\n...\n..T\nK..\n2 3\n..T\nK..\n";
    let object = marks("--timeout 2 --format map --cases -", &["python3", "-c", &hangs], maps);
    assert_eq!(counts(&object), [4, 2, 0, 0, 2, 0]);
}

#[test]
fn a_line_beside_the_answers_is_the_only_thing_blamed() {
    let chatty = model_answer().replace("    return -1", "    print('no path')\n    return -1");
    let object = marks("--timeout 600 --format map", &["python3", "-c", &chatty], "");
    let [total, right, wrong, malformed, missing, _] = counts(&object);
    assert_eq!((right, wrong, missing), (total, 0, 0));
    assert!(malformed > 0 && score(&object) < 1.0);
    let first_paragraph = object["report"].as_str().unwrap().split("\n\n").nth(1).unwrap();
    assert_has(first_paragraph, "this is not an answer");
    assert_has(first_paragraph, "\"no path\"");
}

#[test]
fn the_lab_gets_its_own_signs_whatever_the_file_has() {
    let (flags, answer) = ("--timeout 600 --format map --cases -", model_answer());
    let object =
        marks(flags, &["python3", "-c", &answer], "4 3\n...H\n..*.\nK...\n2 3\n...\n*.K\n");
    assert_eq!(object["verdict"], "right");

    let file = scratch("no target.txt");
    std::fs::write(&file, "2 3\n..T\nK..\n2 3\n#..\n..K\n").unwrap();
    let ran = finish(command("check --format map --cases").arg(file).args(["--run", "true"]), "");
    assert_has(&ran.errors, "map 2 needs a T or an H");
}
