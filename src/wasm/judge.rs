//! What the page's Judge panel asks: answers to contest input, and a verdict on output.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::board::{Options, Square};
use crate::judge::{self, Doubt, Entry, Format, Grader, Quote, Reader};

/// The command streams any number of cases, but the page keeps every row to show it.
const MOST_ROWS: usize = 500_000;

/// Contest input, answered row by row.
#[wasm_bindgen]
pub struct Sheet {
    reader: Option<Reader>,
    table: Table,
}

#[derive(Default)]
struct Table {
    rows: Vec<Row>,
    /// The places of the rows that are doubts.
    doubts: Vec<usize>,
    cases: usize,
    format: Option<Format>,
    is_cut_short: bool,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Row {
    Case(Answered),
    Title(Quote),
    Doubt(Box<Doubt>),
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Answered {
    line: u64,
    files: u16,
    ranks: u16,
    start: Square,
    target: Square,
    moves: Option<u32>,
    /// `None` for a map with more pieces of wall than a `blocked` list may have.
    blocked: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct SheetSummary {
    rows: usize,
    cases: usize,
    doubts: usize,
    format: Option<Format>,
    /// Whether the input has more rows than the page keeps.
    is_cut_short: bool,
}

#[wasm_bindgen]
impl Sheet {
    /// A sheet for the knight, with pairs on the open 8×8 board as the contests have them.
    #[wasm_bindgen(constructor)]
    pub fn new(format: Option<String>) -> Result<Self, JsValue> {
        let format = crate::board::options::read("format", format.as_ref())?;
        let reader = Some(Reader::new(&Options::default(), format)?);
        Ok(Self { reader, table: Table::default() })
    }

    /// Reads the next piece of input, and says whether it wants more.
    pub fn push(&mut self, bytes: &[u8]) -> bool {
        if let Some(reader) = &mut self.reader {
            reader.push(bytes, &mut |entry| self.table.add(entry));
        }
        !self.table.is_cut_short
    }

    #[wasm_bindgen(unchecked_return_type = "SheetSummary")]
    pub fn finish(&mut self) -> JsValue {
        if let Some(reader) = self.reader.take() {
            reader.finish(&mut |entry| self.table.add(entry));
        }
        let Table { ref rows, ref doubts, cases, format, is_cut_short } = self.table;
        to_js(&SheetSummary { rows: rows.len(), cases, doubts: doubts.len(), format, is_cut_short })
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
            if plain || self.table.format != Some(Format::Pairs) {
                judge::write_number(&mut out, moves);
                out.push(b'\n');
            } else {
                judge::write_sentence(&mut out, start, target, moves);
            }
        }
        out
    }
}

impl Table {
    fn add(&mut self, entry: Entry) {
        if self.rows.len() == MOST_ROWS {
            self.is_cut_short = true;
            return;
        }
        let row = match entry {
            Entry::Case(mut case) => {
                self.cases += 1;
                self.format = Some(case.format);
                let moves = case.distance();
                let size = case.board().size();
                Row::Case(Answered {
                    line: case.line,
                    files: size.files(),
                    ranks: size.ranks(),
                    start: case.start,
                    target: case.target,
                    moves,
                    blocked: judge::blocked_list(case.board()),
                })
            }
            Entry::Title(quote) => Row::Title(quote),
            Entry::Doubt(doubt) => {
                self.doubts.push(self.rows.len());
                Row::Doubt(Box::new(doubt))
            }
        };
        self.rows.push(row);
    }
}

/// A program's UVa 439 output, being graded.
#[wasm_bindgen]
#[derive(Default)]
pub struct Check(Grader);

#[wasm_bindgen]
impl Check {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The input to run the program on.
    pub fn cases() -> String {
        judge::all_cases()
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.0.push(bytes);
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn finish(&mut self) -> JsValue {
        to_js(&std::mem::take(&mut self.0).finish())
    }
}
