use std::io::{BufRead, BufReader, Write};

use crate::start;

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = start("--plain");
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [("e2 e4\n", "2"), ("a1 h8\r", "6"), ("\nb1 c3\r\n", "1")] {
        input.write_all(line.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for arguments in
        ["", "--algorithm bfs", "distances a1 --size 500", "path a1 sf500 --size 500 --trace"]
    {
        let mut child = start(arguments);
        drop(child.stdout.take());
        let mut input = child.stdin.take().unwrap();
        // Endless input: only the command's exit stops this loop.
        while input.write_all(b"e2 e4\n").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.stderr, output.status.code()), (vec![], Some(0)), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in [
        "cases",
        "--help",
        "check -h",
        "help path",
        "--version",
        "path a1 h8",
        "distances a1",
        "check",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let ran = crate::Ran::from(crate::command(arguments).stdout(full).output().unwrap());
        crate::assert_has(&ran.errors, "cannot write the output");
        assert_eq!(ran.status, 1, "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn neither_many_lines_nor_a_long_one_are_held_in_memory() {
    const PAIRS: usize = 500_000;
    let mut child = start("");
    let mut input = child.stdin.take().unwrap();
    let sender = std::thread::spawn(move || {
        input.write_all(&vec![b'x'; 32 << 20]).unwrap();
        input.write_all("\ne2 e4".repeat(PAIRS).as_bytes()).unwrap();
        input.write_all(b"\n").unwrap();
        input
    });
    let answers = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(answers.take(PAIRS).count(), PAIRS);

    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let kilobytes: u32 = peak.trim_end_matches("kB").trim().parse().unwrap();
    assert!(kilobytes < 12_000, "{kilobytes} kB");

    drop(sender.join().unwrap());
    let errors = child.wait_with_output().unwrap().stderr;
    crate::assert_has(&String::from_utf8_lossy(&errors), "past the limit of 64 KiB");
}
