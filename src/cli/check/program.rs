//! Runs a student's program within limits, and leaves none of its processes behind.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use encoding_rs::Encoding;
use knight_moves::judge::{self, Grader, MOST_OUTPUT, Pair, Verdict};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::cli::Failure;
use crate::cli::console::{Console, counted};
use crate::cli::input::decoded;

const USUAL_TIMEOUT: Duration = Duration::from_secs(10);
const BETWEEN_LOOKS: Duration = Duration::from_millis(1);
/// How long to wait for the pipes to close after the program has ended. Only a process that has
/// left the program's group can keep them open.
const LAST_WORDS: Duration = Duration::from_secs(2);
const ERRORS_KEPT: usize = 2048;
const PIECE: usize = 64 * 1024;
/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// The program while it runs. It has a process group of its own, which Ctrl-C does not reach, so
/// the handler must be able to find it.
static RUNNING: Mutex<Option<Box<dyn ChildWrapper>>> = Mutex::new(None);

pub struct Program<'a> {
    name: &'a OsStr,
    arguments: &'a [OsString],
    encoding: Option<&'static Encoding>,
    pub timeout: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    /// Its output passed the limit.
    Flooded,
}

pub struct Ran {
    pub ending: Ending,
    pub verdict: Verdict,
    /// The end of standard error.
    pub errors: String,
}

enum Piece {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Ends the program and all that it started, however the run ends.
struct Reaper;

impl Drop for Reaper {
    fn drop(&mut self) {
        end(&mut running());
    }
}

fn running() -> MutexGuard<'static, Option<Box<dyn ChildWrapper>>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn end(running: &mut Option<Box<dyn ChildWrapper>>) {
    if let Some(mut child) = running.take() {
        // The first fails if the group is empty; the second is for a program that has left it.
        _ = child.start_kill();
        _ = child.inner_mut().start_kill();
        _ = child.inner_mut().wait();
    }
}

impl Ending {
    pub fn is_clean(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }

    /// Whether it was ended by a signal, or on Windows by an exception.
    pub fn is_crash(self) -> bool {
        let is_exception = |code: i32| cfg!(windows) && code as u32 >> 28 == 0xc;
        matches!(self, Self::Exited(status) if status.code().is_none_or(is_exception))
    }
}

impl<'a> Program<'a> {
    pub fn new(
        name: &'a OsStr,
        arguments: &'a [OsString],
        timeout: Option<Duration>,
        encoding: Option<&'static Encoding>,
    ) -> Self {
        // This fails only if there is a handler already.
        _ = ctrlc::set_handler(|| {
            // The lock is held to the end, so that no other run can begin.
            let mut running = running();
            end(&mut running);
            std::process::exit(INTERRUPTED);
        });
        Self { name, arguments, encoding, timeout: timeout.unwrap_or(USUAL_TIMEOUT) }
    }

    pub fn run(
        &self,
        cases: &[Pair],
        time: Duration,
        console: &mut Console,
    ) -> Result<Ran, Failure> {
        let (sender, pieces) = mpsc::sync_channel(4);
        let _reaper = Reaper;
        self.start(judge::as_input(cases), sender).map_err(|error| self.failure(error))?;
        let mut deadline = Instant::now() + time;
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
            let is_late = Instant::now() > deadline;
            if output.len() > MOST_OUTPUT {
                ending = Some(Ending::Flooded);
                break;
            } else if ending.is_some() && is_late {
                break;
            } else if ending.is_none() {
                let status = running().as_mut().and_then(|it| it.inner_mut().try_wait().ok()?);
                ending = status.map(Ending::Exited).or(is_late.then_some(Ending::TimedOut));
                if ending.is_some() {
                    end(&mut running());
                    deadline = Instant::now() + LAST_WORDS;
                }
            }
            console
                .progress(|| format!("running it on {}", counted(cases.len() as u64, "case")))?;
        }
        end(&mut running());
        let ending = ending.unwrap_or(Ending::TimedOut);
        let mut grader = Grader::against(cases).strictly();
        grader.push(&output);
        let verdict = if ending.is_clean() { grader.finish() } else { grader.interrupt() };
        Ok(Ran { ending, verdict, errors: String::from_utf8_lossy(&errors).into_owned() })
    }

    fn start(&self, input: String, sender: SyncSender<Piece>) -> io::Result<()> {
        let mut command = CommandWrap::with_new(self.name, |command| {
            command.args(self.arguments);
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
            self.forward(pipe, Piece::Output, sender.clone())?;
        }
        if let Some(pipe) = child.stderr().take() {
            self.forward(pipe, Piece::Errors, sender)?;
        }
        Ok(())
    }

    fn forward(
        &self,
        pipe: impl Read + Send + 'static,
        wrap: fn(Vec<u8>) -> Piece,
        sender: SyncSender<Piece>,
    ) -> io::Result<()> {
        let mut text = decoded(pipe, self.encoding);
        let forward = move || {
            let mut buffer = vec![0; PIECE];
            while let Ok(length @ 1..) = text.read(&mut buffer)
                && sender.send(wrap(buffer[..length].to_vec())).is_ok()
            {}
        };
        thread::Builder::new().spawn(forward).map(drop)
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
