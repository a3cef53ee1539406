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
mod record;

/// A third of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
