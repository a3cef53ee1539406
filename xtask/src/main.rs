//! `cargo xtask build | serve | test | bench`: everything the project needs, from a fresh clone.

mod build;
mod checks;
mod mode;
mod modules;
mod serve;
mod setup;
mod shell;

use anyhow::{Result, bail};

use crate::build::{build, prepare};
use crate::checks::Extras;
use crate::mode::Mode;

const USAGE: &str = "\
usage: cargo xtask COMMAND

  build [--dev]          write the page, the embed script and the npm package to dist/
  serve [--dev] [PORT]   build, then serve dist/ on a loopback address
  wasm [--dev]           write only the wasm modules and their bindings, to www/generated/
  test                   run every check and test
    --thorough           with the long soaks, and every layout in every setting
    --all-browsers       with a smoke test in Firefox and WebKit
  test state             run only the unit tests in tests/state
  bench [NAME]           run the benchmarks: solver, command and browser, or the one named

--dev builds quickly: nothing is minified, and dist/ gets no types.";

const TEST_FLAGS: [&str; 2] = ["--thorough", "--all-browsers"];

fn main() -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let mut mode = Mode::Release;
    if matches!(words[..], ["build" | "serve" | "wasm", ..]) && words.contains(&"--dev") {
        words.retain(|&word| word != "--dev");
        mode = Mode::Dev;
    }
    match words[..] {
        ["build"] => build(mode),
        ["wasm"] => prepare(mode),
        ["serve"] => build(mode).and_then(|()| serve::serve(None)),
        ["serve", port] => match port.parse() {
            Ok(port) => build(mode).and_then(|()| serve::serve(Some(port))),
            Err(_) => bail!("\"{port}\" is not a port from 0 to 65535"),
        },
        ["test", "state"] => checks::test_state(),
        ["test", ref flags @ ..] if flags.iter().all(|flag| TEST_FLAGS.contains(flag)) => {
            let [thorough, all_browsers] = TEST_FLAGS.map(|flag| flags.contains(&flag));
            checks::test(Extras { thorough, all_browsers })
        }
        ["bench"] => ["solver", "command", "browser"].into_iter().try_for_each(checks::bench),
        ["bench", name] => checks::bench(name),
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2);
        }
    }
}
