use crate::board::{Move, Problem, Square};

/// The estimate that guides A* and greedy search. It is never more than the moves that are left,
/// nor than their cost, since each costs at least 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimator {
    target: Square,
    /// The most files or ranks that one move crosses, and the most of both together.
    reach: u32,
    stride: u32,
}

impl Estimator {
    pub(crate) fn new(problem: &Problem) -> Self {
        let piece = problem.board().piece();
        let span = |step: &Move| step.file.unsigned_abs() + step.rank.unsigned_abs();
        let stride = piece.moves().iter().map(span).fold(1, u16::max);
        Self { target: problem.target(), reach: piece.reach().into(), stride: stride.into() }
    }

    /// No path is shorter than the distance divided by the longest move, whether both are measured
    /// along one axis or along the two together.
    pub(crate) fn moves_left(self, square: Square) -> u32 {
        let files = u32::from(square.file.abs_diff(self.target.file));
        let ranks = u32::from(square.rank.abs_diff(self.target.rank));
        files.max(ranks).div_ceil(self.reach).max((files + ranks).div_ceil(self.stride))
    }
}
