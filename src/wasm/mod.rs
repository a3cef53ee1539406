//! The JavaScript bindings, as two modules: one for figures and the engine, and one that only the
//! tools for someone's own program load.
#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]

mod attributes;
#[cfg(feature = "figure")]
mod budget;
mod convert;
#[cfg(feature = "figure")]
mod element;
#[cfg(feature = "figure")]
mod engine;
#[cfg(feature = "judge-wasm")]
mod judge;
mod panics;
mod record;
mod squares;
