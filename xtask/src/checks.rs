//! The test and benchmark commands.

use anyhow::{Result, bail};

use crate::build::{build, prepare};
use crate::mode::Mode;
use crate::modules::MODULES;
use crate::setup::{self, WASM_TARGET};
use crate::shell::{every, output, run, run_aside, run_with, together};

/// The compiler whose lints the code is held to. The GitHub workflow names it too.
const LINTING_COMPILER: &str = "1.95";

/// What `cargo xtask test` can be asked to add.
#[derive(Clone, Copy)]
pub struct Extras {
    pub thorough: bool,
    pub all_browsers: bool,
}

impl Extras {
    /// What tells the tests, in every language, to be thorough.
    fn environment(self) -> &'static [(&'static str, &'static str)] {
        if self.thorough { &[("THOROUGH", "1")] } else { &[] }
    }
}

/// Most steps keep one core busy, so those that need nothing of each other run side by side.
pub fn test(extras: Extras) -> Result<()> {
    run("cargo fmt --all --check")?;
    together(
        || test_rust(extras),
        || {
            build(Mode::Release)?;
            setup::chromium()?;
            together(|| test_without_browser(extras), || test_in_browser(extras))
        },
    )
}

fn test_rust(extras: Extras) -> Result<()> {
    // The other core has work already, and compiling in one piece is the least work in all.
    let whole = "--config profile.test.codegen-units=1 --config profile.test.incremental=false";
    every([
        // With `--workspace`, both packages' macros would be compiled again with merged features.
        clippy("--all-targets"),
        clippy("--all-targets --package xtask"),
        run_aside(&format!("cargo test --quiet --no-fail-fast {whole}"), extras.environment()),
    ])
}

fn test_without_browser(extras: Extras) -> Result<()> {
    every([
        run_aside("npx biome ci --error-on-warnings", &[]),
        run_aside("npx tsc", &[]),
        run_aside("node www/build/lint-python.js", &[]),
        run_aside("npx pyright --project www/src/write/python", &[]),
        // The build's own profile has the macros compiled already.
        clippy(&format!(
            "--lib --target {WASM_TARGET} --profile wasm --no-default-features --features {}",
            MODULES.join(",")
        )),
        run_aside("node www/build/state-tests.js", extras.environment()),
    ])
}

fn test_in_browser(extras: Extras) -> Result<()> {
    run_with("npx playwright test", extras.environment())?;
    if extras.all_browsers {
        run("node --test tests/engines/smoke.test.js")?;
    }
    Ok(())
}

/// Each compiler has lints of its own, so another one's findings are shown and fail nothing.
fn clippy(what: &str) -> Result<()> {
    let version = output("rustc --version").unwrap_or_default();
    let strictness = if version.starts_with(&format!("rustc {LINTING_COMPILER}.")) {
        "-D warnings"
    } else {
        eprintln!("Lints fail the tests only under Rust {LINTING_COMPILER}; this is {version}.");
        "--cap-lints warn"
    };
    run_aside(&format!("cargo clippy --quiet {what} -- {strictness}"), &[])
}

/// The TypeScript's unit tests alone, on the development build.
pub fn test_state() -> Result<()> {
    prepare(Mode::Dev)?;
    run("node www/build/state-tests.js --dev")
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
