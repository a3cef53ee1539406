//! Values crossing the boundary: problems in; data and errors out.

use std::cell::RefCell;

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::board::{OptionError, Painter};
use crate::search::Search;

thread_local! {
    static PAINTER: RefCell<Painter> = RefCell::default();
}

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "
/** A square's name, such as `e2`. */
export type Square = string;
export type SearchEvent = Event;
";

/// Lends the one painter, which remembers the last board that it painted.
pub(super) fn with_painter<T>(paint: impl FnOnce(&mut Painter) -> T) -> T {
    PAINTER.with_borrow_mut(paint)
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

pub(super) fn set(object: &Object, name: &str, value: &JsValue) {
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
