//! How each square looks: as cells for the page to draw, or as pixels when squares are tiny.

#![allow(clippy::float_cmp, reason = "in the code that wasm-bindgen generates for an enum")]

mod cells;
mod overestimates;
mod pixels;
mod raster;
mod searched;
mod subject;
mod terrain;

pub(super) use cells::Cell;
#[cfg(feature = "figure")]
pub(super) use cells::cells;
pub(super) use overestimates::Overestimates;
pub(super) use pixels::Pixels;
#[cfg(feature = "figure")]
pub(super) use raster::GivenRaster;
pub(super) use raster::{Raster, Region};
pub(super) use searched::Searched;
pub(super) use subject::{Look, Subject};
#[cfg(feature = "engine")]
pub(super) use terrain::{heaviness, mix};
