use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Fault, FaultCode, Problem};
use crate::log::{self, LogReport, LogStep};
use crate::options::Coordinates;
use crate::wasm::convert::to_ts;
use crate::wasm::squares::pack;
use crate::wasm::values::Values;

/// The page makes the board afresh for each log that it plays, and a larger one would hold it up.
const LONGEST_SIDE: u16 = 1000;

/// A log's report as data, and in English.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Reviewed {
    report: LogReport,
    findings: Vec<String>,
    notes: Vec<String>,
    /// How many steps are right.
    steps: usize,
    files: u16,
    ranks: u16,
    /// Whether it fails on bytes that could not be decoded.
    is_garbled: bool,
}

/// The problem that a student's log is about.
#[wasm_bindgen]
pub struct LogReferee {
    problem: Problem,
    coordinates: Coordinates,
    steps: Vec<LogStep>,
}

#[wasm_bindgen]
impl LogReferee {
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values) -> Result<Self, JsValue> {
        let (coordinates, options) = (values.coordinates()?, values.options());
        let size = options.board_size()?;
        let side = size.files().max(size.ranks());
        if side > LONGEST_SIDE {
            let fault = Fault::past(FaultCode::SizeLimit, side, LONGEST_SIDE);
            return Err(fault.in_option("size", &options.size.unwrap_or_default()).into());
        }
        Ok(Self { problem: options.problem()?, coordinates, steps: Vec::new() })
    }

    pub fn review(&mut self, text: &str) -> Ts<Reviewed> {
        let mut report = log::review(text, &self.problem, self.coordinates);
        let (findings, notes) = (report.findings("coordinates"), report.notes());
        let size = self.problem.board().size();
        let (files, ranks, is_garbled) = (size.files(), size.ranks(), report.is_garbled(text));
        self.steps = std::mem::take(&mut report.steps);
        let steps = self.steps.len();
        to_ts(&Reviewed { report, findings, notes, steps, files, ranks, is_garbled })
    }

    /// The right steps of the last review, five numbers each: the line, the square, its parent or
    /// else itself, its depth and its side. As objects they would take longer than the review.
    pub fn steps(&self) -> Vec<u32> {
        let numbers = |&LogStep { line, square, depth, side, parent }: &LogStep| {
            [line, pack(square), pack(parent.unwrap_or(square)), depth, side as u32]
        };
        self.steps.iter().flat_map(numbers).collect()
    }
}
