//! A path drawn on a text board.

use std::fmt::Write;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::board::{Board, Size, Square};
use crate::options::Coordinates;

/// A side up to this long is drawn whole. Of a longer one, only the part near the path is.
const WHOLE_SIDE: u16 = 26;
const MARGIN: u16 = 2;
const MOST_COLUMNS: usize = 200;
const MOST_ROWS: usize = 100;
const KEY: &str = "\n\nThe path shows its cost so far, and +N a square that costs N.\n";

/// The names of the path's squares.
pub fn names(path: &[Square], size: Size, coordinates: Coordinates) -> String {
    path.iter().map(|&square| coordinates.write_square(square, size)).collect::<Vec<_>>().join(" ")
}

/// The board with `#` on blocked squares and the path numbered by its cost so far, if that fits
/// a screen.
pub fn draw(board: &Board, path: &[Square], coordinates: Coordinates) -> Option<String> {
    let files = span(board.size().files(), path.iter().map(|square| square.file))?;
    let ranks = span(board.size().ranks(), path.iter().map(|square| square.rank))?;
    let file_name = |file| coordinates.file_label(file, board.size());
    let rank_name = |rank| coordinates.rank_label(rank, board.size());
    let widest = files.clone().map(|file| file_name(file).len()).max()?;
    let widest_sign = if board.has_costs() { "+9".len() } else { 1 };
    let cell = 1 + widest.max(widest_sign).max(board.path_cost(path).to_string().len());
    let label = ranks.clone().map(|rank| rank_name(rank).len()).max()?;
    if label + cell * files.len() > MOST_COLUMNS || ranks.len() > MOST_ROWS {
        return None;
    }
    let (mut so_far, mut total) = (FxHashMap::from_iter([(path[0], 0)]), 0);
    for &square in &path[1..] {
        total += board.cost(square);
        so_far.entry(square).or_insert(total);
    }
    let mut picture = String::new();
    for rank in ranks.rev() {
        write!(picture, "{:>label$} ", rank_name(rank)).ok()?;
        for square in files.clone().map(|file| Square::new(file, rank)) {
            let symbol = match so_far.get(&square) {
                Some(cost) => &cost.to_string(),
                None if board.is_blocked(square) => "#",
                None if board.cost(square) > 1 => &format!("+{}", board.cost(square)),
                None => ".",
            };
            write!(picture, "{symbol:>cell$}").ok()?;
        }
        picture.push('\n');
    }
    write!(picture, "{:label$} ", "").ok()?;
    for file in files {
        write!(picture, "{:>cell$}", file_name(file)).ok()?;
    }
    Some(picture + if board.has_costs() { KEY } else { "\n" })
}

fn span(side: u16, used: impl Iterator<Item = u16> + Clone) -> Option<RangeInclusive<u16>> {
    let (low, high) = (used.clone().min()?, used.max()?);
    Some(if side <= WHOLE_SIDE {
        0..=side - 1
    } else {
        low.saturating_sub(MARGIN)..=(high + MARGIN).min(side - 1)
    })
}
