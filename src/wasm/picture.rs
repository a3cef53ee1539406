//! How each square looks: as numbers for the page to draw, or as pixels when squares are tiny.

#![allow(clippy::float_cmp, reason = "in the code that wasm-bindgen generates for an enum")]

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::board::{Board, Square};

/// What a square shows. A palette has two shades of each of these, then a ramp for `Distance`.
#[wasm_bindgen]
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Empty,
    Blocked,
    Frontier,
    Visited,
    TargetFrontier,
    TargetVisited,
    OnPath,
    Distance,
}

const RAMP_START: usize = 2 * Look::Distance as usize;

#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub(super) look: Look,
    pub(super) depth: u32,
    /// A*'s estimate, or how often the square was queued or entered.
    pub(super) note: u32,
}

/// Something that can be drawn on a board.
pub(super) trait Subject {
    fn board(&self) -> &Board;

    /// The cell of a square that is not blocked. `note` may be left out unless `is_close`.
    fn cell(&self, square: Square, is_close: bool) -> Cell;

    /// The depth at which the ramp ends.
    fn farthest(&self) -> u32 {
        0
    }

    /// Visits the squares that must show even where many share a pixel.
    fn highlights(&self, _visit: &mut dyn FnMut(Square)) {}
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

    fn square(&self, column: u32, row: u32) -> Square {
        Square::new((self.left + column) as u16, (self.top - row) as u16)
    }
}

/// Look, depth and note for each square of the region, row by row.
pub(super) fn cells(subject: &dyn Subject, region: &[u32]) -> Vec<u32> {
    let mut numbers = Vec::new();
    let Some(region) = Region::new(subject.board(), region) else { return numbers };
    for place in 0..region.files * region.ranks {
        let square = region.square(place % region.files, place / region.files);
        let cell = cell_at(subject, subject.board(), square, true);
        numbers.extend_from_slice(&[cell.look as u32, cell.depth, cell.note]);
    }
    numbers
}

#[inline]
fn cell_at(subject: &dyn Subject, board: &Board, square: Square, is_close: bool) -> Cell {
    if board.is_blocked(square) {
        Cell { look: Look::Blocked, ..Cell::default() }
    } else {
        subject.cell(square, is_close)
    }
}

/// Fills `width` × `height` pixels, no more than one a square, with the region.
///
/// The two shades show the checker, or where that would only shimmer, bands of `band` layers.
pub(super) fn paint(
    subject: &dyn Subject,
    context: &CanvasRenderingContext2d,
    region: &[u32],
    [width, height, band]: [u32; 3],
    palette: &[u32],
) -> Result<(), JsValue> {
    let board = subject.board();
    let Some(region) = Region::new(board, region) else { return Ok(()) };
    let (width, height) = (width.max(1).min(region.files), height.max(1).min(region.ranks));
    let (ramp_steps, farthest) =
        (palette.len().saturating_sub(RAMP_START + 1) as u32, subject.farthest().max(1));
    let colour = |square: Square| {
        let cell = cell_at(subject, board, square, false);
        let place = match (cell.look, cell.depth.checked_div(band)) {
            (Look::Distance, _) => {
                RAMP_START + ((cell.depth * ramp_steps + farthest / 2) / farthest) as usize
            }
            (look, Some(band)) => 2 * look as usize + band as usize % 2,
            (look, None) => 2 * look as usize + usize::from(square.file + square.rank + 1) % 2,
        };
        palette.get(place).unwrap_or(&0).to_le_bytes()
    };

    let mut pixels = vec![[0_u8; 4]; (width * height) as usize];
    for y in 0..height {
        let row = y * region.ranks / height;
        for x in 0..width {
            pixels[(y * width + x) as usize] = colour(region.square(x * region.files / width, row));
        }
    }
    if width < region.files || height < region.ranks {
        subject.highlights(&mut |square| {
            let column = u32::from(square.file).wrapping_sub(region.left);
            let row = region.top.wrapping_sub(square.rank.into());
            if column < region.files && row < region.ranks {
                let (x, y) = (column * width / region.files, row * height / region.ranks);
                pixels[(y * width + x) as usize] = colour(square);
            }
        });
    }
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?;
    context.put_image_data(&image, 0.0, 0.0)
}
