//! A search, painted over the whole of a canvas.

use std::f64::consts::TAU;

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::board::{Size, Square};
use crate::search::Search;
use crate::wasm::picture::{Cell, Look, Pixels, Raster, Region, Searched, heaviness, mix};

/// A colour, as `0xrrggbb`.
type Rgb = u32;

const INK: Rgb = 0x1c_22_30;
const WHITE: Rgb = 0xff_ff_ff;
const WALL: Rgb = 0x4b_50_5c;
const START: Rgb = 0x1c_5f_b8;
const TARGET: Rgb = 0xb8_4a_08;
const PATH: Rgb = 0xff_d2_4a;

/// Each [`Look`] of a search, on a light square and on a dark one.
const SHADES: [[Rgb; 2]; 6] = [
    [0xf6_f3_ec, 0xe1_db_cc],
    [WALL; 2],
    [START; 2],
    [0xc7_e1_ff, 0xb5_cf_ee],
    [TARGET; 2],
    [0xff_d7_b1, 0xf2_c5_9f],
];

/// Up to this many squares, each is drawn by itself. More are painted as pixels.
const MOST_MARKED: usize = 64 * 64;
/// The sides, in pixels, that a square needs for the checker, a disc and a number.
const SMALLEST_CHECKERED: f64 = 3.0;
const SMALLEST_MARKED: f64 = 8.0;
const SMALLEST_NUMBERED: f64 = 20.0;
/// The ends and the path are drawn as if no more squares than this lay along the canvas.
const MOST_ALONG: f64 = 32.0;

pub(super) fn search(
    search: &Search,
    pixels: &mut Pixels,
    context: &CanvasRenderingContext2d,
) -> Result<(), JsValue> {
    let canvas =
        context.canvas().ok_or_else(|| JsError::new("draw needs a canvas's 2D context"))?;
    let size = search.inner().state().problem.board().size();
    let easel = Easel { context, size, width: canvas.width(), height: canvas.height() };
    context.save();
    let drawn = easel.draw(search, pixels);
    context.restore();
    drawn
}

/// A canvas with a board stretched over it.
struct Easel<'a> {
    context: &'a CanvasRenderingContext2d,
    size: Size,
    width: u32,
    height: u32,
}

