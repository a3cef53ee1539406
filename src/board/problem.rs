use super::{Board, OptionError, Square};

/// The end of a problem that a search works from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
