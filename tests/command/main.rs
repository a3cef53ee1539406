//! The real `knight-moves` binary, as a shell runs it.

mod answering;
mod any_board;
mod boards;
mod checking;
#[expect(dead_code, reason = "it is compiled on its own, and is here to be linted")]
mod contestant;
mod coordinates;
mod costs;
mod family;
mod faults;
#[cfg(unix)]
mod flags;
#[cfg(unix)]
mod lab;
mod listings;
mod logs;
#[cfg(unix)]
mod marks;
mod messages;
mod running;
mod streaming;
#[expect(dead_code, reason = "it is compiled on its own, and is here to be linted")]
mod student;
#[cfg(unix)]
mod transcripts;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

struct Ran {
    out: String,
    errors: String,
    status: i32,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        Self {
            out: String::from_utf8(output.stdout).unwrap(),
            errors: String::from_utf8(output.stderr).unwrap(),
            status: output.status.code().unwrap(),
        }
    }
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Compiles the program of this name in `tests/command`.
fn compile(stem: &str) -> PathBuf {
    let name = |stem: &str| scratch(&format!("{stem}{}", std::env::consts::EXE_SUFFIX));
    // Each test may have a process of its own, so the program appears under its name all at once.
    let (fresh, program) = (name(&format!("{stem}-{}", std::process::id())), name(stem));
    let mut rustc = Command::new(Path::new(env!("CARGO")).with_file_name("rustc"));
    rustc.args(["--edition=2024", "-O", &format!("tests/command/{stem}.rs"), "-o"]).arg(&fresh);
    assert!(rustc.status().unwrap().success());
    std::fs::rename(fresh, &program).unwrap();
    program
}

/// A `PATH` on which a shell finds the command.
#[cfg(unix)]
fn search_path() -> String {
    let folder = Path::new(env!("CARGO_BIN_EXE_knight-moves")).parent().unwrap();
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knight-moves"));
    command.args(arguments.split_whitespace());
    command
}

fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn start(arguments: &str) -> Child {
    spawn(&mut command(arguments))
}

fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = spawn(command);
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may exit without reading, so a failed write means nothing.
    std::thread::spawn(move || pipe.write_all(&input));
    child.wait_with_output().unwrap()
}

fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    feed(command, input).into()
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(&mut command(arguments), input)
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
