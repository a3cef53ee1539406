//! A board as an image, for squares too small to mark.
//!
//! A pixel stands for all of its squares. It shows the search if that has reached any of them,
//! and the walls lie over that, as thick as they are there.

use std::ops::Range;

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::raster::pixels_of;
use super::terrain::{self, SOLID};
use super::{Look, Raster, Subject};
use crate::board::{Board, Square};
use crate::search::{Marks, Search};

type Rgba = [u8; 4];

const RAMP_START: u32 = 2 * Look::Distance as u32;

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
    /// each colour with its red in the low byte.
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
        let image = self
            .last
            .get_or_insert_with(|| Image::bare(board, raster, palette, self.unsearched.clone()));
        image.update(subject);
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
    pixels: Vec<Rgba>,
    /// The marks that `pixels` show.
    marks: Option<Marks>,
}

impl Image {
    fn bare(board: &Board, raster: Raster, palette: &[u32], marks: Option<Marks>) -> Self {
        let (columns, rows) = (raster.columns(), raster.rows());
        let cover = terrain::cover(board, &columns, &rows);
        let pixels = vec![Rgba::default(); cover.len()];
        let mut image =
            Self { raster, palette: palette.to_vec(), columns, rows, cover, pixels, marks };
        for y in 0..image.rows.len() {
            for x in 0..image.columns.len() {
                image.set(x, y, Look::Empty.at(0), 1);
            }
        }
        image
    }

    fn update(&mut self, subject: &dyn Subject) {
        let (mut changed, mut changed_in) = (Vec::new(), 0..0);
        for y in 0..self.rows.len() {
            let tile_rows = tiles_of(&self.rows[y]);
            if tile_rows != changed_in {
                changed = self.changed_columns(subject, tile_rows.clone());
                changed_in = tile_rows;
            }
            self.update_row(subject, y, changed.clone());
        }
        self.marks = subject.marks().cloned();
    }

    /// The columns of pixels that may have changed within these rows of tiles.
    fn changed_columns(&self, subject: &dyn Subject, tile_rows: Range<u32>) -> Vec<usize> {
        let all = 0..self.columns.len();
        let Some((now, then)) = subject.marks().zip(self.marks.as_ref()) else {
            return all.collect();
        };
        let first_of = |tile: u32| (tile * Marks::TILE_SIDE) as u16;
        let has_changed = |across| {
            let mut tiles = tile_rows.clone().map(|up| Square::new(first_of(across), first_of(up)));
            tiles.any(|tile| !now.shares_tile(then, tile))
        };
        all.filter(|&x| tiles_of(&self.columns[x]).any(has_changed)).collect()
    }

    /// Looks through the squares of each pixel in `unsettled`, until it finds one that is marked.
    fn update_row(&mut self, subject: &dyn Subject, y: usize, mut unsettled: Vec<usize>) {
        let (ranks, farthest) = (self.rows[y].clone(), subject.farthest().max(1));
        let widest = unsettled.iter().map(|&x| self.columns[x].len() as u32).max().unwrap_or(0);
        let places = ranks.flat_map(|rank| (0..widest).map(move |offset| (rank, offset)));
        // Work in progress changes everywhere, and is drawn properly as soon as it is finished.
        let most_places = if subject.is_in_progress() { 1 } else { usize::MAX };
        let mut row = Vec::new();
        for (rank, offset) in places.take(most_places) {
            let file_of = |files: &Range<u32>| (files.start + offset).min(files.end - 1);
            row.clear();
            row.extend(unsettled.iter().map(|&x| file_of(&self.columns[x])));
            subject.read(rank as u16, &mut row);
            let mut found = row.iter();
            unsettled.retain(|&x| match found.next() {
                Some(&look) if look != Look::Empty.at(0) => {
                    self.set(x, y, look, farthest);
                    false
                }
                _ => true,
            });
        }
        for x in unsettled {
            self.set(x, y, Look::Empty.at(0), farthest);
        }
    }

    #[inline]
    fn set(&mut self, x: usize, y: usize, look: u32, farthest: u32) {
        let (look, depth) = Look::split(look);
        let colour = if look == Look::Distance as u32 {
            let ramp_steps = self.palette.len() as u32 - RAMP_START - 1;
            RAMP_START + (depth * ramp_steps + farthest / 2) / farthest
        } else if self.raster.band == 0 {
            2 * look + (self.columns[x].start + self.rows[y].start + 1) % 2
        } else {
            2 * look + u32::from(depth & self.raster.band != 0)
        };
        let place = y * self.columns.len() + x;
        self.pixels[place] = self.under_walls(self.palette[colour as usize], self.cover[place]);
    }

    #[inline]
    fn under_walls(&self, colour: u32, cover: u8) -> Rgba {
        if cover == 0 {
            return colour.to_le_bytes();
        }
        mix(colour.to_le_bytes(), self.palette[2 * Look::Blocked as usize].to_le_bytes(), cover)
    }

    /// The pixels, with the squares that must show laid over them.
    fn highlighted(&self, subject: &dyn Subject) -> Vec<Rgba> {
        let size = subject.board().size();
        let across = pixels_of(&self.columns, size.files());
        let down = pixels_of(&self.rows, size.ranks());
        let mut pixels = self.pixels.clone();
        subject.highlights(&mut |square, look| {
            let colour = self.palette[2 * look as usize].to_le_bytes();
            for y in down[usize::from(square.rank)].clone() {
                pixels[y * self.columns.len()..][across[usize::from(square.file)].clone()]
                    .fill(colour);
            }
        });
        pixels
    }
}

/// The tiles of marks that some files or ranks lie in.
fn tiles_of(squares: &Range<u32>) -> Range<u32> {
    squares.start / Marks::TILE_SIDE..squares.end.div_ceil(Marks::TILE_SIDE)
}

/// `over` laid on `under`, as thick as `cover` says.
fn mix(under: Rgba, over: Rgba, cover: u8) -> Rgba {
    let cover = u32::from(cover);
    std::array::from_fn(|channel| {
        let (under, over) = (u32::from(under[channel]), u32::from(over[channel]));
        ((under * (SOLID - cover) + over * cover) / SOLID) as u8
    })
}
