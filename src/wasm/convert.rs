//! Values crossing the boundary: options in; data and errors out.

use std::cell::RefCell;

use js_sys::{Array, JsString, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::board::{Fault, FaultCode, OptionError, Painter, Problem, Square, text};
use crate::options::Options;
use crate::search::Search;

const OPTION_NAMES: [&str; 8] =
    ["size", "from", "to", "blocked", "piece", "algorithm", "bound", "stop"];

thread_local! {
    static PAINTER: RefCell<Painter> = RefCell::default();
}

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "
/** A square's name, such as `e2`. */
export type Square = string;
export type SearchEvent = Event;
";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn js_string(value: &JsValue) -> JsString;
}

/// Reads an options object. Serde sees neither unknown names nor where a wrong type was, so those
/// are checked first. The build relies on this to drop serde's own messages.
pub(super) fn read_options(given: &JsValue) -> Result<Options, OptionError> {
    let wrong_type = |option: &str, value: &JsValue| {
        let kind = String::from(js_string(&value.js_typeof()));
        Fault::new(FaultCode::WrongType, &kind).in_option(option, &String::from(js_string(value)))
    };
    if given.is_null_or_undefined() {
        return Ok(Options::default());
    }
    if !given.is_object() {
        let text = String::from(js_string(given));
        return Err(unknown_option(&text, "").fault.in_option("options", &text));
    }
    let texts = Object::new();
    for entry in Object::entries(given.unchecked_ref()).iter() {
        let entry: Array = entry.unchecked_into();
        let (key, value) = (entry.get(0), entry.get(1));
        let name = String::from(js_string(&key));
        if !OPTION_NAMES.contains(&name.as_str()) {
            return Err(unknown_option(&name, &String::from(js_string(&value))));
        }
        if value.is_string() || value.as_f64().is_some() {
            set(&texts, &name, &js_string(&value));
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

pub(super) fn read_problem(options: &Options) -> Result<Problem, OptionError> {
    PAINTER.with_borrow_mut(|painter| options.problem_painted_by(painter))
}

/// Plain JSON-like data, with `null` for `None`.
pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

pub(super) fn next_events(search: &mut Search, count: usize) -> Array {
    let events = Array::new();
    for event in search.take(count) {
        events.push(&to_js(&event));
    }
    events
}

fn set(object: &Object, name: &str, value: &JsValue) {
    // Setting a property of a fresh, plain object cannot fail.
    let _ = Reflect::set(object, &name.into(), value);
}

impl From<OptionError> for JsValue {
    fn from(error: OptionError) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        Object::assign(&thrown, to_js(&error.fault).unchecked_ref::<Object>());
        set(&thrown, "option", &error.option.into());
        set(&thrown, "value", &error.value.into());
        thrown.into()
    }
}

/// A square as one number, which is how the element holds them: the rank above the file.
pub(super) fn pack(square: Square) -> u32 {
    u32::from(square.rank) << 16 | u32::from(square.file)
}

pub(super) fn unpack(square: u32) -> Square {
    Square::new(square as u16, (square >> 16) as u16)
}

pub(super) fn pack_all(squares: &[Square]) -> Vec<u32> {
    squares.iter().map(|&square| pack(square)).collect()
}

#[wasm_bindgen(js_name = squareName)]
pub fn square_name(square: u32) -> String {
    unpack(square).to_string()
}

#[wasm_bindgen(js_name = squareNamed)]
pub fn square_named(name: &str) -> Result<u32, JsValue> {
    Ok(pack(name.parse().map_err(|fault: Fault| fault.in_option("square", name))?))
}
