//! The subcommands, and how each way of ending becomes an exit status.

mod answer;
mod arguments;
mod check;
mod console;
mod diagram;
mod distances;
mod input;
mod path;
mod stepwise;

use std::io;
use std::process::ExitCode;

use arguments::{Arguments, Command};
use console::Console;
use knight_moves::{OptionError, judge};

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{}", describe(.0))]
    Option(#[from] OptionError),
    #[error("cannot read {name}: {error}")]
    Read { name: String, error: io::Error },
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
}

fn is_square(error: &OptionError) -> bool {
    matches!(error.option.as_str(), "from" | "to")
}

/// Names the option as the help does.
fn describe(error: &OptionError) -> String {
    if is_square(error) {
        return format!("{}: {}", error.option.to_uppercase(), error.fault);
    }
    format!("--{error}")
}

pub fn run() -> ExitCode {
    let arguments = Arguments::read();
    let mut console = Console::new();
    let ended = match arguments.command {
        None => answer::run(&arguments.answer, &mut console),
        Some(Command::Path(arguments)) => path::run(&arguments, &mut console),
        Some(Command::Distances(arguments)) => distances::run(&arguments, &mut console),
        Some(Command::Check { file }) => check::run(file.as_deref(), &mut console),
        Some(Command::Cases) => {
            console.print(&judge::all_cases());
            Ok(())
        }
    };
    match ended.and_then(|()| Ok(console.flush()?)) {
        Ok(()) => {}
        // Whoever reads the output has all they want.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(failure) => {
            console.error(&failure);
            if matches!(&failure, Failure::Option(error) if !is_square(error)) {
                return ExitCode::from(2);
            }
        }
    }
    ExitCode::from(u8::from(console.has_failed()))
}
