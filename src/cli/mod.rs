//! The subcommands, and how each way of ending becomes an exit status.

mod answer;
mod arguments;
mod cases;
mod check;
mod console;
mod diagram;
mod distances;
mod failure;
mod input;
mod path;
mod stepwise;

use std::io::{self, Write};
use std::process::ExitCode;

use arguments::{Arguments, Command};
use console::Console;
use failure::Failure;

const USAGE: u8 = 2;

/// Does what the process's arguments ask.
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
            return if failure.is_usage() { ExitCode::from(USAGE) } else { ExitCode::FAILURE };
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
        Some(Command::Cases(arguments)) => cases::run(&arguments, console),
    }
}
