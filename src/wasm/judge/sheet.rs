use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::board::Square;
use crate::judge::{self, Case, Cases, Cause, Doubt, Entry, Format, MOST_MESSAGES, Quote, Reader};
use crate::options::{self, AllOptions, Coordinates};
use crate::wasm::convert::to_js;

/// The command streams any number of cases, but the page keeps every row to show it.
const MOST_ROWS: usize = 500_000;

/// Contest input, answered row by row.
#[wasm_bindgen]
pub struct Sheet {
    reader: Option<Reader>,
    table: Table,
}

struct Table {
    cases: Cases,
    rows: Vec<Row>,
    /// The places of the rows that are doubts.
    doubts: Vec<usize>,
    coordinates: Coordinates,
    summary: SheetSummary,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Row {
    Case(Answered),
    Title(Quote),
    Doubt(Box<Doubt>),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Answered {
    line: u64,
    files: u16,
    ranks: u16,
    start: Square,
    target: Square,
    /// The two squares as the input numbers them, if the reader has said how.
    numbers: Option<Box<Numbers>>,
    moves: Option<u32>,
    is_target_blocked: bool,
    /// `None` for a map with more pieces of wall than a `blocked` list may have.
    blocked: Option<String>,
}

#[derive(Serialize, Tsify)]
struct Numbers {
    coordinates: Coordinates,
    ends: [String; 2],
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct SheetSummary {
    rows: usize,
    cases: usize,
    doubts: u64,
    /// Titles and doubts that have no row.
    unlisted: u64,
    format: Option<Format>,
    /// Whether squares are given as numbers.
    is_numeric: bool,
    /// Whether those were read from 0, though none has a 0.
    has_no_zero: bool,
    /// Whether the input has more rows than the page keeps.
    is_cut_short: bool,
}

#[wasm_bindgen]
impl Sheet {
    /// A sheet for the knight, with pairs on the open 8×8 board as the contests have them.
    #[wasm_bindgen(constructor)]
    pub fn new(format: Option<String>, coordinates: Option<String>) -> Result<Self, JsValue> {
        let format = options::read("format", format.as_ref())?;
        let options = AllOptions { coordinates, ..AllOptions::default() };
        let (cases, coordinates) = (Cases::empty(&options)?, options.coordinates()?);
        let (rows, doubts, summary) = Default::default();
        let table = Table { cases, rows, doubts, coordinates, summary };
        Ok(Self { reader: Some(Reader::new(&options, format)?), table })
    }

    /// Reads the next piece of input, and says whether it wants more.
    pub fn push(&mut self, bytes: &[u8]) -> bool {
        if let Some(reader) = &mut self.reader {
            reader.push(bytes, &mut |entry| self.table.add(entry));
        }
        !self.table.summary.is_cut_short
    }

    #[wasm_bindgen(unchecked_return_type = "SheetSummary")]
    pub fn finish(&mut self) -> JsValue {
        if let Some(reader) = self.reader.take() {
            reader.finish(&mut |entry| self.table.add(entry));
        }
        to_js(&self.table.summary)
    }

    /// Up to `count` rows from number `first`, among all rows or among the doubts.
    #[wasm_bindgen(unchecked_return_type = "Row[]")]
    pub fn rows(&self, first: usize, count: usize, only_doubts: bool) -> JsValue {
        let Table { rows, doubts, .. } = &self.table;
        to_js(&if only_doubts {
            doubts.iter().skip(first).take(count).map(|&place| &rows[place]).collect::<Vec<_>>()
        } else {
            rows.iter().skip(first).take(count).collect()
        })
    }

    /// What the command would print.
    pub fn answers(&self, plain: bool) -> Vec<u8> {
        let mut out = Vec::new();
        for row in &self.table.rows {
            let &Row::Case(Answered { start, target, moves, .. }) = row else { continue };
            if plain || self.table.summary.format != Some(Format::Pairs) {
                judge::write_number(&mut out, moves);
                out.push(b'\n');
            } else {
                judge::write_sentence(&mut out, start, target, moves);
            }
        }
        out
    }
}

impl Sheet {
    pub(super) fn cases(&self) -> &Cases {
        &self.table.cases
    }
}

impl Table {
    fn add(&mut self, entry: Entry) {
        let summary = &mut self.summary;
        if summary.rows == MOST_ROWS {
            summary.is_cut_short = true;
            return;
        }
        let has_room = summary.rows - summary.cases < MOST_MESSAGES;
        let row = match entry {
            Entry::Case(mut case) => {
                summary.cases += 1;
                summary.format = Some(case.format);
                summary.is_numeric = case.format == Format::Poj1915;
                let row = Row::Case(answer(&mut case, self.coordinates));
                self.cases.add(&mut case);
                Some(row)
            }
            Entry::Title(quote) => has_room.then_some(Row::Title(quote)),
            Entry::Doubt(doubt) => {
                summary.doubts += 1;
                summary.is_numeric |=
                    matches!(doubt.cause, Cause::Coordinate { .. } | Cause::NotANumber { .. });
                // However many titles there are, the first error is shown.
                let is_listed = has_room || self.doubts.is_empty();
                self.doubts.extend(is_listed.then_some(summary.rows));
                is_listed.then(|| Row::Doubt(Box::new(doubt)))
            }
            Entry::Unlisted { titles, doubts } => {
                summary.doubts += doubts;
                return summary.unlisted += titles + doubts;
            }
            Entry::NoZero => return summary.has_no_zero = true,
        };
        summary.unlisted += u64::from(row.is_none());
        self.rows.extend(row);
        summary.rows = self.rows.len();
    }
}

fn answer(case: &mut Case, coordinates: Coordinates) -> Answered {
    let (size, ends) = (case.board().size(), [case.start, case.target]);
    let is_numbered = case.format == Format::Poj1915 && coordinates != Coordinates::Chess;
    let write = |end| coordinates.write_square(end, size);
    Answered {
        line: case.line,
        files: size.files(),
        ranks: size.ranks(),
        start: case.start,
        target: case.target,
        numbers: is_numbered.then(|| Box::new(Numbers { coordinates, ends: ends.map(write) })),
        moves: case.distance(),
        is_target_blocked: case.board().is_blocked(case.target),
        blocked: judge::blocked_list(case.board()),
    }
}
