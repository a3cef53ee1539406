//! Everything to `dist/`.

use anyhow::Result;

use crate::shell::run;
use crate::{modules, setup};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Small and fast: what is published.
    Release,
    /// Quick to build, readable, and with panic messages.
    Dev,
}

impl Mode {
    /// What tells the scripts in `www/build` of this mode.
    pub fn flag(self) -> &'static str {
        match self {
            Self::Release => "",
            Self::Dev => " --dev",
        }
    }
}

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
