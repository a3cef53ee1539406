use std::fmt::{self, Display};

use crate::board::{Piece, Problem, Square};

/// How A* and greedy search estimate what is left from a square to the target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Estimate {
    /// The distance divided by the piece's longest move. It is never too high.
    #[default]
    Moves,
    /// The files plus the ranks between the two squares.
    Manhattan,
    /// The straight line between the two squares, rounded down.
    Euclidean,
}

impl Estimate {
    pub(crate) const NAMES: [&str; 3] = ["moves", "manhattan", "euclidean"];

    /// Whether it is never above the cost that is left. That holds if no move covers more than 1
    /// by its measure, since every move costs at least 1.
    pub(crate) fn is_never_too_high(self, piece: &Piece) -> bool {
        self == Self::Moves || piece.stride() == 1
    }
}

impl Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(Self::NAMES[*self as usize])
    }
}

/// An [`Estimate`], for one piece and one target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimator {
    estimate: Estimate,
    target: Square,
    /// The most files or ranks that one move crosses, and the most of both together.
    reach: u32,
    stride: u32,
}

impl Estimator {
    pub(crate) fn new(problem: &Problem, estimate: Estimate) -> Self {
        let piece = problem.board().piece();
        Self {
            estimate,
            target: problem.target(),
            reach: piece.reach().into(),
            stride: piece.stride().into(),
        }
    }

    pub(crate) fn moves_left(self, square: Square) -> u32 {
        let files = u32::from(square.file.abs_diff(self.target.file));
        let ranks = u32::from(square.rank.abs_diff(self.target.rank));
        match self.estimate {
            // No path is shorter than the distance divided by the longest move, whether both are
            // measured along one axis or along the two together.
            Estimate::Moves => {
                files.max(ranks).div_ceil(self.reach).max((files + ranks).div_ceil(self.stride))
            }
            Estimate::Manhattan => files + ranks,
            Estimate::Euclidean => (files * files + ranks * ranks).isqrt(),
        }
    }
}
