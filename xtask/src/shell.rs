//! Running other programs.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{io, panic, thread};

use anyhow::{Context, Result, ensure};

/// The checkout's top folder.
pub fn root() -> PathBuf {
    let manifest =
        std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).join("..")
}

/// A command from words with no spaces in them.
fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let program = words.next().unwrap_or_default();
    let is_script = cfg!(windows) && matches!(program, "npm" | "npx");
    let mut command =
        Command::new(if is_script { format!("{program}.cmd") } else { program.into() });
    command.args(words);
    command
}

pub fn run(line: &str) -> Result<()> {
    run_with(line, &[])
}

pub fn run_with(line: &str, environment: &[(&str, &str)]) -> Result<()> {
    eprintln!("$ {line}");
    finish(command(line).envs(environment.iter().copied()))
}

/// Keeps what the command prints until it ends, so that it does not mingle with another's.
pub fn run_aside(line: &str, environment: &[(&str, &str)]) -> Result<()> {
    let output = command(line).envs(environment.iter().copied()).output();
    let output = output.with_context(|| format!("could not start {line}"))?;
    let said = [format!("\n$ {line}\n").into_bytes(), output.stdout, output.stderr].concat();
    io::stderr().write_all(&said)?;
    ensure!(output.status.success(), "{line} failed ({})", output.status);
    Ok(())
}

/// Does two jobs at once, each to its end, and tells of every failure.
pub fn together(
    one: impl FnOnce() -> Result<()> + Send,
    other: impl FnOnce() -> Result<()>,
) -> Result<()> {
    thread::scope(|scope| {
        let one = scope.spawn(one);
        let other = other();
        every([other, one.join().unwrap_or_else(|cause| panic::resume_unwind(cause))])
    })
}

/// Tells of every failure among steps that have all been tried.
pub fn every(results: impl IntoIterator<Item = Result<()>>) -> Result<()> {
    let failures = results.into_iter().filter_map(Result::err);
    let failures: Vec<_> = failures.map(|failure| format!("{failure:#}")).collect();
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

fn finish(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("could not start {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

/// What a command prints, if it runs and succeeds.
pub fn output(line: &str) -> Option<String> {
    let output = command(line).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
