//! The test and benchmark commands.

use anyhow::{Result, bail};

use crate::build::build;
use crate::setup::{self, WASM_TARGET};
use crate::shell::run;

pub fn test(all_browsers: bool) -> Result<()> {
    build()?;
    setup::chromium()?;
    run("cargo fmt --all --check")?;
    run("cargo clippy --quiet --workspace --all-targets -- -D warnings")?;
    for feature in ["element", "engine,page"] {
        run(&format!(
            "cargo clippy --quiet --lib --target {WASM_TARGET} --no-default-features --features {feature} -- -D warnings"
        ))?;
    }
    run("npx biome ci --error-on-warnings")?;
    run("npx tsc")?;
    run("cargo test")?;
    run("npx playwright test")?;
    if all_browsers {
        run("node --test tests/engines/smoke.test.js")?;
    }
    Ok(())
}

pub fn bench(name: &str) -> Result<()> {
    match name {
        "solver" | "command" => run(&format!("cargo bench --quiet --bench {name}")),
        "browser" => {
            build()?;
            setup::chromium()?;
            run("node benches/browser/main.js")
        }
        _ => bail!("\"{name}\" is not a benchmark; they are solver, command and browser"),
    }
}
