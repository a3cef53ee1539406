//! Standard output, messages and the progress line, kept in order and out of each other's way.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::cli::check::report::encoding_hint;
use crate::contest::{Cause, Entry, MOST_MESSAGES, counted, printable};
use indicatif::{ProgressBar, ProgressFinish};

const WRITTEN_AT_ONCE: usize = 64 * 1024;
const QUIET_AT_FIRST: Duration = Duration::from_millis(500);
const BETWEEN_UPDATES: Duration = Duration::from_millis(100);

const NO_ZERO: &str = "the squares were read as numbers from 0, but none has a 0; \
                       if they count from 1, add --coordinates xy1";

pub struct Console {
    /// Output that has not been written yet.
    pub pending: Vec<u8>,
    has_failed: bool,
    messages: u64,
    unshown_errors: u64,
    shares_terminal: bool,
    next_update: Instant,
    /// Dropping it clears its line.
    spinner: Option<ProgressBar>,
}

impl Console {
    pub fn new() -> Self {
        Self {
            pending: Vec::new(),
            has_failed: false,
            messages: 0,
            unshown_errors: 0,
            shares_terminal: io::stdout().is_terminal(),
            next_update: Instant::now() + QUIET_AT_FIRST,
            spinner: None,
        }
    }

    pub fn print(&mut self, text: &str) {
        self.pending.extend_from_slice(text.as_bytes());
    }

    /// Whether enough output is pending to be worth a write.
    pub fn is_full(&self) -> bool {
        self.pending.len() >= WRITTEN_AT_ONCE
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.shares_terminal && !self.pending.is_empty() {
            self.spinner = None;
        }
        let mut out = io::stdout().lock();
        out.write_all(&self.pending).and_then(|()| out.flush())?;
        self.pending.clear();
        Ok(())
    }

    /// Says something on standard error, or only counts it if much has been said.
    pub fn note(&mut self, message: &dyn Display) {
        self.messages += 1;
        if self.messages <= MOST_MESSAGES as u64 {
            self.say(message);
        }
    }

    /// A note that also makes the exit status 1.
    fn error(&mut self, message: &dyn Display) {
        self.fail();
        self.note(message);
        self.unshown_errors += u64::from(self.messages > MOST_MESSAGES as u64);
    }

    /// Gives the message for anything in contest input but a case.
    #[inline(never)]
    pub fn tell(&mut self, entry: &Entry) {
        match entry {
            Entry::Case(_) => {}
            Entry::Title(quote) => {
                self.note(&format_args!("{quote}: skipped as a title{}", encoding_hint(quote)));
            }
            Entry::Doubt(doubt) => {
                let (advice, hint) = (advice(&doubt.cause), encoding_hint(&doubt.quote));
                self.error(&format_args!("{doubt}{advice}{hint}"));
            }
            Entry::Unlisted { titles, doubts } => {
                self.messages += titles + doubts;
                self.unshown_errors += doubts;
                self.has_failed |= *doubts > 0;
            }
            Entry::NoZero => self.note(&NO_ZERO),
        }
    }

    /// Says how many messages were not shown.
    pub fn count_the_rest(&mut self) {
        let unshown = self.messages.saturating_sub(MOST_MESSAGES as u64);
        if unshown > 0 {
            let (all, errors) =
                (counted(unshown, "more message"), counted(self.unshown_errors, "error"));
            self.say(&format_args!("{all} not shown ({errors})"));
        }
    }

    /// Says something on standard error whatever has been said, after the output so far.
    pub fn say(&mut self, message: &dyn Display) {
        // The output stays pending if this fails, so the next flush reports the error.
        _ = self.flush();
        self.spinner = None;
        let line = format!("knight-moves: {}\n", printable(&message.to_string()));
        // Unlike `eprint!`, this does not panic when standard error is closed.
        _ = io::stderr().write_all(line.as_bytes());
    }

    pub fn fail(&mut self) {
        self.has_failed = true;
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Called often during work. Once that has gone on for a while, it writes the answers so far
    /// and, on a terminal, shows `status`.
    pub fn progress(&mut self, status: impl FnOnce() -> String) -> io::Result<()> {
        let now = Instant::now();
        if now >= self.next_update {
            self.next_update = now + BETWEEN_UPDATES;
            self.flush()?;
            let spinner = || ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            let spinner = self.spinner.get_or_insert_with(spinner);
            spinner.set_message(status());
            spinner.tick();
        }
        Ok(())
    }

    /// Leaves the screen clear while a person types, and does not count that time as work.
    pub fn while_typing<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        self.spinner = None;
        let typed = wait();
        self.next_update = Instant::now() + QUIET_AT_FIRST;
        typed
    }
}

/// What only the command can offer for it.
fn advice(cause: &Cause) -> &'static str {
    match cause {
        Cause::NoFormat => {
            ". For the moves from one square to all the others, run knight-moves distances"
        }
        Cause::IsAnswer => "; check grades answers",
        Cause::Coordinate { may_count_from_one: true, .. } => {
            "; to count from 1, add --coordinates xy1"
        }
        _ => "",
    }
}
