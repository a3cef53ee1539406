//! What a caller of the engine passes, which may be anything at all.

use std::fmt::Display;

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use crate::board::{Fault, FaultCode, OptionError, Problem, Size, Square};
use crate::options::Options;
use crate::options::text;
use crate::search::Strategy;
use crate::wasm::painter::with_painter;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn js_string(value: &JsValue) -> Result<String, JsValue>;
}

pub(super) fn options(given: &JsValue) -> Result<(Problem, Strategy), JsValue> {
    let entries = texts(given)?;
    let options: Options = serde_wasm_bindgen::from_value(Object::from_entries(&entries)?.into())?;
    let problem = with_painter(|painter| options.problem_painted_by(painter))?;
    Ok((problem, options.strategy()?))
}

/// A square of a board of this size, by its name.
pub(super) fn square(given: &JsValue, size: Size) -> Result<Square, OptionError> {
    let name = text_of("square", given)?;
    let square = name.parse().and_then(|square| size.check(square).map(|()| square));
    square.map_err(|fault| fault.in_option("square", &name))
}

pub(super) fn square_at(file: &JsValue, rank: &JsValue) -> Result<Square, OptionError> {
    let last = largest_board().far_corner();
    Ok(Square::new(number_up_to("file", file, last.file)?, number_up_to("rank", rank, last.rank)?))
}

pub(super) fn largest_board() -> Size {
    Size::new(4096, 4096).unwrap_or_default()
}

/// The one of `choices` that `given` names.
pub(super) fn choice<T: Copy + Display>(
    option: &str,
    given: &JsValue,
    choices: &[T],
) -> Result<T, OptionError> {
    let typed = text_of(option, given)?;
    let names: Vec<_> = choices.iter().map(T::to_string).collect();
    let place = text::choose(&typed, &names.iter().map(String::as_str).collect::<Vec<_>>());
    Ok(choices[place.map_err(|fault| fault.in_option(option, &typed))?])
}

/// The entries of an options object, each as text. Serde would see neither an unknown name nor
/// which option had the wrong type.
fn texts(given: &JsValue) -> Result<Array, OptionError> {
    let unknown =
        |name: &str| Fault::past(FaultCode::UnknownOption, name, Options::NAMES.join(", "));
    let texts = Array::new();
    if given.is_null_or_undefined() {
        return Ok(texts);
    }
    if !given.is_object() {
        let text = written(given);
        return Err(unknown(&text).in_option("options", &text));
    }
    for entry in Object::entries(given.unchecked_ref()) {
        let entry: Array = entry.unchecked_into();
        let (key, value) = (entry.get(0), entry.get(1));
        let name = written(&key);
        if !Options::NAMES.contains(&name.as_str()) {
            return Err(unknown(&name).in_option(&name, &written(&value)));
        }
        if !value.is_null_or_undefined() {
            texts.push(&Array::of2(&key, &text_of(&name, &value)?.into()));
        }
    }
    Ok(texts)
}

fn number_up_to(option: &str, given: &JsValue, limit: u16) -> Result<u16, OptionError> {
    let typed = text_of(option, given)?;
    let number = typed.parse().ok().filter(|&number| number <= limit);
    number
        .ok_or_else(|| Fault::past(FaultCode::BoundLimit, &typed, limit).in_option(option, &typed))
}

fn text_of(option: &str, value: &JsValue) -> Result<String, OptionError> {
    if value.is_string() || value.as_f64().is_some() {
        return Ok(written(value));
    }
    let kind = written(&value.js_typeof());
    Err(Fault::new(FaultCode::WrongType, &kind).in_option(option, &written(value)))
}

/// A value as JavaScript would write it, or its type if it cannot be written.
fn written(value: &JsValue) -> String {
    js_string(value).unwrap_or_else(|_| written(&value.js_typeof()))
}
