//! The JavaScript bindings. The engine and the element are separate modules, so that neither
//! carries the other's weight.
#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]

mod budget;
mod convert;
#[cfg(feature = "element")]
mod element;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "page")]
mod judge;
#[cfg(debug_assertions)]
mod panics;
