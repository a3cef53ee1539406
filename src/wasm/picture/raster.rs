//! Which squares are in view, and which of them each pixel stands for.

use std::ops::Range;

use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::board::Size;

/// The squares in view: the left file, the top rank, and how many files and ranks.
#[derive(Clone, Copy, Default, PartialEq, Eq, Tsify)]
pub struct Region(u32, u32, u32, u32);

/// Anything but four numbers is a region that fits no board.
impl From<&[u32]> for Region {
    fn from(numbers: &[u32]) -> Self {
        let &[left, top, files, ranks] = numbers else { return Self::default() };
        Self(left, top, files, ranks)
    }
}

impl Region {
    pub(crate) fn whole(size: Size) -> Self {
        Self(0, u32::from(size.ranks()) - 1, size.files().into(), size.ranks().into())
    }

    pub(super) fn fits(self, size: Size) -> bool {
        let Self(left, top, files, ranks) = self;
        (1..=u32::from(size.files()).saturating_sub(left)).contains(&files)
            && top < size.ranks().into()
            && (1..=top + 1).contains(&ranks)
    }

    pub(super) fn files(self) -> Range<u32> {
        let Self(left, _, files, _) = self;
        left..left + files
    }

    /// From the top.
    pub(super) fn ranks(self) -> impl Iterator<Item = u16> {
        let Self(_, top, _, ranks) = self;
        (0..ranks).map(move |row| (top - row) as u16)
    }
}

/// A region, stretched over so many pixels.
#[derive(Clone, Copy, Default, PartialEq, Eq, Tsify)]
pub struct Raster {
    pub(crate) region: Region,
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// 0 if a look's two shades show the checker. Where that would only shimmer, they show bands
    /// of this many layers instead: a power of two.
    pub(crate) band: u32,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Raster")]
    pub type GivenRaster;

    #[wasm_bindgen(method, getter)]
    fn region(this: &GivenRaster) -> Vec<u32>;
    #[wasm_bindgen(method, getter)]
    fn width(this: &GivenRaster) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &GivenRaster) -> u32;
    #[wasm_bindgen(method, getter)]
    fn band(this: &GivenRaster) -> u32;
}

impl From<&GivenRaster> for Raster {
    fn from(given: &GivenRaster) -> Self {
        let region = given.region().as_slice().into();
        Self { region, width: given.width(), height: given.height(), band: given.band() }
    }
}

impl Raster {
    /// The files that each column of pixels stands for.
    pub(super) fn columns(self) -> Vec<Range<u32>> {
        let Region(left, _, files, _) = self.region;
        let spans = (0..self.width).map(|x| span(x, self.width, files));
        spans.map(|span| left + span.start..left + span.end).collect()
    }

    /// The ranks that each row of pixels stands for, from the top.
    pub(super) fn rows(self) -> Vec<Range<u32>> {
        let Region(_, top, _, ranks) = self.region;
        let spans = (0..self.height).map(|y| span(y, self.height, ranks));
        spans.map(|span| top + 1 - span.end..top + 1 - span.start).collect()
    }
}

/// The squares of one pixel, in a line of `squares` drawn with `pixels`. Every square has a pixel,
/// and every pixel a square.
fn span(pixel: u32, pixels: u32, squares: u32) -> Range<u32> {
    let first = pixel * squares / pixels;
    first..((pixel + 1) * squares / pixels).max(first + 1)
}

/// For each of the `count` files or ranks of a board, the pixels whose `spans` have it.
pub(super) fn pixels_of(spans: &[Range<u32>], count: u16) -> Vec<Range<usize>> {
    let mut pixels = vec![0..0; count.into()];
    for (pixel, span) in spans.iter().enumerate() {
        for known in &mut pixels[span.start as usize..span.end as usize] {
            *known = if known.end == 0 { pixel } else { known.start }..pixel + 1;
        }
    }
    pixels
}
