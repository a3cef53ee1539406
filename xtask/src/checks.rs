//! The test and benchmark commands.

use anyhow::{Result, bail};

use crate::build::{build, prepare};
use crate::mode::Mode;
use crate::modules::MODULES;
use crate::setup::{self, WASM_TARGET};
use crate::shell::run;

pub fn test(all_browsers: bool) -> Result<()> {
    build(Mode::Release)?;
    setup::chromium()?;
    run("cargo fmt --all --check")?;
    run("cargo clippy --quiet --workspace --all-targets -- -D warnings")?;
    run(&format!(
        "cargo clippy --quiet --lib --target {WASM_TARGET} --no-default-features --features {} -- -D warnings",
        MODULES.join(",")
    ))?;
    run("npx biome ci --error-on-warnings")?;
    run("npx tsc")?;
    run("cargo test")?;
    run_state_tests(Mode::Release)?;
    run("npx playwright test")?;
    if all_browsers {
        run("node --test tests/engines/smoke.test.js")?;
    }
    Ok(())
}

/// The TypeScript's unit tests alone, on the development build.
pub fn test_state() -> Result<()> {
    prepare(Mode::Dev)?;
    run_state_tests(Mode::Dev)
}

fn run_state_tests(mode: Mode) -> Result<()> {
    run(&format!("node www/build/state-tests.js{}", mode.flag()))
}

pub fn bench(name: &str) -> Result<()> {
    match name {
        "solver" | "command" => run(&format!("cargo bench --quiet --bench {name}")),
        "browser" => {
            build(Mode::Release)?;
            setup::chromium()?;
            run("node benches/browser/main.js")
        }
        _ => bail!("\"{name}\" is not a benchmark; they are solver, command and browser"),
    }
}
