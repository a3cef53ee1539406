//! Rust to wasm, wasm to bindings, and everything to `dist/`.

use std::path::PathBuf;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{self, WASM_TARGET};
use crate::shell::run;

pub fn build() -> Result<()> {
    setup::wasm_target()?;
    setup::npm_packages()?;
    ["engine", "element", "page"].into_iter().try_for_each(compile)?;
    run("node www/build/main.js")
}

fn compile(feature: &str) -> Result<()> {
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
    run(&format!(
        "cargo rustc --quiet --lib --crate-type cdylib --profile wasm --target {WASM_TARGET} \
         --no-default-features --features {feature}"
    ))?;
    Bindgen::new()
        .input_path(target.join(WASM_TARGET).join("wasm/knight_moves.wasm"))
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(format!("www/generated/{feature}"))
}
