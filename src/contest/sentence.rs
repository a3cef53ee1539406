//! Answers as a judge wants them, byte for byte.

use std::fmt::Display;
use std::io::Write;

use crate::board::Square;

/// Appends the line that UVa 439 requires. It says "moves" even after 1.
#[inline]
pub fn write_sentence(out: &mut Vec<u8>, start: Square, target: Square, moves: Option<u32>) {
    let is_short = |square: Square| square.file < 26 && square.rank < 9;
    match moves {
        // Filling in a template is several times as fast as formatting.
        Some(moves @ ..10) if is_short(start) && is_short(target) => {
            let name = |square: Square| [b'a' + square.file as u8, b'1' + square.rank as u8];
            let begins = out.len();
            out.extend_from_slice(b"To get from __ to __ takes _ knight moves.\n");
            let line = &mut out[begins..];
            [line[12], line[13]] = name(start);
            [line[18], line[19]] = name(target);
            line[27] = b'0' + moves as u8;
        }
        _ => write_sentence_about(out, &start, &target, moves, None),
    }
}

/// The same line, with the squares written in any way, and perhaps a cost.
#[inline(never)]
pub fn write_sentence_about(
    out: &mut Vec<u8>,
    start: &dyn Display,
    target: &dyn Display,
    moves: Option<u32>,
    cost: Option<u32>,
) {
    let and_cost = cost.map(|cost| format!(" and costs {cost}")).unwrap_or_default();
    // Writing to a `Vec` cannot fail.
    _ = match moves {
        Some(moves) => {
            writeln!(out, "To get from {start} to {target} takes {moves} knight moves{and_cost}.")
        }
        None => writeln!(out, "There is no way to get from {start} to {target}."),
    };
}

/// Appends the number of moves alone, or -1 if there is no way.
#[inline]
pub fn write_number(out: &mut Vec<u8>, moves: Option<u32>) {
    let Some(moves) = moves else { return out.extend_from_slice(b"-1") };
    if moves >= 10 {
        write_number(out, Some(moves / 10));
    }
    out.push(b'0' + (moves % 10) as u8);
}
