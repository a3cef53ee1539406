//! Values crossing the boundary: problems in; data and errors out.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::record::Record;
use crate::board::{OptionError, Painter};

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
pub(super) fn to_js(value: &impl serde::Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

impl From<OptionError> for JsValue {
    fn from(error: OptionError) -> Self {
        Record(js_sys::Error::new(&error.message()).into())
            .text("code", error.fault.code.into())
            .text("part", &error.fault.part)
            .text("limit", &error.fault.limit)
            .text("option", &error.option)
            .text("value", &error.value)
            .into()
    }
}
