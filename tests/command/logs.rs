//! `check --log`. The library's own tests hold the referee's rules.

use crate::{assert_has, command, finish, quietly, run, scratch};

#[test]
fn the_first_bad_step_is_named_and_fails() {
    for (options, log, message) in [
        ("", "a1 c2 b3 e1 a3 b4 d4 e3 c5", "ends before the target is discovered"),
        ("", "a1 c2 e1", "e1 is too early: b3 is still waiting"),
        ("", "a1 b3 c2 a1", "a1 is taken twice"),
        ("", "a1 b3 b2", "b2 is not a move from any square taken"),
        ("", "a1 0\nb3 1\nc2 2", "Line 3: c2 is at depth 1"),
        ("--coordinates xy0", "(7,0) (5,1) (6,2)", "legal under --coordinates rc0"),
        ("--blocked b3", "a1 b3", "b3 is blocked"),
        ("--piece king", "a1 b3", "b3 is not a move"),
        ("--size 9", "a1 j1", "j1 is off the 9×9 board"),
        ("", "", "The log has no squares"),
    ] {
        let ran = run(&format!("check --log a1 h8 {options}"), log);
        assert_has(&ran.out, message);
        assert_eq!((ran.errors.as_str(), ran.status), ("", 1), "{log}");
    }
}

#[test]
fn a_right_log_passes_from_a_pipe_or_a_file() {
    let trace = quietly("path a1 h8 --trace --coordinates centred", "");
    let taken: Vec<_> = trace.lines().skip(2).map(|row| row.split('\t').nth(2).unwrap()).collect();
    let (arguments, log) = ("check --coordinates centred --log -4,-4 3,3", taken.join("\n"));
    let report = quietly(arguments, &log);
    assert_has(&report, "The log is a right BFS: 55 steps.");
    let file = scratch("a log.txt");
    std::fs::write(&file, log).unwrap();
    assert_eq!(finish(command(arguments).arg(file), "").out, report);
}

#[test]
fn a_bad_line_cannot_drive_the_terminal_and_may_need_an_encoding() {
    let ran = run("check --log a1 h8", b"a1\nb3 c2 \x1b[J\xff\nc2");
    assert_has(&ran.out, "\\u{1b}[J");
    assert_has(&ran.errors, "--encoding");
    let unmarked = b"a\x001\x00 \x00b\x003\x00";
    assert_has(&run("check --log a1 c5", unmarked).errors, "--encoding");
    assert_has(&quietly("check --log a1 c5 --encoding utf-16le", unmarked), "right BFS");
}

#[test]
fn its_options_go_with_it_alone() {
    for arguments in [
        "--log a1",
        "--log a1 h8 --run x",
        "--log a1 h8 --cases x",
        "--log a1 h8 --plain",
        "--coordinates xy0",
        "--log a1 h8 --log a1 b2",
    ] {
        assert_eq!(run(&format!("check {arguments}"), "").status, 2, "{arguments}");
    }
    assert_has(&run("check --log a1 i9", "").errors, "TO: i9 is off the 8×8 board");
}
