//! The JavaScript bindings, in a folder for each module: for figures, for the page's editor, for
//! the engine, for reading grids, and for the tools that judge someone's own program.
//!
//! Data goes out as a type that derives `Serialize` and `Tsify`, so a field added here appears in
//! TypeScript. Typed arrays carry only what can grow with the board: cells and paths.
#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]

#[cfg(any(feature = "engine", feature = "figure"))]
mod budget;
mod convert;
#[cfg(feature = "editor")]
mod editor;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "figure")]
mod figure;
#[cfg(feature = "grid-wasm")]
mod grid;
#[cfg(feature = "judge-wasm")]
mod judge;
#[cfg(any(feature = "engine", feature = "figure"))]
mod painter;
mod panics;
#[cfg(any(feature = "engine", feature = "figure"))]
mod picture;
mod squares;
mod values;
#[cfg(feature = "judge-wasm")]
mod write;
