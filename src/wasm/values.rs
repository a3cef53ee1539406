//! Options as a figure or a tool hands them over: text under known names, beside any others.

use std::str::FromStr;

use wasm_bindgen::prelude::*;

use crate::board::{Fault, OptionError};
use crate::options::{self, Coordinates, Options};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Record<string, string | undefined>")]
    pub type Values;

    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &Values, name: &str) -> JsValue;
}

impl Values {
    pub(super) fn text(&self, name: &str) -> Option<String> {
        self.get(name).as_string()
    }

    pub(super) fn read<T: FromStr<Err = Fault>>(
        &self,
        name: &str,
    ) -> Result<Option<T>, OptionError> {
        options::read(name, self.text(name).as_ref())
    }

    pub(super) fn coordinates(&self) -> Result<Coordinates, OptionError> {
        Ok(self.read("coordinates")?.unwrap_or_default())
    }

    pub(super) fn options(&self) -> Options {
        Options {
            size: self.text("size"),
            from: self.text("from"),
            to: self.text("to"),
            blocked: self.text("blocked"),
            piece: self.text("piece"),
            algorithm: self.text("algorithm"),
            bound: self.text("bound"),
            stop: self.text("stop"),
            costs: self.text("costs"),
            weight: self.text("weight"),
            coordinates: self.text("coordinates"),
        }
    }
}
