//! Looks for a faulty search that gives exactly the program's answers. One answer that differs
//! rules a search out, because a false lead costs more than none. Even so a fit proves no cause.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::marker::Marked;
use super::pattern::WORTH_SAYING;
use super::rules;
use crate::board::{Board, Piece, Size, Square};
use crate::contest::input::{PAIRS, place_on_8_by_8};
use crate::contest::{Cases, Pair, counted};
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
        /// An example of each knight's move that it lacks.
        missing_moves: Vec<Pair>,
        /// An example of each move that it has and a knight does not.
        false_moves: Vec<Pair>,
        /// The files and ranks that it never enters, such as `h` and `8`.
        lost_edges: Vec<char>,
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
    /// It counts moves, whatever they cost.
    NoCosts,
}

pub(super) fn find(claims: &[Marked], cases: &Cases) -> Option<Fit> {
    let boards = cases.list.iter().map(|question| &*question.board);
    if boards.chain([&cases.board]).all(is_uva_439) {
        return on_all_pairs(claims);
    }
    let is_in_step = claims.iter().map(|it| it.pair).eq(cases.list.iter().map(|it| it.pair));
    if !is_in_step || claims.iter().filter(|claim| !claim.is_right()).count() < WORTH_SAYING {
        None
    } else if cases.board.has_costs() {
        are_moves_on(Board::clone, claims, cases).then_some(Fit::NoCosts)
    } else {
        let open = |board: &Board| Board::open(board.size(), board.piece().clone());
        are_moves_on(open, claims, cases).then_some(Fit::NoWalls)
    }
}

fn is_uva_439(board: &Board) -> bool {
    let is_open = board.walls().is_none() && !board.has_costs();
    is_open && board.size() == Size::default() && *board.piece() == Piece::default()
}

/// Whether each claim is the fewest moves on what `change` makes of its board.
fn are_moves_on(change: impl Fn(&Board) -> Board, claims: &[Marked], cases: &Cases) -> bool {
    let mut claims = claims.iter();
    cases.list.chunk_by(|one, other| Arc::ptr_eq(&one.board, &other.board)).all(|on_one_board| {
        let mut solver = Solver::new(&change(&on_one_board[0].board));
        let mut claims = claims.by_ref().take(on_one_board.len());
        claims.all(|claim| claim.says(solver.distance(claim.pair[0], claim.pair[1])))
    })
}

fn on_all_pairs(claims: &[Marked]) -> Option<Fit> {
    let mut table = vec![None; PAIRS];
    for &claim in claims {
        if table[place_on_8_by_8(claim.pair)?].get_or_insert(claim).claimed != claim.claimed {
            return None;
        }
    }
    let table: Vec<Marked> = table.into_iter().collect::<Option<_>>()?;
    let [start, _] = claims[0].pair;
    let from_first = |claim: &Marked| table[place_on_8_by_8([start, claim.pair[1]])?].truth;
    if table.iter().all(|claim| claim.says(from_first(claim))) {
        return Some(Fit::FirstStart { start });
    }
    rules::find(&table)
}

impl Display for Fit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "Clue: all the answers equal those of a search in which")?;
        match self {
            Self::NoWalls => writeln!(out, "  no square is blocked.")?,
            Self::NoCosts => writeln!(out, "  every move costs 1.")?,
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
                    writeln!(out, "  {count} {are} missing: {}.", examples(missing_moves))?;
                }
                if !false_moves.is_empty() {
                    writeln!(out, "  it moves as no knight can: {}.", examples(false_moves))?;
                }
                if !lost_edges.is_empty() {
                    let edges =
                        lost_edges.iter().copied().map(edge_name).collect::<Vec<_>>().join(" and ");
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

fn edge_name(edge: char) -> String {
    format!("{} {edge}", if edge.is_ascii_digit() { "rank" } else { "file" })
}

fn examples(moves: &[Pair]) -> String {
    moves.iter().map(|[from, to]| format!("{from} to {to}")).collect::<Vec<_>>().join(", ")
}
