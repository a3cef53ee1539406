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

use std::io::{self, Write};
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
    #[error("--cases {name}: {why}")]
    Cases { name: String, why: String },
    #[error("cannot start {name}: {error}{hint}")]
    Start { name: String, error: io::Error, hint: String },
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

const USAGE: u8 = 2;

pub fn run() -> ExitCode {
    let mut console = Console::new();
    let ended = match Arguments::read() {
        Ok(arguments) => dispatch(arguments, &mut console),
        Err(error) if error.use_stderr() => {
            _ = error.print();
            return ExitCode::from(USAGE);
        }
        Err(help) => help.print().and_then(|()| io::stdout().flush()).map_err(Failure::from),
    };
    let ended = ended.and_then(|()| Ok(console.flush()?));
    console.count_the_rest();
    match ended {
        Ok(()) => {}
        // Whoever reads the output has all they want.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(failure) => {
            console.say(&failure);
            let is_usage = matches!(&failure, Failure::Option(error) if !is_square(error));
            return if is_usage { ExitCode::from(USAGE) } else { ExitCode::FAILURE };
        }
    }
    ExitCode::from(u8::from(console.has_failed()))
}

fn dispatch(arguments: Arguments, console: &mut Console) -> Result<(), Failure> {
    match arguments.command {
        None => answer::run(&arguments.answer, console),
        Some(Command::Path(arguments)) => path::run(&arguments, console),
        Some(Command::Distances(arguments)) => distances::run(&arguments, console),
        Some(Command::Check(arguments)) => check::run(&arguments, console),
        Some(Command::Cases) => {
            console.print(&judge::as_input(&judge::all_pairs()));
            Ok(())
        }
    }
}
