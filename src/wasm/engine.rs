//! `solve` and `Search`, which `engine.js` offers to anyone.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::budget::Reservation;
use super::convert::{to_js, with_painter};
use super::record::{Record, list};
use crate::board::{Fault, FaultCode, OptionError, Problem, text};
use crate::options::Options;
use crate::search::Search;

const OPTION_NAMES: [&str; 8] =
    ["size", "from", "to", "blocked", "piece", "algorithm", "bound", "stop"];

#[wasm_bindgen(unchecked_return_type = "Outcome")]
pub fn solve(options: &JsValue) -> Result<JsValue, JsValue> {
    let options = read_options(options)?;
    // `solve` uses no strategy, but a bad one is still the caller's mistake.
    options.strategy()?;
    Ok(to_js(&crate::solve(&read_problem(&options)?)))
}

#[wasm_bindgen]
pub struct RawSearch {
    search: Search,
    _reservation: Reservation,
}

#[wasm_bindgen]
impl RawSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Result<Self, JsValue> {
        let options = read_options(options)?;
        let (problem, strategy) = (read_problem(&options)?, options.strategy()?);
        let reservation = Reservation::for_plain_search(problem.board().size())?;
        Ok(Self { search: Search::new(&problem, strategy), _reservation: reservation })
    }

    #[wasm_bindgen(unchecked_return_type = "SearchEvent[]")]
    pub fn advance(&mut self, count: usize) -> Array {
        list(self.search.by_ref().take(count).map(|event| to_js(&event)))
    }

    #[wasm_bindgen(unchecked_return_type = "Counts")]
    pub fn counts(&self) -> JsValue {
        to_js(&self.search.counts())
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn outcome(&self) -> JsValue {
        to_js(&self.search.outcome())
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn js_string(value: &JsValue) -> Result<String, JsValue>;
}

fn read_problem(options: &Options) -> Result<Problem, OptionError> {
    with_painter(|painter| options.problem_painted_by(painter))
}

/// A value as JavaScript would write it, or its type if it cannot be written.
fn written(value: &JsValue) -> String {
    js_string(value).unwrap_or_else(|_| written(&value.js_typeof()))
}

/// Reads an options object. Serde sees neither unknown names nor where a wrong type was, so those
/// are checked first. The build relies on this to drop serde's own messages.
fn read_options(given: &JsValue) -> Result<Options, OptionError> {
    let wrong_type = |option: &str, value: &JsValue| {
        let kind = written(&value.js_typeof());
        Fault::new(FaultCode::WrongType, &kind).in_option(option, &written(value))
    };
    if given.is_null_or_undefined() {
        return Ok(Options::default());
    }
    if !given.is_object() {
        let text = written(given);
        return Err(unknown_option(&text, "").fault.in_option("options", &text));
    }
    let mut texts = Record::new();
    for entry in Object::entries(given.unchecked_ref()).iter() {
        let entry: Array = entry.unchecked_into();
        let (key, value) = (entry.get(0), entry.get(1));
        let name = written(&key);
        if !OPTION_NAMES.contains(&name.as_str()) {
            return Err(unknown_option(&name, &written(&value)));
        }
        if value.is_string() || value.as_f64().is_some() {
            texts = texts.text(&name, &written(&value));
        } else if !value.is_null_or_undefined() {
            return Err(wrong_type(&name, &value));
        }
    }
    serde_wasm_bindgen::from_value(texts.into()).map_err(|_| wrong_type("options", given))
}

fn unknown_option(name: &str, value: &str) -> OptionError {
    Fault::past(FaultCode::UnknownOption, &name, &text::listed(&OPTION_NAMES))
        .in_option(name, value)
}
