//! Looks for a faulty search that gives exactly the program's answers. One answer that differs
//! rules a search out, because a false lead costs more than none. Even so a fit proves no cause.

use std::fmt::{self, Display};

use super::{Edge, Said, are_many_wrong, means, rules};
use crate::board::{Board, Move, Piece, Square};
use crate::contest::counted;
use crate::solve::Solver;

/// How that search differs from the right one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")
)]
pub enum Fit {
    /// It has other moves, or other bounds.
    Rules {
        /// The piece's moves that it lacks.
        missing_moves: Vec<Move>,
        /// Its moves that the piece lacks.
        false_moves: Vec<Move>,
        /// The outer rows and columns that it never enters.
        lost_edges: Vec<Edge>,
        /// Whether it can step off the board.
        is_board_larger: bool,
    },
    /// It measures from the first case's start, whatever the case.
    FirstStart {
        /// That square.
        start: Square,
    },
    /// It lands on blocked squares.
    NoWalls,
    /// It moves a horse as a knight.
    NoLeg,
    /// It counts moves, whatever they cost.
    NoCosts,
    /// It looks for walls with row and column exchanged. Only square boards are held to this.
    Transposed,
}

impl Fit {
    pub(crate) fn find(answers: &[Said]) -> Option<Self> {
        // A formula, a table and a search without bounds all go wrong at the corners alone.
        if !are_many_wrong(answers) || !answers.iter().any(Said::is_wrong_off_corners) {
            return None;
        }
        let first @ Said { pair: [start, _], .. } = answers[0];
        let open = |board: &Board| Board::open(board.size(), board.piece().clone());
        let legless = |board: &Board| match board.walls() {
            Some(walls) => Board::with_walls(Piece::default(), walls.clone()),
            None => board.clone(),
        };
        if answers.iter().any(|said| said.board.has_costs()) {
            are_moves_on(Board::clone, None, answers).then_some(Self::NoCosts)
        } else if are_moves_on(open, None, answers) {
            Some(Self::NoWalls)
        } else if answers.iter().all(|said| said.board.piece().has_leg())
            && are_moves_on(legless, None, answers)
        {
            Some(Self::NoLeg)
        } else if answers.iter().all(|said| said.shares_board_with(&first))
            && are_moves_on(Board::clone, Some(start), answers)
        {
            Some(Self::FirstStart { start })
        } else {
            rules::find(answers)
        }
    }
}

/// Whether each answer is the fewest moves on what `change` makes of its board, from `start` if
/// that is given.
fn are_moves_on(change: impl Fn(&Board) -> Board, start: Option<Square>, answers: &[Said]) -> bool {
    answers.chunk_by(Said::shares_board_with).all(|on_one_board| {
        let mut solver = Solver::new(&change(on_one_board[0].board));
        on_one_board.iter().all(|&Said { pair: [from, to], claimed, .. }| {
            means(claimed, solver.distance(start.unwrap_or(from), to))
        })
    })
}

impl Display for Fit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let which = if *self == Self::Transposed { "on square boards, " } else { "" };
        writeln!(out, "Clue: {which}all the answers equal those of a search in which")?;
        match self {
            Self::NoWalls => writeln!(out, "  no square is blocked.")?,
            Self::NoLeg => writeln!(out, "  nothing blocks the horse's leg.")?,
            Self::NoCosts => writeln!(out, "  every move costs 1.")?,
            Self::Transposed => writeln!(out, "  rows are read for columns.")?,
            Self::FirstStart { start } => {
                writeln!(
                    out,
                    "  it measures from {start}, the first case's start, whatever the case."
                )?;
            }
            Self::Rules { missing_moves, false_moves, lost_edges, is_board_larger } => {
                if !missing_moves.is_empty() {
                    let are = if missing_moves.len() == 1 { "is" } else { "are" };
                    let count = counted(missing_moves.len() as u64, "move");
                    writeln!(out, "  {count} {are} missing: {}.", in_words(missing_moves))?;
                }
                if !false_moves.is_empty() {
                    writeln!(out, "  it moves as the piece cannot: {}.", in_words(false_moves))?;
                }
                if !lost_edges.is_empty() {
                    let edges: Vec<_> = lost_edges.iter().map(|edge| edge.name()).collect();
                    let edges = edges.join(" and ");
                    writeln!(out, "  its board is too small: the bounds leave out {edges}.")?;
                }
                if *is_board_larger {
                    writeln!(
                        out,
                        "  its board is too large: the bounds let it step off the edge."
                    )?;
                }
            }
        }
        out.write_str("Another fault could give the same answers.")
    }
}

/// `2 up 1 left, 1 down`, as the board is drawn: that holds however a program numbers it.
fn in_words(moves: &[Move]) -> String {
    let part = |squares: i16, [back, forth]: [&str; 2]| {
        let way = if squares < 0 { back } else { forth };
        (squares != 0).then(|| format!("{} {way}", squares.abs()))
    };
    let whole = |step: &Move| {
        let parts = [part(step.rank, ["down", "up"]), part(step.file, ["left", "right"])];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    moves.iter().map(whole).collect::<Vec<_>>().join(", ")
}
