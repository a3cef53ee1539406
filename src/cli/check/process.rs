//! Runs a student's program within limits, and leaves none of its processes behind.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::contest::{Cases, counted};
use crate::grading::{Captured, Ending, MOST_OUTPUT, Program};
use encoding_rs::Encoding;
use process_wrap::std::CommandWrap;

use super::signals::{self, end, running};
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::input::decoded;

const BETWEEN_LOOKS: Duration = Duration::from_millis(1);
/// If more than this passes between two looks, the command was stopped or the machine slept.
/// That is not the program's time.
const LONGEST_LOOK: Duration = Duration::from_millis(100);
/// How long to wait for the pipes to close after the program has ended. Only a process that has
/// left the program's group can keep them open.
const LAST_WORDS: Duration = Duration::from_secs(2);
const ERRORS_KEPT: usize = 2048;
const PIECE: usize = 64 * 1024;

pub struct Process<'a> {
    name: &'a OsStr,
    arguments: &'a [OsString],
    /// Of standard error. Standard output is judged as bytes.
    encoding: Option<&'static Encoding>,
    console: &'a mut Console,
}

enum Piece {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Ends the program, however the run ends.
struct Reaper;

impl Drop for Reaper {
    fn drop(&mut self) {
        end(&mut running());
    }
}

/// `code` is `None` after a signal.
fn ending_of(code: Option<i32>, status: String, is_windows: bool) -> Ending {
    const ABORTED: i32 = 3;
    match code {
        Some(0) => Ending::Finished,
        None => Ending::Crashed(status),
        Some(exception) if is_windows && exception as u32 >> 28 == 0xc => Ending::Crashed(status),
        Some(ABORTED) if is_windows => Ending::MayHaveCrashed(status),
        Some(_) => Ending::Failed(status),
    }
}

fn exit_status() -> Option<ExitStatus> {
    running().as_mut()?.inner_mut().try_wait().ok()?
}

impl Program for Process<'_> {
    type Error = Failure;

    fn run(&mut self, cases: &Cases, time: Duration) -> Result<Captured, Failure> {
        let (sender, pieces) = mpsc::sync_channel(4);
        let _reaper = Reaper;
        self.start(cases.to_string(), sender).map_err(|error| self.failure(error))?;
        let (mut took, mut allowed, mut last_look) = (Duration::ZERO, time, Instant::now());
        let (mut output, mut errors, mut ending) = (Vec::new(), Vec::new(), None);
        loop {
            match pieces.recv_timeout(BETWEEN_LOOKS) {
                Ok(Piece::Output(bytes)) => output.extend(bytes),
                Ok(Piece::Errors(bytes)) => {
                    errors.extend(bytes);
                    errors.drain(..errors.len().saturating_sub(ERRORS_KEPT));
                }
                Err(RecvTimeoutError::Disconnected) if ending.is_some() => break,
                Err(RecvTimeoutError::Disconnected) => thread::sleep(BETWEEN_LOOKS),
                Err(RecvTimeoutError::Timeout) => {}
            }
            took += std::mem::replace(&mut last_look, Instant::now()).elapsed().min(LONGEST_LOOK);
            let is_late = took > allowed;
            if output.len() > MOST_OUTPUT {
                ending = Some(Ending::Flooded);
                break;
            } else if ending.is_some() && is_late {
                break;
            } else if ending.is_none() {
                ending = exit_status()
                    .map(|status| ending_of(status.code(), status.to_string(), cfg!(windows)))
                    .or(is_late.then_some(Ending::TimedOut));
                if ending.is_some() {
                    end(&mut running());
                    allowed = took + LAST_WORDS;
                }
            }
            self.console
                .progress(|| format!("running it on {}", counted(cases.len() as u64, "case")))?;
        }
        let errors = String::from_utf8_lossy(&errors).into_owned();
        Ok(Captured { ending: ending.unwrap_or(Ending::TimedOut), output, errors, took })
    }
}

impl<'a> Process<'a> {
    pub fn new(
        name: &'a OsStr,
        arguments: &'a [OsString],
        encoding: Option<&'static Encoding>,
        console: &'a mut Console,
    ) -> Result<Self, Failure> {
        let process = Self { name, arguments, encoding, console };
        signals::pass_on().map_err(|error| process.failure(error))?;
        Ok(process)
    }

    fn start(&self, input: String, sender: SyncSender<Piece>) -> io::Result<()> {
        let mut command = CommandWrap::with_new(self.name, |command| {
            // So that Python's answers are not lost in its buffer if it hangs.
            command.args(self.arguments).env("PYTHONUNBUFFERED", "1");
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let mut running = running();
        let child = running.insert(command.spawn()?);
        if let Some(mut pipe) = child.stdin().take() {
            // A program need not read all its input.
            thread::Builder::new().spawn(move || pipe.write_all(input.as_bytes()))?;
        }
        if let Some(pipe) = child.stdout().take() {
            forward(pipe, Piece::Output, sender.clone())?;
        }
        if let Some(pipe) = child.stderr().take() {
            forward(decoded(pipe, self.encoding), Piece::Errors, sender)?;
        }
        Ok(())
    }

    fn failure(&self, error: io::Error) -> Failure {
        let (name, path) = (self.name.display().to_string(), Path::new(self.name));
        let is_source =
            |kind: &OsStr| ["c", "cc", "cpp", "java", "py", "rs"].iter().any(|it| kind == *it);
        let hint = if path.is_file() && path.extension().is_some_and(is_source) {
            "; compile it first, or name its interpreter, as in --run python3 solution.py".into()
        } else if error.kind() != io::ErrorKind::NotFound {
            String::new()
        } else if path.is_file() && path.components().count() == 1 {
            format!("; for the file in this folder, write ./{name}")
        } else if name.contains(' ') {
            "; there is no shell, so give the program and each argument as its own word".into()
        } else {
            String::new()
        };
        Failure::Start { name, error, hint }
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Piece,
    sender: SyncSender<Piece>,
) -> io::Result<()> {
    let forward = move || {
        let mut buffer = vec![0; PIECE];
        loop {
            match pipe.read(&mut buffer) {
                Ok(length @ 1..) if sender.send(wrap(buffer[..length].to_vec())).is_ok() => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
    };
    thread::Builder::new().spawn(forward).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_on_windows_may_a_status_be_a_crash() {
        let of = |code: u32, is_windows| ending_of(Some(code as i32), String::new(), is_windows);
        assert_eq!(of(3, true), Ending::MayHaveCrashed(String::new()));
        assert_eq!(of(3, false), Ending::Failed(String::new()));
        assert_eq!(of(0xc000_0005, true), Ending::Crashed(String::new()));
        assert_eq!(of(1, true), Ending::Failed(String::new()));
    }
}
