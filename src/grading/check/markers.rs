//! Among bare numbers, a line such as `no path` may be an answer in the wrong form, or no answer
//! at all. The wrong guess would put every later number beside the wrong case, so both are tried.

use super::marker::Marker;
use crate::contest::lines::Line;

pub(super) struct Markers {
    pub(super) trusting: Marker,
    /// For which only a line in the right form is an answer. It begins at the first that is not.
    wary: Option<Marker>,
}

impl Markers {
    pub(super) fn new(trusting: Marker) -> Self {
        Self { trusting, wary: None }
    }

    pub(super) fn mark(&mut self, line: Line, is_ended: bool) {
        // A program on Windows ends its lines with CRLF.
        let line = Line { bytes: line.bytes.strip_suffix(b"\r").unwrap_or(line.bytes), ..line };
        if self.wary.is_none() && self.trusting.is_ambiguous(line) {
            self.wary = Some(self.trusting.clone().wary());
        }
        self.trusting.mark(line, is_ended);
        if let Some(wary) = &mut self.wary {
            wary.mark(line, is_ended);
        }
    }

    /// The one that finds less fault with the answers.
    pub(super) fn kinder(self) -> Marker {
        let wary = self.wary.filter(|wary| wary.misfits() < self.trusting.misfits());
        wary.unwrap_or(self.trusting)
    }
}
