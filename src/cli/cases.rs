//! `knight-moves cases`, and the cases that `check` grades against.

use std::path::Path;

use crate::contest::{Cases, Cause, Entry, Format, MOST_CASES, Reader, grouped};

use super::arguments::{BoardArguments, CasesArguments, CheckArguments};
use super::console::Console;
use super::failure::Failure;
use super::input::{self, Input};

pub fn run(arguments: &CasesArguments, console: &mut Console) -> Result<(), Failure> {
    console.print(&own(&arguments.board, arguments.format)?.to_string());
    Ok(())
}

pub fn own(board: &BoardArguments, format: Option<Format>) -> Result<Cases, Failure> {
    let format = format.unwrap_or(Format::Pairs);
    refuse_idle_coordinates(board, format)?;
    Ok(Cases::own(&board.options(), format)?)
}

/// Pairs and maps have no numbered squares, and a lecturer must not think that they have.
fn refuse_idle_coordinates(board: &BoardArguments, format: Format) -> Result<(), Failure> {
    if board.has_idle_coordinates() && format != Format::Poj1915 {
        return Err(Failure::Usage(format!(
            "--coordinates has no effect: the format {format} has no numbered squares, and no \
             other option has numbers"
        )));
    }
    Ok(())
}

pub fn read(
    file: &Path,
    arguments: &CheckArguments,
    console: &mut Console,
) -> Result<Cases, Failure> {
    let refuse = |why: &str| Failure::Cases { name: file.display().to_string(), why: why.into() };
    let is_output_piped =
        arguments.run.is_empty() && arguments.file.as_deref().is_none_or(input::is_standard);
    if input::is_standard(file) && is_output_piped {
        return Err(refuse("standard input cannot hold both the cases and the output"));
    }
    let options = arguments.board.options();
    let (mut reader, mut cases) =
        (Reader::new(&options, arguments.format)?, Cases::empty(&options)?);
    let what = "type the cases, such as e2 e4";
    let mut input = Input::open(Some(file), &arguments.encoding, what, console)?;
    let mut has_own_board = false;
    let mut take = |entry: Entry, cases: &mut Cases, console: &mut Console| match entry {
        Entry::Case(mut case) => cases.add(&mut case),
        Entry::Doubt(doubt) if doubt.cause == Cause::OwnBoard => has_own_board = true,
        other => console.tell(&other),
    };
    while let Some(bytes) = input.next(console)? {
        reader.push(bytes, &mut |entry| take(entry, &mut cases, console));
        if cases.len() > MOST_CASES {
            break;
        }
    }
    if cases.len() <= MOST_CASES {
        reader.finish(&mut |entry| take(entry, &mut cases, console));
    }
    if has_own_board {
        let name = file.display();
        Err(Failure::Usage(format!(
            "--size, --blocked and --costs have no effect: {name} sets its own boards"
        )))
    } else if cases.len() > MOST_CASES {
        Err(refuse(&format!("there are more than the limit of {}", grouped(MOST_CASES as u64))))
    } else if console.has_failed() {
        Err(refuse("nothing is graded until every line can be read"))
    } else if cases.is_empty() {
        Err(refuse("there is no case; a case is two squares such as e2 e4"))
    } else {
        refuse_idle_coordinates(&arguments.board, cases.format())?;
        if arguments.format != Some(Format::Map) {
            return Ok(cases);
        }
        cases.in_our_signs().map_err(|place| {
            refuse(&format!("map {} needs a T or an H, on a free square of its own", place + 1))
        })
    }
}