impl Easel<'_> {
    fn draw(&self, search: &Search, pixels: &mut Pixels) -> Result<(), JsValue> {
        let (subject, problem) = (Searched::from(search), &search.inner().state().problem);
        self.context.reset_transform()?;
        self.context.set_line_join("round");
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
        self.context.set_font(&format!("600 {}px system-ui, sans-serif", self.side() * 0.3));

        let has_marks = self.size.area() <= MOST_MARKED && self.side() >= SMALLEST_MARKED;
        if has_marks {
            for square in self.size.squares() {
                self.square(square, &Cell::of(&subject, square))?;
            }
        } else {
            let palette: Vec<_> = SHADES.as_flattened().iter().copied().map(opaque).collect();
            pixels.paint(&subject, self.context, self.raster(), &palette)?;
        }
        let path = search.outcome().map_or(&[][..], |outcome| &outcome.path);
        self.line(path, INK, 0.14);
        self.line(path, PATH, 0.09);
        if has_marks {
            for (moves, &square) in path.iter().enumerate() {
                self.disc(square, 0.31 * self.side(), PATH, INK)?;
                self.number(square, moves as i32, INK)?;
            }
        }
        self.ends(problem.start(), problem.target())
    }

    fn square(&self, square: Square, cell: &Cell) -> Result<(), JsValue> {
        let is = |look: Look| cell.look == look as u32;
        let is_frontier = is(Look::Frontier) || is(Look::TargetFrontier);
        let shades = SHADES[cell.look as usize];
        let ground = if is_frontier { SHADES[Look::Empty as usize] } else { shades };
        let ground = ground[usize::from(square.file + square.rank + 1) % 2];
        let cover = cell.cost.map_or(0, heaviness);
        self.fill(square, u32::from_le_bytes(mix(ground, WALL, cover)));
        if is_frontier {
            self.disc(square, 0.3 * self.side(), shades[0], shades[0])?;
        }
        if is(Look::Empty) || is(Look::Blocked) {
            return Ok(());
        }
        self.number(square, cell.depth, if is_frontier { WHITE } else { INK })
    }

    /// The start is a disc with a dot, and the target a disc with a ring.
    fn ends(&self, start: Square, target: Square) -> Result<(), JsValue> {
        let unit = self.unit();
        self.disc(target, 0.4 * unit, TARGET, WHITE)?;
        self.disc(target, 0.2 * unit, TARGET, WHITE)?;
        self.disc(start, 0.4 * unit, INK, WHITE)?;
        self.disc(start, 0.12 * unit, WHITE, WHITE)
    }

    fn fill(&self, square: Square, colour: Rgb) {
        // Whole pixels leave no seams between squares.
        let [left, top] = self.point(square, -0.5).map(f64::round);
        let [right, bottom] = self.point(square, 0.5).map(f64::round);
        self.context.set_fill_style_str(&css(colour));
        self.context.fill_rect(left, top, right - left, bottom - top);
    }

    fn disc(&self, square: Square, radius: f64, fill: Rgb, edge: Rgb) -> Result<(), JsValue> {
        let [x, y] = self.point(square, 0.0);
        self.context.begin_path();
        self.context.arc(x, y, radius, 0.0, TAU)?;
        self.context.set_fill_style_str(&css(fill));
        self.context.fill();
        self.stroke(edge, 0.05);
        Ok(())
    }

    fn line(&self, squares: &[Square], colour: Rgb, width: f64) {
        self.context.begin_path();
        for &square in squares {
            let [x, y] = self.point(square, 0.0);
            self.context.line_to(x, y);
        }
        self.stroke(colour, width);
    }

    fn stroke(&self, colour: Rgb, width: f64) {
        self.context.set_stroke_style_str(&css(colour));
        self.context.set_line_width(width * self.unit());
        self.context.stroke();
    }

    fn number(&self, square: Square, number: i32, colour: Rgb) -> Result<(), JsValue> {
        if self.side() < SMALLEST_NUMBERED {
            return Ok(());
        }
        let [x, y] = self.point(square, 0.0);
        self.context.set_fill_style_str(&css(colour));
        self.context.fill_text(&number.to_string(), x, y)
    }

    fn raster(&self) -> Raster {
        let bands = u32::from((4.0 / self.side()) as u16).next_power_of_two();
        let band = if self.side() < SMALLEST_CHECKERED { bands } else { 0 };
        Raster { region: Region::whole(self.size), width: self.width, height: self.height, band }
    }

    /// The point that is `shift` of a square to the right of its centre, and as much below.
    fn point(&self, square: Square, shift: f64) -> [f64; 2] {
        let [across, down] = self.square_sides();
        let row = self.size.ranks() - 1 - square.rank;
        [(f64::from(square.file) + 0.5 + shift) * across, (f64::from(row) + 0.5 + shift) * down]
    }

    fn square_sides(&self) -> [f64; 2] {
        [
            f64::from(self.width) / f64::from(self.size.files()),
            f64::from(self.height) / f64::from(self.size.ranks()),
        ]
    }

    /// A square's shorter side.
    fn side(&self) -> f64 {
        let [across, down] = self.square_sides();
        across.min(down)
    }

    /// A square's side, but never so small that an end or the path would vanish.
    fn unit(&self) -> f64 {
        self.side().max(f64::from(self.width.min(self.height)) / MOST_ALONG)
    }
}

fn css(colour: Rgb) -> String {
    format!("#{colour:06x}")
}

/// The colour as a pixel has it.
fn opaque(colour: Rgb) -> u32 {
    let [_, red, green, blue] = colour.to_be_bytes();
    u32::from_le_bytes([red, green, blue, u8::MAX])
}
