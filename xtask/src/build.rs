//! Everything to `dist/`.

use anyhow::Result;

use crate::mode::Mode;
use crate::shell::run;
use crate::{modules, setup};

pub fn build(mode: Mode) -> Result<()> {
    prepare(mode)?;
    run(&format!("node www/build/main.js{}", mode.flag()))
}

/// Gets ready all that the TypeScript imports.
pub fn prepare(mode: Mode) -> Result<()> {
    setup::wasm_target()?;
    setup::npm_packages()?;
    modules::generate(mode)
}
