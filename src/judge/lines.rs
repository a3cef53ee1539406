//! From pieces of input to numbered lines, in bounded memory.

use std::borrow::Cow;
use std::fmt::{self, Display};

use super::encoding::{self, Transcoder};
use crate::board::text;

const LONGEST_LINE: usize = 64 * 1024;

/// A line of input, without its ending.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: u64,
    pub(super) bytes: &'a [u8],
}

impl<'a> Line<'a> {
    /// Whether it is past the limit, in which case `bytes` may be only its beginning.
    pub(super) fn is_too_long(self) -> bool {
        self.bytes.len() > LONGEST_LINE
    }

    pub(super) fn text(self) -> Cow<'a, str> {
        encoding::decode(self.bytes)
    }

    /// Its text in lower-case ASCII where there is such a form, with no space at either end.
    pub(super) fn plain(self) -> String {
        text::tidy(&self.text())
    }

    pub(super) fn quote(self) -> Quote {
        Quote { line: self.number, text: text::excerpt(self.text().trim()) }
    }
}

/// Where something was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Quote {
    /// The line's number, from 1.
    pub line: u64,
    /// Its text, cut short if it is long.
    pub text: String,
}

impl Display for Quote {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}: \"{}\"", self.line, self.text)
    }
}

/// Cuts input at LF, CRLF and CR. A line is handed on as soon as its ending is seen.
#[derive(Default)]
pub(super) struct Lines {
    transcoder: Transcoder,
    /// The unfinished line, up to one byte past the limit.
    begun: Vec<u8>,
    after_carriage_return: bool,
    count: u64,
}

impl Lines {
    pub(super) fn push(&mut self, bytes: &[u8], mut take: impl FnMut(Line)) {
        let bytes = self.transcoder.push(bytes);
        let mut rest = &bytes[..];
        while let Some(end) = rest.iter().position(|&byte| byte == b'\n' || byte == b'\r') {
            let completes_crlf = self.after_carriage_return && rest[0] == b'\n';
            self.after_carriage_return = rest[end] == b'\r';
            if !completes_crlf {
                self.count += 1;
                let mut bytes = &rest[..end];
                if !self.begun.is_empty() {
                    self.hold(bytes);
                    bytes = &self.begun;
                }
                take(Line {
                    number: self.count,
                    bytes: &bytes[..bytes.len().min(LONGEST_LINE + 1)],
                });
                self.begun.clear();
            }
            rest = &rest[end + 1..];
        }
        self.after_carriage_return &= rest.is_empty();
        self.hold(rest);
    }

    pub(super) fn finish(mut self, take: impl FnOnce(Line)) {
        let rest = self.transcoder.finish();
        self.hold(&rest);
        if !encoding::decode(&self.begun).is_empty() {
            take(Line { number: self.count + 1, bytes: &self.begun });
        }
    }

    fn hold(&mut self, bytes: &[u8]) {
        let room = LONGEST_LINE + 1 - self.begun.len();
        self.begun.extend_from_slice(&bytes[..bytes.len().min(room)]);
    }
}
