//! `knight-moves check`: grades output that is given to it, runs the program, or referees its log.

mod json;
mod log;
mod process;
pub(super) mod report;
mod signals;
mod wording;

use crate::contest::{Cases, grouped};
use crate::grading::{Grader, Verdict, try_program};
use process::Process;
use report::Report;

use super::arguments::CheckArguments;
use super::cases;
use super::console::Console;
use super::failure::Failure;
use super::input::Input;

pub fn run(arguments: &CheckArguments, console: &mut Console) -> Result<(), Failure> {
    if !arguments.log.is_empty() {
        return log::run(arguments, console);
    }
    let mut cases = match &arguments.cases {
        Some(file) => cases::read(file, arguments, console)?,
        None => cases::own(&arguments.board, arguments.format)?,
    };
    if arguments.plain {
        cases = cases.plain();
    }
    let report = if let Some((name, words)) = arguments.run.split_first() {
        let tried = Process::new(name, words, arguments.encoding.encoding, console)
            .and_then(|mut program| try_program(&mut program, &cases, arguments.timeout));
        if let Err(failure @ Failure::Start { .. }) = &tried
            && arguments.json
        {
            console.print(&json::of_failure(failure, &cases));
            console.flush()?;
        }
        let (verdict, diagnosis) = tried?;
        Report { verdict, diagnosis: Some(diagnosis) }
    } else {
        Report { verdict: grade(cases.clone(), arguments, console)?, diagnosis: None }
    };
    if !report.passes() {
        console.fail();
    }
    console.print(&if arguments.json {
        json::of_report(&report, &cases)
    } else {
        report.to_string()
    });
    Ok(())
}

fn grade(
    cases: Cases,
    arguments: &CheckArguments,
    console: &mut Console,
) -> Result<Verdict, Failure> {
    let is_known = arguments.cases.is_some();
    let mut grader = if is_known { Grader::against(cases) } else { Grader::guessing(cases) };
    let (file, what) = (arguments.file.as_deref(), "paste your program's output");
    let mut input = Input::open(file, &arguments.encoding, what, console)?;
    while input.next(console)?.is_some_and(|bytes| grader.push(bytes)) {
        console.progress(|| format!("{} lines graded", grouped(grader.graded())))?;
    }
    Ok(grader.finish())
}
