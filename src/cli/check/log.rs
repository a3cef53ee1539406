//! `knight-moves check --log FROM TO [FILE]`

use crate::cli::check::report::GARBLED;
use crate::contest::printable;
use crate::log::{self, MOST_BYTES};

use crate::cli::arguments::CheckArguments;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::input::Input;

pub fn run(arguments: &CheckArguments, console: &mut Console) -> Result<(), Failure> {
    let coordinates = arguments.board.coordinates();
    let problem = arguments.board.problem(&arguments.log[0], &arguments.log[1])?;
    let what = "paste the squares that your program took from its queue";
    let mut input = Input::open(arguments.file.as_deref(), &arguments.encoding, what, console)?;
    let mut bytes = Vec::new();
    while bytes.len() <= MOST_BYTES
        && let Some(piece) = input.next(console)?
    {
        bytes.extend_from_slice(piece);
    }
    let text = String::from_utf8_lossy(&bytes);
    let report = log::review(&text, &problem, coordinates);
    if !report.is_right() {
        console.fail();
    }
    for line in report.to_string().lines() {
        console.print(&format!("{}\n", printable(line)));
    }
    if report.is_garbled(&text) {
        console.note(&GARBLED);
    }
    Ok(())
}
