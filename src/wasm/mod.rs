//! The JavaScript bindings.
//!
//! `engine` is the public API. The rest serves the element, which asks and draws.
#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]

mod budget;
mod convert;
#[cfg(feature = "page")]
mod edits;
mod engine;
mod frame;
#[cfg(feature = "page")]
mod judge;
mod picture;
mod playback;
mod setup;
mod survey;
