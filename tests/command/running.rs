//! `check --run` and `--cases`, apart from any fault in the program.

use crate::faults::{STUDENT, assert_report};
use crate::{assert_has, command, finish, run, scratch};

fn sentence(case: &str) -> String {
    crate::quietly("", case)
}

#[test]
fn cases_from_a_file_are_graded_in_their_order() {
    let file = scratch("three cases.txt");
    std::fs::write(&file, "3\r\nE2,E4\r\na1 h8\r\ne2 e4").unwrap();
    let check = |cases: &str| finish(command("check --cases").arg(&file), sentence(cases));
    let right = check("e2 e4\na1 h8\ne2 e4");
    assert!(right.out.starts_with("Every line is right.\n3 right, 0 wrong"));
    assert_eq!(right.status, 0);
    for (answered, part) in [
        ("e2 e4\ne2 e4", "The first case with no answer is number 2, a1 h8."),
        ("e2 e4\ne2 e4\na1 h8\ne2 e4", "line 2 answers e2 e4 again"),
        ("e2 e4\nb1 c3\na1 h8\ne2 e4", "line 2 answers b1 c3, which is not a case"),
        ("e2 e4\nh8 a1\ne2 e4", "swapped; print the start first\n  line 2 answers h8 a1"),
        ("a1 h8\ne2 e4\ne2 e4", "not in the order of the cases\n  line 1 answers a1 h8"),
    ] {
        assert_report(&check(answered), 1, &["A judge would reject this output.", part]);
    }
    let ran = finish(command("check --cases").arg(&file).arg("--run").arg(&*STUDENT), "");
    assert_eq!((ran.out, ran.status), (right.out, 0));
}

#[test]
fn nothing_is_graded_against_doubtful_cases() {
    for (cases, message) in [
        ("e2 e4\ni9 a1".to_owned(), "line 2: \"i9 a1\": i9 is off the 8×8 board"),
        (String::new(), "there is no case"),
        ("e2 e4\n".repeat(1_000_001), "more than the limit of 1,000,000"),
    ] {
        let ran = finish(command("check --cases - --run").arg(&*STUDENT), cases);
        assert_has(&ran.errors, message);
        assert_eq!((ran.out.as_str(), ran.status), ("", 1));
    }
    assert_has(&run("check --cases -", "e2 e4").errors, "cannot hold both");
}

#[test]
fn a_program_that_cannot_be_started_is_named() {
    for (program, hint) in [
        ("no-such-program", ""),
        ("Cargo.toml", "write ./Cargo.toml"),
        ("python3 no-such.py", "there is no shell"),
        ("tests/command/student.rs", "compile it first"),
    ] {
        let ran = finish(command("check --run").arg(program), "");
        assert_has(&ran.errors, &format!("cannot start {program}: "));
        assert_has(&ran.errors, hint);
        assert_eq!((ran.out.as_str(), ran.status), ("", 1));
    }
}

#[test]
fn all_that_follows_run_belongs_to_the_program() {
    let ours = env!("CARGO_BIN_EXE_knight-moves");
    let ran = finish(command("check --run").args([ours, "--algorithm", "astar"]), "");
    assert_eq!(ran.status, 0);
    let ran = finish(command("check --run").args([ours, "--plain"]), "");
    assert_has(&ran.out, "a number alone");
    assert!(!ran.out.contains("no answer"), "{}", ran.out);
}

#[cfg(target_os = "linux")]
mod children {
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;
    use std::process::Command;
    use std::time::Duration;

    use super::{STUDENT, command, scratch};

    fn wait_until(what: &str, is_so: impl Fn() -> bool) {
        let pause = || std::thread::sleep(Duration::from_millis(10));
        assert!((0..3000).inspect(|_| pause()).any(|_| is_so()), "{what}");
    }

    fn assert_all_gone(file: &Path) {
        let ids = std::fs::read_to_string(file).unwrap();
        assert_eq!(ids.split_whitespace().count(), 2);
        for id in ids.split_whitespace() {
            let status = || std::fs::read_to_string(format!("/proc/{id}/status")).ok();
            wait_until("a process is left", || status().is_none_or(|it| it.contains("zombie")));
        }
    }

    #[test]
    fn none_is_left_when_the_program_ends_or_is_stopped() {
        for (fault, timeout, status) in [("parent", 600, 0), ("parent-hangs", 3, 1)] {
            let file = scratch(fault);
            let mut check = command(&format!("check --timeout {timeout} --run"));
            let output = check.arg(&*STUDENT).arg(fault).arg(&file).output().unwrap();
            assert_eq!(output.status.code(), Some(status));
            assert_all_gone(&file);
        }
    }

    #[test]
    fn none_is_left_when_the_command_is_interrupted() {
        for (signal, number) in [("INT", 2), ("TERM", 15), ("HUP", 1)] {
            let file = scratch(signal);
            std::fs::write(&file, "").unwrap();
            // The tests themselves may have been started with a signal ignored.
            let mut check = Command::new("env");
            check.args(["--default-signal", env!("CARGO_BIN_EXE_knight-moves")]);
            check.args(["check", "--timeout", "600", "--run"]);
            let mut check = check.arg(&*STUDENT).arg("parent-hangs").arg(&file).spawn().unwrap();
            wait_until("it never began", || std::fs::read(&file).unwrap().ends_with(b"\n"));
            let kill = format!("kill -s {signal} {}", check.id());
            Command::new("sh").args(["-c", &kill]).status().unwrap();
            // Only then does a shell leave its loop.
            assert_eq!(check.wait().unwrap().signal(), Some(number));
            assert_all_gone(&file);
        }
    }

    #[test]
    fn a_signal_that_was_ignored_stays_ignored() {
        let ours = env!("CARGO_BIN_EXE_knight-moves");
        let mut check = Command::new("nohup");
        check.args([ours, "check", "--run", "sh", "-c", "kill -s HUP $PPID; exec \"$0\"", ours]);
        let ran = crate::finish(&mut check, "");
        assert_eq!(ran.status, 0, "{}", ran.out);
    }
}

#[cfg(target_os = "linux")]
mod terminal {
    fn press(key: &str) {
        let folder = crate::scratch(key);
        _ = std::fs::remove_dir_all(&folder);
        std::fs::create_dir(&folder).unwrap();
        let mut python = std::process::Command::new("python3");
        python.args(["tests/command/terminal.py", key, env!("CARGO_BIN_EXE_knight-moves")]);
        let ran = crate::finish(python.arg(folder), "");
        assert_eq!(ran.status, 0, "{}", ran.errors);
    }

    #[test]
    fn ctrl_z_stops_the_program_too_and_that_time_is_not_counted() {
        press("ctrl-z");
    }

    #[test]
    fn ctrl_backslash_ends_the_program_too() {
        press("ctrl-backslash");
    }

    #[test]
    fn one_ctrl_d_ends_the_input() {
        press("ctrl-d");
    }
}
