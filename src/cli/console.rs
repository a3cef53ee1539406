//! Standard output, messages and the progress line, kept in order and out of each other's way.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const QUIET_AT_FIRST: Duration = Duration::from_millis(500);
const BETWEEN_UPDATES: Duration = Duration::from_millis(100);

pub struct Console {
    /// Output that has not been written yet.
    pub pending: Vec<u8>,
    has_failed: bool,
    shows_progress: bool,
    shares_terminal: bool,
    next_update: Instant,
    /// How many columns of progress are on the screen.
    drawn: usize,
}

impl Console {
    pub fn new() -> Self {
        Self {
            pending: Vec::new(),
            has_failed: false,
            shows_progress: io::stderr().is_terminal(),
            shares_terminal: io::stdout().is_terminal(),
            next_update: Instant::now() + QUIET_AT_FIRST,
            drawn: 0,
        }
    }

    pub fn print(&mut self, text: &str) {
        self.pending.extend_from_slice(text.as_bytes());
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.shares_terminal && !self.pending.is_empty() {
            self.erase_progress();
        }
        let mut out = io::stdout().lock();
        out.write_all(&self.pending).and_then(|()| out.flush())?;
        self.pending.clear();
        Ok(())
    }

    /// Says something on standard error, after the output that came before it.
    pub fn note(&mut self, message: &dyn Display) {
        // The output stays pending if this fails, so the next flush reports the error.
        _ = self.flush();
        self.erase_progress();
        to_standard_error(&format!("knight-moves: {}\n", printable(&message.to_string())));
    }

    /// A note that also makes the exit status 1.
    pub fn error(&mut self, message: &dyn Display) {
        self.fail();
        self.note(message);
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
        if now < self.next_update {
            return Ok(());
        }
        self.next_update = now + BETWEEN_UPDATES;
        self.flush()?;
        if self.shows_progress {
            // Spaces cover the old text: not every terminal knows the escape code that erases.
            let line = format!("{:1$}", status(), self.drawn);
            self.drawn = line.len();
            to_standard_error(&format!("\r{line}"));
        }
        Ok(())
    }

    /// Leaves the screen clear while a person types, and does not count that time as work.
    pub fn while_typing<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        self.erase_progress();
        let typed = wait();
        self.next_update = Instant::now() + QUIET_AT_FIRST;
        typed
    }

    fn erase_progress(&mut self) {
        if self.drawn > 0 {
            to_standard_error(&format!("\r{}\r", " ".repeat(std::mem::take(&mut self.drawn))));
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.erase_progress();
    }
}

/// Unlike `eprint!`, this does not panic when standard error is closed.
fn to_standard_error(text: &str) {
    _ = io::stderr().write_all(text.as_bytes());
}

/// `text` with its control characters spelled out, so that quoted input cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for letter in text.chars() {
        if letter.is_control() {
            shown.extend(letter.escape_debug());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// `4096` as `4,096`.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", grouped(number / 1000), number % 1000)
}
