use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::sheet::Sheet;
use crate::judge::{Cases, Finding, Grader, Headline, Verdict};
use crate::wasm::convert::to_ts;

#[wasm_bindgen(typescript_custom_section)]
const PAIR: &str = "export type Pair = [Square, Square];";

/// A verdict as data, and in English.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Graded {
    headline: Headline,
    english: String,
    right: u64,
    wrong: u64,
    malformed: u64,
    missing: u64,
    misplaced: u64,
    findings: Vec<WordedFinding>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct WordedFinding {
    finding: Finding,
    english: String,
    is_note: bool,
}

impl From<Verdict> for Graded {
    fn from(verdict: Verdict) -> Self {
        let word = |finding: Finding| WordedFinding {
            english: finding.to_string(),
            is_note: finding.is_note(),
            finding,
        };
        let findings = verdict.findings().into_iter().map(word).collect();
        let (headline, english) = (verdict.headline(), verdict.headline().to_string());
        let Verdict { right, wrong, malformed, missing, misplaced, .. } = verdict;
        Self { headline, english, right, wrong, malformed, missing, misplaced, findings }
    }
}

/// A program's UVa 439 output, being graded.
#[wasm_bindgen]
#[derive(Default)]
pub struct Check(Grader);

#[wasm_bindgen]
impl Check {
    /// For output whose input is not known.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = againstAllPairs)]
    pub fn against_all_pairs() -> Self {
        Self(Grader::against(Cases::default()))
    }

    pub fn against(cases: &Sheet) -> Self {
        Self(Grader::against(cases.cases().clone()))
    }

    /// The input to run the program on.
    pub fn cases() -> String {
        Cases::default().to_string()
    }

    /// Reads the next piece of output, and says whether it wants more.
    pub fn push(&mut self, bytes: &[u8]) -> bool {
        self.0.push(bytes)
    }

    pub fn finish(&mut self) -> Ts<Graded> {
        to_ts(&std::mem::take(&mut self.0).finish().into())
    }
}
