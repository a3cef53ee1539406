use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::case_list::CaseList;
use super::posed::Posed;
use crate::contest::{self, Cases, Cause, Doubt, Entry, Format, MOST_MESSAGES, Quote, Reader};
use crate::options::{self, Coordinates};
use crate::wasm::convert::to_js;
use crate::wasm::values::Values;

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
    summary: SheetSummary,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[tsify(missing_as_null)]
enum Row {
    Case { line: u64, posed: Posed, moves: Option<u32> },
    Title(Quote),
    Doubt(Box<Doubted>),
}

#[derive(Serialize, Tsify)]
struct Doubted {
    quote: Quote,
    cause: Cause,
    english: String,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
struct SheetSummary {
    rows: usize,
    cases: usize,
    doubts: u64,
    /// Titles and doubts that have no row.
    unlisted: u64,
    format: Option<Format>,
    /// Whether the answers can be sentences, and not only bare numbers.
    has_sentences: bool,
    /// Whether squares are given as numbers.
    is_numeric: bool,
    /// Whether those were read from 0, though none has a 0.
    has_no_zero: bool,
    /// Whether the input has more rows than the page keeps.
    is_cut_short: bool,
}

#[wasm_bindgen]
impl Sheet {
    /// A sheet for the piece of `values`. Pairs are on their board too.
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values, format: Option<String>) -> Result<Self, JsValue> {
        let (options, format) = (values.options(), options::read("format", format.as_ref())?);
        let cases = Cases::empty(&options)?;
        let (rows, doubts, summary) = Default::default();
        let table = Table { cases, rows, doubts, summary };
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
            let &Row::Case { posed: Posed { start, target, coordinates, .. }, moves, .. } = row
            else {
                continue;
            };
            if plain || self.table.cases.is_plain() {
                contest::write_number(&mut out, moves);
                out.push(b'\n');
            } else if coordinates == Coordinates::Chess {
                contest::write_sentence(&mut out, start, target, moves);
            } else {
                let size = self.table.cases.board.size();
                let [start, target] =
                    [start, target].map(|end| coordinates.write_square(end, size));
                contest::write_sentence_about(&mut out, &start, &target, moves, None);
            }
        }
        out
    }

    #[wasm_bindgen(js_name = caseList)]
    pub fn case_list(&self) -> CaseList {
        CaseList(self.table.cases.clone())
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
                self.cases.add(&mut case);
                summary.has_sentences = !self.cases.is_plain();
                let is_pair = case.format == Format::Pairs;
                let coordinates = if is_pair { case.coordinates } else { self.cases.coordinates() };
                let ends = [case.start, case.target];
                let posed = Posed::new(case.format, coordinates, case.board(), ends);
                Some(Row::Case { line: case.line, posed, moves: case.distance() })
            }
            Entry::Title(quote) => has_room.then_some(Row::Title(quote)),
            // The board on the screen is only an offer, which such input may pass over.
            Entry::Doubt(Doubt { cause: Cause::OwnBoard, .. }) => return,
            Entry::Doubt(Doubt { quote, cause }) => {
                summary.doubts += 1;
                summary.is_numeric |=
                    matches!(cause, Cause::Coordinate { .. } | Cause::NotANumber { .. });
                // However many titles there are, the first error is shown.
                let is_listed = has_room || self.doubts.is_empty();
                self.doubts.extend(is_listed.then_some(summary.rows));
                let english = cause.to_string();
                is_listed.then(|| Row::Doubt(Box::new(Doubted { quote, cause, english })))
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
