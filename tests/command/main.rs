//! The real `knight-moves` binary, as a shell runs it.

mod answering;
mod boards;
mod checking;
mod streaming;

use std::io::Write;
use std::process::{Child, Command, Stdio};

struct Ran {
    out: String,
    errors: String,
    status: i32,
}

fn start(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_knight-moves"))
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    let mut child = start(arguments);
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may exit without reading, so a failed write means nothing.
    std::thread::spawn(move || pipe.write_all(&input));
    let output = child.wait_with_output().unwrap();
    Ran {
        out: String::from_utf8(output.stdout).unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
        status: output.status.code().unwrap(),
    }
}

/// The output of a run that must succeed without a message.
#[track_caller]
fn quietly(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let ran = run(arguments, input);
    assert_eq!((ran.errors.as_str(), ran.status), ("", 0));
    ran.out
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}
