//! How each square looks: as numbers for the page to draw, or as pixels when squares are tiny.

#![allow(clippy::float_cmp, reason = "in the code that wasm-bindgen generates for an enum")]

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use crate::board::{Board, Square};
use crate::search::Marks;

/// What a square shows. A palette has two shades of each of these, then a ramp for `Distance`.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Empty,
    Blocked,
    Frontier,
    Visited,
    TargetFrontier,
    TargetVisited,
    OnPath,
    Distance,
}

const RAMP_START: u32 = 2 * Look::Distance as u32;

/// A look in the low byte, and a depth above it.
pub(super) type Cell = u32;

#[inline]
pub(super) const fn cell(look: Look, depth: u32) -> Cell {
    look as u32 | depth << 8
}

/// Something that can be drawn on a board.
pub(super) trait Subject {
    fn board(&self) -> &Board;

    /// Replaces each file in `row` with the cell on that file and `rank`, blocked or not. A row
    /// at a time keeps calls out of the loop over pixels.
    fn read(&self, rank: u16, row: &mut [u32]);

    /// Its marks, if nothing else decides its cells.
    fn marks(&self) -> Option<&Marks> {
        None
    }

    /// A*'s estimate, or how often the square was queued or entered.
    fn note(&self, _square: Square) -> u32 {
        0
    }

    /// The depth at which the ramp ends.
    fn farthest(&self) -> u32 {
        0
    }

    /// Visits the squares that must show even where many share a pixel.
    fn highlights(&self, _visit: &mut dyn FnMut(Square, Look)) {}
}

/// Takes a rank, some files, and the cells on them; then where its row begins in the sample, and
/// each file's column.
type UseRow<'a> = dyn FnMut(u32, &[u32], &[Cell], u32, &[u32]) + 'a;

/// The last picture, without its highlights. A step changes only the tiles near the frontier, so
/// the next picture can keep most of it.
#[derive(Default)]
pub(super) struct Painted {
    into: JsValue,
    marks: Option<Marks>,
    pixels: Vec<u32>,
}

/// The squares in view, given as `[left, top, files, ranks]`. Rows run down from rank `top`.
struct Region {
    left: u32,
    top: u32,
    files: u32,
    ranks: u32,
}

impl Region {
    fn new(board: &Board, numbers: &[u32]) -> Option<Self> {
        let &[left, top, files, ranks] = numbers else { return None };
        let size = board.size();
        let fits = left.checked_add(files)? <= size.files().into()
            && top < size.ranks().into()
            && ranks <= top + 1;
        (fits && files > 0 && ranks > 0).then_some(Self { left, top, files, ranks })
    }

    /// Hands `use_row` each row of an even sample of the region, less the tiles that are as `known`.
    fn sample(
        &self,
        subject: &dyn Subject,
        [width, height]: [u32; 2],
        known: Option<&Marks>,
        use_row: &mut UseRow<'_>,
    ) {
        let compared = subject.marks().zip(known);
        let (mut columns, mut files, mut tile_row) = (Vec::new(), Vec::new(), u32::MAX);
        for y in 0..height {
            let rank = self.top - y * self.ranks / height;
            if rank / Marks::TILE_SIDE != tile_row {
                tile_row = rank / Marks::TILE_SIDE;
                columns.clear();
                files.clear();
                for x in 0..width {
                    let file = self.left + x * self.files / width;
                    let square = Square::new(file as u16, rank as u16);
                    if !compared.is_some_and(|(marks, known)| marks.shares_tile(known, square)) {
                        columns.push(x);
                        files.push(file);
                    }
                }
            }
            let mut row = files.clone();
            subject.read(rank as u16, &mut row);
            if let Some(walls) = subject.board().walls() {
                let (words, row, files) = (walls.rank(rank as u16), &mut row[..], &files[..]);
                for x in 0..row.len() {
                    // Arithmetic, because a branch on scattered squares cannot be predicted.
                    let is_blocked = (words[files[x] as usize / 64] >> (files[x] % 64)) as u32 & 1;
                    row[x] =
                        row[x] & is_blocked.wrapping_sub(1) | (is_blocked * cell(Look::Blocked, 0));
                }
            }
            use_row(rank, &files, &row, y * width, &columns);
        }
    }
}

/// Look, depth and note for each square of the region, row by row.
pub(super) fn cells(subject: &dyn Subject, region: &[u32]) -> Vec<u32> {
    let mut numbers = Vec::new();
    if let Some(region) = Region::new(subject.board(), region) {
        region.sample(
            subject,
            [region.files, region.ranks],
            None,
            &mut |rank, files, row, _, _| {
                for (&cell, &file) in row.iter().zip(files) {
                    let is_marked = cell & 0xff > Look::Blocked as u32;
                    let note = if is_marked {
                        subject.note(Square::new(file as u16, rank as u16))
                    } else {
                        0
                    };
                    numbers.extend_from_slice(&[cell & 0xff, cell >> 8, note]);
                }
            },
        );
    }
    numbers
}

/// Fills `into` with the region, at no more than a pixel a square. `shape` is `[width, height, band]`.
///
/// The two shades show the checker or, where that would only shimmer, bands of `band` layers:
/// a power of two. To pass the same `into` again promises the same region, shape and palette.
pub(super) fn paint(
    subject: &dyn Subject,
    last: &mut Painted,
    into: &Uint32Array,
    region: &[u32],
    shape: &[u32],
    palette: &[u32],
) {
    let (Some(region), &[width, height, band]) = (Region::new(subject.board(), region), shape)
    else {
        return;
    };
    let Some(ramp_steps) = (palette.len() as u32).checked_sub(RAMP_START + 1) else { return };
    let farthest = subject.farthest().max(1);

    if last.into != ***into {
        *last =
            Painted { into: into.into(), marks: None, pixels: vec![0; (width * height) as usize] };
    }
    let known = last.marks.as_ref();
    region.sample(subject, [width, height], known, &mut |rank, files, row, first, columns| {
        let pixels = &mut last.pixels[first as usize..];
        // Copied out of the closure, so that the loop need not load them for each pixel.
        let (band, palette) = (band, palette);
        let checker = u32::from(band == 0);
        for x in 0..row.len() {
            let (look, depth) = (row[x] & 0xff, row[x] >> 8);
            let place = if look == Look::Distance as u32 {
                RAMP_START + (depth * ramp_steps + farthest / 2) / farthest
            } else {
                2 * look + ((files[x] + rank + 1) & checker | u32::from(depth & band != 0))
            };
            pixels[columns[x] as usize] = palette[place as usize];
        }
    });
    last.marks = subject.marks().cloned();
    let mut pixels = last.pixels.clone();
    if width < region.files || height < region.ranks {
        subject.highlights(&mut |square, look| {
            let column = u32::from(square.file).wrapping_sub(region.left);
            let row = region.top.wrapping_sub(square.rank.into());
            if column < region.files && row < region.ranks {
                let (x, y) = (column * width / region.files, row * height / region.ranks);
                pixels[(y * width + x) as usize] = palette[2 * look as usize];
            }
        });
    }
    into.copy_from(&pixels);
}
