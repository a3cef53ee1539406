//! A board as an image, for squares too small to mark.
//!
//! A pixel stands for all of its squares. It shows the search if that has reached any of them,
//! and the walls' colour lies over that, as thick as the walls and costs are there.

use std::ops::Range;

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::raster::pixels_of;
use super::terrain::{self, mix};
use super::{Look, Raster, Subject};
use crate::board::{Board, Square};
use crate::search::{Marks, Search};

type Rgba = [u8; 4];

const EMPTY: u32 = Look::Empty.at(0);
const HIDDEN: u32 = 0;
const RAMP_START: u32 = 2 * Look::Distance as u32;
/// The side of the blocks of pixels that are kept or painted together.
const BLOCK: usize = 16;

/// One subject's pictures. A step changes only the tiles near the frontier, so each picture keeps
/// most of the last.
#[derive(Default)]
pub(crate) struct Pixels {
    /// The search's marks before its first event, when the bare board was its picture.
    unsearched: Option<Marks>,
    last: Option<Image>,
}

impl Pixels {
    /// For a search that has done no work yet.
    pub(crate) fn for_search(search: &Search) -> Self {
        Self { unsearched: Some(search.inner().state().marks.clone()), last: None }
    }

    /// Puts the picture at the top left of the context's canvas. `palette` is as [`Look`] says,
    /// each colour with its red in the low byte. A look whose colour is [`HIDDEN`] is left out.
    pub(crate) fn paint(
        &mut self,
        subject: &dyn Subject,
        context: &CanvasRenderingContext2d,
        raster: Raster,
        palette: &[u32],
    ) -> Result<(), JsValue> {
        let board = subject.board();
        if !raster.region.fits(board.size()) || raster.width == 0 || raster.height == 0 {
            return Ok(());
        }
        self.last.take_if(|last| last.raster != raster || last.palette != palette);
        let image = self.last.get_or_insert_with(|| Image::bare(board, raster, palette));
        image.update(subject, self.unsearched.as_ref());
        let pixels = image.highlighted(subject);
        let data =
            ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), raster.width)?;
        context.put_image_data(&data, 0.0, 0.0)
    }
}

struct Image {
    raster: Raster,
    palette: Vec<u32>,
    /// The files of each column of pixels, and the ranks of each row.
    columns: Vec<Range<u32>>,
    rows: Vec<Range<u32>>,
    cover: Vec<u8>,
    /// The board with no search on it.
    bare: Vec<Rgba>,
    pixels: Vec<Rgba>,
    /// The marks that `pixels` show.
    marks: Option<Marks>,
}

impl Image {
    fn bare(board: &Board, raster: Raster, palette: &[u32]) -> Self {
        let (columns, rows, palette) = (raster.columns(), raster.rows(), palette.to_vec());
        let cover = terrain::cover(board, &columns, &rows);
        let (pixels, empty) = (vec![Rgba::default(); cover.len()], vec![EMPTY; columns.len()]);
        let mut image =
            Self { raster, palette, columns, rows, cover, bare: Vec::new(), pixels, marks: None };
        for y in 0..image.rows.len() {
            image.colour(0, y, &empty, 1);
        }
        image.bare = image.pixels.clone();
        image
    }

    fn update(&mut self, subject: &dyn Subject, unsearched: Option<&Marks>) {
        let (shown, farthest) = (self.marks.take(), subject.farthest().max(1));
        for ys in blocks(self.rows.len()) {
            let ranks = self.rows[ys.end - 1].start..self.rows[ys.start].end;
            for xs in blocks(self.columns.len()) {
                let files = self.columns[xs.start].start..self.columns[xs.end - 1].end;
                let is_as_in = |then: Option<&Marks>| {
                    let both = subject.marks().zip(then);
                    both.is_some_and(|(now, then)| share_tiles(now, then, &files, &ranks))
                };
                if is_as_in(shown.as_ref()) {
                    continue;
                }
                let is_bare = is_as_in(unsearched) || subject.is_bare(&files, &ranks);
                for y in ys.clone() {
                    if is_bare {
                        let row = y * self.columns.len();
                        let places = row + xs.start..row + xs.end;
                        self.pixels[places.clone()].copy_from_slice(&self.bare[places]);
                    } else {
                        let looks = looks_of(subject, &self.columns[xs.clone()], &self.rows[y]);
                        self.colour(xs.start, y, &looks[..xs.len()], farthest);
                    }
                }
            }
        }
        self.marks = subject.marks().cloned();
    }

