use wasm_bindgen::prelude::*;

use super::sheet::Sheet;
use crate::judge::{self, Grader};
use crate::wasm::convert::to_js;

#[wasm_bindgen(typescript_custom_section)]
const PAIR: &str = "export type Pair = [Square, Square];";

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
        Self(Grader::against(&judge::all_pairs()))
    }

    pub fn against(cases: &Sheet) -> Self {
        Self(Grader::against(&cases.pairs()))
    }

    /// The input to run the program on.
    pub fn cases() -> String {
        judge::as_input(&judge::all_pairs())
    }

    /// Reads the next piece of output, and says whether it wants more.
    pub fn push(&mut self, bytes: &[u8]) -> bool {
        self.0.push(bytes)
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn finish(&mut self) -> JsValue {
        to_js(&std::mem::take(&mut self.0).finish())
    }
}
