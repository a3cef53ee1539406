//! Plain objects for JavaScript, a field at a time. Serde would add 2 kB to the embed script.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

pub(super) struct Record(pub(super) Object);

impl Record {
    pub(super) fn new() -> Self {
        Self(Object::new())
    }

    pub(super) fn with(self, name: &str, value: impl Into<JsValue>) -> Self {
        self.set(name, value.into())
    }

    #[inline(never)]
    pub(super) fn text(self, name: &str, text: &str) -> Self {
        self.with(name, text)
    }

    #[inline(never)]
    pub(super) fn number(self, name: &str, number: u32) -> Self {
        self.with(name, number)
    }

    /// `None` becomes `undefined`.
    #[inline(never)]
    pub(super) fn maybe(self, name: &str, number: Option<u32>) -> Self {
        self.with(name, number)
    }

    #[inline(never)]
    fn set(self, name: &str, value: JsValue) -> Self {
        // Setting a property of a fresh object cannot fail.
        let _ = Reflect::set(&self.0, &name.into(), &value);
        self
    }
}

impl From<Record> for JsValue {
    fn from(record: Record) -> Self {
        record.0.into()
    }
}

pub(super) fn list(items: impl IntoIterator<Item: Into<JsValue>>) -> Array {
    let list = Array::new();
    for item in items {
        list.push(&item.into());
    }
    list
}
