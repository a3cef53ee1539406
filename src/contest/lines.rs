//! From pieces of input to numbered lines, in bounded memory.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER;
use std::fmt::{self, Display};

use crate::options::text;

pub(super) const LONGEST_LINE: usize = 64 * 1024;

/// Whether `text` was decoded in the wrong encoding. UTF-16 with no byte order mark passes for
/// UTF-8, with a NUL beside each letter.
pub fn is_garbled(text: &str) -> bool {
    text.contains('\0') || text.contains(REPLACEMENT_CHARACTER)
}

/// A line of input, without its ending.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) number: u64,
    pub(crate) bytes: &'a [u8],
}

impl<'a> Line<'a> {
    /// Whether it is past the limit, in which case `bytes` may be only its beginning.
    pub(crate) fn is_too_long(self) -> bool {
        self.bytes.len() > LONGEST_LINE
    }

    /// Its text, without the marks that a file may begin and end with.
    pub(crate) fn text(self) -> Cow<'a, str> {
        let bytes = self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(self.bytes);
        String::from_utf8_lossy(bytes.strip_suffix(b"\x1a").unwrap_or(bytes))
    }

    /// Its text in lower-case ASCII where there is such a form, with no space at either end.
    pub(crate) fn plain(self) -> String {
        text::tidy(&self.text())
    }

    pub(crate) fn quote(self) -> Quote {
        let text = self.text();
        let is_garbled = !self.is_too_long() && is_garbled(&text);
        Quote { line: self.number, text: text::excerpt(text.trim()), is_garbled }
    }
}

/// Where something was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Quote {
    /// The line's number, from 1.
    pub line: u64,
    /// Its text, cut short if it is long.
    pub text: String,
    /// Whether it has bytes that could not be decoded.
    pub is_garbled: bool,
}

impl Display for Quote {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}: \"{}\"", self.line, self.text)
    }
}

/// Cuts input at LF, CRLF and CR. A line is handed on as soon as its ending is seen.
#[derive(Default)]
pub(crate) struct Lines {
    /// The unfinished line, up to one byte past the limit.
    begun: Vec<u8>,
    after_carriage_return: bool,
    is_exact: bool,
    count: u64,
}

impl Lines {
    /// Lines as a judge sees them: only LF ends one, and no mark at the end is passed over.
    pub(crate) fn exact() -> Self {
        Self { is_exact: true, ..Self::default() }
    }

    pub(crate) fn push(&mut self, mut rest: &[u8], mut take: impl FnMut(Line)) {
        let other_ending = if self.is_exact { b'\n' } else { b'\r' };
        while let Some(end) = rest.iter().position(|&byte| byte == b'\n' || byte == other_ending) {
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

    /// Hands on a last line that has no ending.
    pub(crate) fn finish(self, take: impl FnOnce(Line)) {
        let line = Line { number: self.count + 1, bytes: &self.begun };
        if !(line.bytes.is_empty() || !self.is_exact && line.text().is_empty()) {
            take(line);
        }
    }

    fn hold(&mut self, bytes: &[u8]) {
        let room = LONGEST_LINE + 1 - self.begun.len();
        self.begun.extend_from_slice(&bytes[..bytes.len().min(room)]);
    }
}
