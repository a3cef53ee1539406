use std::str::FromStr;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use crate::board::{Fault, OptionError};
use crate::options::{self, Coordinates, Options};

/// The element's options. It has only text, under known names, so it does without serde's reader
/// and the kilobytes of tables that its messages bring.
pub(crate) struct Attributes<'a>(pub(crate) &'a JsValue);

impl Attributes<'_> {
    pub(super) fn text(&self, name: &str) -> Option<String> {
        Reflect::get(self.0, &name.into()).ok()?.as_string()
    }

    pub(super) fn read<T: FromStr<Err = Fault>>(
        &self,
        name: &str,
    ) -> Result<Option<T>, OptionError> {
        options::read(name, self.text(name).as_ref())
    }

    pub(crate) fn coordinates(&self) -> Result<Coordinates, OptionError> {
        Ok(self.read("coordinates")?.unwrap_or_default())
    }

    pub(crate) fn options(&self) -> Options {
        Options {
            size: self.text("size"),
            from: self.text("from"),
            to: self.text("to"),
            blocked: self.text("blocked"),
            piece: self.text("piece"),
            algorithm: self.text("algorithm"),
            bound: self.text("bound"),
            stop: self.text("stop"),
        }
    }
}
