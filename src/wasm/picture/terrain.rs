//! How thickly the walls' colour lies on each pixel: for walls, and thinly for costly ground.

use std::ops::Range;

use crate::board::{Board, Square, Walls};

const SOLID: u32 = 255;
/// A wall that crosses a pixel covers at least this much of it, however thin the wall is.
const CROSSED: u32 = SOLID / 2;

/// From 0 to [`SOLID`] for each pixel, row by row.
pub(super) fn cover(board: &Board, columns: &[Range<u32>], rows: &[Range<u32>]) -> Vec<u8> {
    let mut cover = match board.walls() {
        Some(walls) => cover_of_walls(walls, columns, rows),
        None => vec![0; columns.len() * rows.len()],
    };
    if board.has_costs() {
        for (row, ranks) in cover.chunks_mut(columns.len()).zip(rows) {
            for (pixel, files) in row.iter_mut().zip(columns) {
                *pixel = pixel.saturating_add(mean_heaviness(board, files, ranks));
            }
        }
    }
    cover
}

/// The cover of a square with this cost. It stays below that of the thinnest wall.
pub(crate) fn heaviness(cost: u32) -> u8 {
    if cost > 1 { ((cost + 1) * SOLID / 25) as u8 } else { 0 }
}

/// One colour laid on another, as thick as `cover` says.
#[inline]
pub(crate) fn mix(under: u32, over: u32, cover: u8) -> [u8; 4] {
    let (mut mixed, over, cover) = (under.to_le_bytes(), over.to_le_bytes(), u32::from(cover));
    if cover > 0 {
        for channel in 0..3 {
            let (under, over) = (u32::from(mixed[channel]), u32::from(over[channel]));
            mixed[channel] = ((under * (SOLID - cover) + over * cover) / SOLID) as u8;
        }
    }
    mixed
}

fn mean_heaviness(board: &Board, files: &Range<u32>, ranks: &Range<u32>) -> u8 {
    let mut sum = 0;
    for rank in ranks.clone() {
        for file in files.clone() {
            sum += usize::from(heaviness(board.cost(Square::new(file as u16, rank as u16))));
        }
    }
    (sum / (files.len() * ranks.len())) as u8
}

fn cover_of_walls(walls: &Walls, columns: &[Range<u32>], rows: &[Range<u32>]) -> Vec<u8> {
    let mut cover = Vec::with_capacity(columns.len() * rows.len());
    for ranks in rows {
        let ranks: Vec<_> = ranks.clone().map(|rank| walls.rank(rank as u16)).collect();
        let on_every_rank: Vec<u64> = (0..ranks[0].len())
            .map(|word| ranks.iter().fold(u64::MAX, |all, rank| all & rank[word]))
            .collect();
        for files in columns {
            let width = files.end - files.start;
            let (mut blocked, mut is_crossed) = (0, count(&on_every_rank, files) > 0);
            for rank in &ranks {
                let on_rank = count(rank, files);
                blocked += on_rank;
                is_crossed |= on_rank == width;
            }
            let share = SOLID * blocked / (width * ranks.len() as u32);
            cover.push(share.max(if is_crossed { CROSSED } else { 0 }) as u8);
        }
    }
    cover
}

/// How many of `files` are blocked, on a rank that has a bit for each.
#[inline]
fn count(rank: &[u64], files: &Range<u32>) -> u32 {
    let (mut file, mut count) = (files.start, 0);
    while file < files.end {
        let length = (files.end - file).min(64 - file % 64);
        count += (rank[file as usize / 64] >> (file % 64) << (64 - length)).count_ones();
        file += length;
    }
    count
}