    /// Gives `looks` to the pixels of row `y`, from column `left` on.
    fn colour(&mut self, left: usize, y: usize, looks: &[u32], farthest: u32) {
        let first = y * self.columns.len() + left;
        let (pixels, cover) = (&mut self.pixels[first..], &self.cover[first..]);
        let (columns, palette) = (&self.columns[left..], &self.palette[..]);
        let (rank, band) = (self.rows[y].start, self.raster.band);
        let wall = palette[2 * Look::Blocked as usize];
        for x in 0..looks.len() {
            let (mut look, mut depth) = Look::split(looks[x]);
            if palette[2 * look as usize] == HIDDEN {
                (look, depth) = Look::split(EMPTY);
            }
            let place = if look == Look::Distance as u32 {
                let ramp_steps = palette.len() as u32 - RAMP_START - 1;
                RAMP_START + (depth * ramp_steps + farthest / 2) / farthest
            } else if band == 0 {
                2 * look + (columns[x].start + rank + 1) % 2
            } else {
                2 * look + u32::from(depth & band != 0)
            };
            pixels[x] = mix(palette[place as usize], wall, cover[x]);
        }
    }

    /// The pixels, with the squares that must show laid over them.
    fn highlighted(&self, subject: &dyn Subject) -> Vec<Rgba> {
        let size = subject.board().size();
        let across = pixels_of(&self.columns, size.files());
        let down = pixels_of(&self.rows, size.ranks());
        let mut pixels = self.pixels.clone();
        subject.highlights(&mut |square, look| {
            let colour = self.palette[2 * look as usize];
            if colour == HIDDEN {
                return;
            }
            for y in down[usize::from(square.rank)].clone() {
                pixels[y * self.columns.len()..][across[usize::from(square.file)].clone()]
                    .fill(colour.to_le_bytes());
            }
        });
        pixels
    }
}

fn blocks(pixels: usize) -> impl Iterator<Item = Range<usize>> {
    (0..pixels).step_by(BLOCK).map(move |first| first..pixels.min(first + BLOCK))
}

/// True only if both have the same marks on all of these squares.
fn share_tiles(one: &Marks, other: &Marks, files: &Range<u32>, ranks: &Range<u32>) -> bool {
    let side = Marks::TILE_SIDE;
    let corners = |squares: &Range<u32>| {
        (squares.start / side..squares.end.div_ceil(side)).map(move |tile| (tile * side) as u16)
    };
    corners(ranks)
        .all(|rank| corners(files).all(|file| one.shares_tile(other, Square::new(file, rank))))
}

/// For each pixel in one row of a block, the look of the first of its squares that has one.
fn looks_of(subject: &dyn Subject, columns: &[Range<u32>], ranks: &Range<u32>) -> [u32; BLOCK] {
    let (mut looks, mut row) = ([EMPTY; BLOCK], [0; BLOCK]);
    for rank in ranks.clone() {
        let (mut offset, mut has_more_files) = (0, true);
        while has_more_files {
            has_more_files = false;
            for x in 0..columns.len() {
                let (file, last) = (columns[x].start + offset, columns[x].end - 1);
                row[x] = file.min(last);
                has_more_files |= file < last;
            }
            subject.read(rank as u16, &mut row[..columns.len()]);
            let mut has_gaps = false;
            for x in 0..columns.len() {
                if looks[x] == EMPTY {
                    looks[x] = row[x];
                    has_gaps |= row[x] == EMPTY;
                }
            }
            // Work in progress changes everywhere, and is drawn in full once it is finished.
            if !has_gaps || subject.is_in_progress() {
                return looks;
            }
            offset += 1;
        }
    }
    looks
}
