//! `knight-moves check`: grades output that is given to it, runs the program, or referees its log.

mod diagnosis;
mod experiment;
mod findings;
mod log;
mod program;
mod report;

use std::path::Path;

use knight_moves::judge::{self, Entry, Format, Grader, MOST_CASES, Pair, Reader};
use knight_moves::{Coordinates, Options};

use super::Failure;
use super::arguments::CheckArguments;
use super::console::{Console, grouped};
use super::input::{self, Input};
use program::Program;

pub fn run(arguments: &CheckArguments, console: &mut Console) -> Result<(), Failure> {
    if !arguments.log.is_empty() {
        return log::run(arguments, console);
    }
    let file = arguments.cases.as_deref();
    let cases = file.map(|file| read_cases(file, arguments, console)).transpose()?;
    let (verdict, diagnosis) = if let Some((name, words)) = arguments.run.split_first() {
        let program = Program::new(name, words, arguments.timeout, arguments.encoding.encoding);
        let cases = cases.unwrap_or_else(judge::all_pairs);
        let ran = program.run(&cases, program.timeout, console)?;
        if !ran.ending.is_clean() {
            console.fail();
        }
        let diagnosis = diagnosis::diagnose(&program, &cases, &ran, console)?;
        (ran.verdict, Some(diagnosis))
    } else {
        let mut grader = cases.as_deref().map(Grader::against).unwrap_or_default();
        let (file, what) = (arguments.file.as_deref(), "paste your program's output");
        let mut input = Input::open(file, &arguments.encoding, what, console)?;
        while input.next(console)?.is_some_and(|bytes| grader.push(bytes)) {
            console.progress(|| format!("{} lines graded", grouped(grader.graded())))?;
        }
        (grader.finish(), None)
    };
    if !verdict.passes() {
        console.fail();
    }
    console.print(&report::write(&verdict, diagnosis));
    Ok(())
}

fn read_cases(
    file: &Path,
    arguments: &CheckArguments,
    console: &mut Console,
) -> Result<Vec<Pair>, Failure> {
    let refuse = |why: &str| Failure::Cases { name: file.display().to_string(), why: why.into() };
    let is_output_piped =
        arguments.run.is_empty() && arguments.file.as_deref().is_none_or(input::is_standard);
    if input::is_standard(file) && is_output_piped {
        return Err(refuse("standard input cannot hold both the cases and the output"));
    }
    let what = "type two squares a line, such as e2 e4";
    let mut input = Input::open(Some(file), &arguments.encoding, what, console)?;
    let mut reader = Reader::new(&Options::default(), Some(Format::Pairs), Coordinates::Chess)?;
    let mut cases = Vec::new();
    let take = |entry: Entry, cases: &mut Vec<_>, console: &mut Console| match entry {
        Entry::Case(case) => cases.push([case.start, case.target]),
        other => console.tell(&other),
    };
    while let Some(bytes) = input.next(console)?.filter(|_| cases.len() <= MOST_CASES) {
        reader.push(bytes, &mut |entry| take(entry, &mut cases, console));
    }
    if cases.len() <= MOST_CASES {
        reader.finish(&mut |entry| take(entry, &mut cases, console));
    }
    if cases.len() > MOST_CASES {
        Err(refuse(&format!("there are more than the limit of {}", grouped(MOST_CASES as u64))))
    } else if console.has_failed() {
        Err(refuse("nothing is graded until every line is two squares from a1 to h8"))
    } else if cases.is_empty() {
        Err(refuse("there is no case; a case is two squares such as e2 e4"))
    } else {
        Ok(cases)
    }
}
