//! How much of each pixel the walls cover.

use std::ops::Range;

use crate::board::Board;

pub(super) const SOLID: u32 = 255;
/// A wall that crosses a pixel covers at least this much of it, however thin the wall is.
const CROSSED: u32 = SOLID / 2;

/// From 0 to [`SOLID`] for each pixel, row by row.
pub(super) fn cover(board: &Board, columns: &[Range<u32>], rows: &[Range<u32>]) -> Vec<u8> {
    let Some(walls) = board.walls() else { return vec![0; columns.len() * rows.len()] };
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
