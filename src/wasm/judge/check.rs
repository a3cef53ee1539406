use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::case_list::CaseList;
use super::posed::Posed;
use crate::contest::Format;
use crate::grading::{Finding, Grader, Headline, Verdict};
use crate::wasm::convert::to_ts;

#[wasm_bindgen(typescript_custom_section)]
const PAIR: &str = "export type Pair = [Square, Square];";

/// A verdict as data, and in English.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Graded {
    headline: Headline,
    english: String,
    /// Whether the input is known, so that a case without an answer is a fault.
    has_cases: bool,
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
    /// The case of a wrong answer.
    posed: Option<Posed>,
}

impl Graded {
    fn new(verdict: &Verdict, format: Format) -> Self {
        let word = |finding: Finding| {
            let answer =
                if let Finding::Wrong { answer, .. } = &finding { Some(answer) } else { None };
            let posed = answer
                .map(|it| Posed::new(format, it.coordinates, it.board(), [it.start, it.target]));
            WordedFinding {
                english: finding.to_string(),
                is_note: finding.is_note(),
                posed,
                finding,
            }
        };
        let findings = verdict.findings().into_iter().map(word).collect();
        let (headline, english) = (verdict.headline(), verdict.headline().to_string());
        let Verdict { has_cases, right, wrong, malformed, missing, misplaced, .. } = *verdict;
        Self { headline, english, has_cases, right, wrong, malformed, missing, misplaced, findings }
    }
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Grading {
    /// Whether the program is known to have been run on the cases.
    is_known: bool,
    /// Whether answers are bare numbers.
    is_plain: bool,
    /// Whether the output is a file's very bytes, and not text that was copied or decoded.
    is_bytes: bool,
}

/// A program's output, being graded.
#[wasm_bindgen]
pub struct Check {
    grader: Grader,
    format: Format,
}

#[wasm_bindgen]
impl Check {
    #[wasm_bindgen(constructor)]
    pub fn new(list: &CaseList, grading: Ts<Grading>) -> Result<Self, JsError> {
        let Grading { is_known, is_plain, is_bytes } = grading.to_rust()?;
        let cases = if is_plain { list.0.clone().plain() } else { list.0.clone() };
        let grader = if is_known { Grader::against(cases) } else { Grader::guessing(cases) };
        let grader = if is_bytes { grader.strictly() } else { grader };
        Ok(Self { grader, format: list.0.format() })
    }

    /// Reads the next piece of output, and says whether it wants more.
    pub fn push(&mut self, bytes: &[u8]) -> bool {
        self.grader.push(bytes)
    }

    /// Ends the output, and frees this.
    pub fn finish(self) -> Ts<Graded> {
        to_ts(&Graded::new(&self.grader.finish(), self.format))
    }
}
