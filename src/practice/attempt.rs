//! An attempt as text, such as `c2 b3 hint d4 undo layer`, so that a link can carry it.
//!
//! It says only what the learner did. Whether a pick was right is judged again when it is read.

use std::fmt::{self, Display};

use super::Practice;
use crate::board::{Fault, FaultCode, Square};
use crate::options::text;

/// Enough for two hints and several mistakes at each square of the largest board.
const MOST_STEPS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Pick(Square),
    Hint,
    FinishLayer,
    Undo,
}

impl Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pick(square) => square.fmt(out),
            Self::Hint => out.write_str("hint"),
            Self::FinishLayer => out.write_str("layer"),
            Self::Undo => out.write_str("undo"),
        }
    }
}

impl Practice {
    pub(crate) fn attempt(&self) -> String {
        self.steps.iter().map(Step::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Does each step of an [attempt](Self::attempt).
    pub(crate) fn replay(&mut self, attempt: &str) -> Result<(), Fault> {
        let plain = text::tidy(attempt);
        let words = || text::words(&plain, b" ,;+");
        if words().count() > MOST_STEPS {
            return Err(Fault::past(FaultCode::ItemLimit, words().count(), MOST_STEPS));
        }
        for word in words() {
            match word {
                "hint" => self.hint(),
                "layer" => self.finish_layer(),
                "undo" => self.undo(),
                _ => {
                    let size = self.problem.board().size();
                    let square = Square::from_plain(word).filter(|&square| size.contains(square));
                    if square.and_then(|square| self.answer(square)).is_none() {
                        return Err(Fault::new(FaultCode::NotAnAttempt, word));
                    }
                }
            }
        }
        Ok(())
    }
}
