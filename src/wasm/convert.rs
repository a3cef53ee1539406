//! Data and errors on their way to JavaScript.

use js_sys::{Error, Object};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Fault, OptionError};

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "
/** A square's name, such as `e2`. */
export type Square = string;
export type SearchEvent = Event;
";

/// `value` under its generated type. `None` is `undefined`, or `null` all the way down if the
/// outermost type says `#[tsify(missing_as_null)]`.
pub(super) fn to_ts<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    value.into_ts().expect_throw("plain data can be serialised")
}

/// Plain JSON-like data, with `null` for `None`.
pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

/// What the error of a bad option has besides its message.
#[derive(Serialize, Tsify)]
struct ErrorFields {
    /// The option's name.
    option: String,
    /// Its whole value, as text.
    value: String,
    /// What is wrong with the value, in English: the message without the option and its value.
    cause: String,
    #[serde(flatten)]
    fault: Fault,
}

impl From<OptionError> for JsValue {
    fn from(error: OptionError) -> Self {
        let thrown = Error::new(&error.to_string());
        let OptionError { option, value, fault, .. } = error;
        let fields = ErrorFields { option, value, cause: fault.to_string(), fault };
        Object::assign(&thrown, to_js(&fields).unchecked_ref()).into()
    }
}
