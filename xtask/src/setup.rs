//! Adds what a new machine lacks, or says what to install.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::shell::{output, run};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: u32 = 20;

pub fn wasm_target() -> Result<()> {
    let libraries = output(&format!("rustc --print target-libdir --target {WASM_TARGET}"));
    if libraries.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    run(&format!("rustup target add {WASM_TARGET}")).with_context(|| {
        format!(
            "Rust's {WASM_TARGET} target is missing and rustup could not add it. Install rustup, or \
             put conda-forge's `rust` and `rust-std-{WASM_TARGET}` packages on PATH."
        )
    })
}

pub fn npm_packages() -> Result<()> {
    let advice = format!("Install Node.js {OLDEST_NODE} or newer, with npm, from nodejs.org.");
    let version =
        output("node --version").with_context(|| format!("Node.js is missing. {advice}"))?;
    let major =
        version.trim_start_matches('v').split('.').next().and_then(|major| major.parse().ok());
    ensure!(major >= Some(OLDEST_NODE), "Node.js {version} is too old. {advice}");

    let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        // Without `--ignore-scripts`, the package's own `prepare` would start this build again.
        run("npm ci --include=dev --ignore-scripts --no-audit --no-fund")
            .context("npm could not install the packages in package-lock.json.")?;
    }
    Ok(())
}

/// Makes sure that the browser tests have a Chromium.
pub fn chromium() -> Result<()> {
    if output("node tests/browser/support/chromium.js").is_some() {
        return Ok(());
    }
    run("npx playwright install chromium").context(
        "No Chromium was found, and Playwright could not download one. Install Chromium or Chrome \
         (on Debian: apt-get install chromium), or set CHROMIUM to its path.",
    )
}
