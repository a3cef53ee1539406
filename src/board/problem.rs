use std::fmt::{self, Display};

use super::{Board, Fault, FaultCode, OptionError, Square};

/// The target of a problem that has none. No move from any board lands on it.
const NOWHERE: Square = Square::new(0x7fff, 0x7fff);

/// The end of a problem that a search works from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Side {
    /// Forwards, from the start.
    #[default]
    Start,
    /// Backwards, from the target.
    Target,
}

impl Side {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Start => Self::Target,
            Self::Target => Self::Start,
        }
    }
}

impl Display for Side {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Start => "start",
            Self::Target => "target",
        })
    }
}

/// A board, a start and a target, both free squares of it.
#[derive(Clone, Debug)]
pub struct Problem {
    board: Board,
    start: Square,
    target: Square,
}

impl Problem {
    /// The problem of getting from `start` to `target`.
    ///
    /// # Errors
    ///
    /// If either square is off the board or blocked. The error names it as `from` or `to`.
    pub fn new(board: Board, start: Square, target: Square) -> Result<Self, OptionError> {
        for (option, square) in [("from", start), ("to", target)] {
            board.check(square).map_err(|fault| fault.in_option(option, &square.to_string()))?;
        }
        Ok(Self { board, start, target })
    }

    /// A problem whose squares are known to be free. With no target, a search explores all it can.
    pub(crate) fn of_free_squares(board: Board, start: Square, target: Option<Square>) -> Self {
        Self { board, start, target: target.unwrap_or(NOWHERE) }
    }

    /// Whether there is a target. If not, [`Self::target`] is far off the board.
    pub(crate) fn has_target(&self) -> bool {
        self.target != NOWHERE
    }

    /// Refuses a problem without a target on behalf of `user`: an algorithm, a view or a task.
    pub(crate) fn require_target(&self, user: impl Display) -> Result<(), OptionError> {
        if self.has_target() {
            return Ok(());
        }
        Err(Fault::new(FaultCode::NeedsTarget, user).in_option("to", "none"))
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the piece starts.
    pub fn start(&self) -> Square {
        self.start
    }

    /// Where it must get to.
    pub fn target(&self) -> Square {
        self.target
    }
}
