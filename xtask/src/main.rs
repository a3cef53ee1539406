//! `cargo xtask build | serve | test | bench`: everything the project needs, from a fresh clone.

mod build;
mod checks;
mod serve;
mod setup;
mod shell;

use anyhow::{Result, bail};

const USAGE: &str = "\
usage: cargo xtask COMMAND

  build                  write the page, the embed script and the npm package to dist/
  serve [PORT]           build, then serve dist/ on a loopback address
  test [--all-browsers]  run every check and test; the flag adds Firefox and WebKit
  bench [NAME]           run the benchmarks: solver, command and browser, or the one named";

fn main() -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build"] => build::build(),
        ["serve"] => build::build().and_then(|()| serve::serve(None)),
        ["serve", port] => match port.parse() {
            Ok(port) => build::build().and_then(|()| serve::serve(Some(port))),
            Err(_) => bail!("\"{port}\" is not a port from 0 to 65535"),
        },
        ["test"] => checks::test(false),
        ["test", "--all-browsers"] => checks::test(true),
        ["bench"] => ["solver", "command", "browser"].into_iter().try_for_each(checks::bench),
        ["bench", name] => checks::bench(name),
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2);
        }
    }
}
