//! Contest input and grading, through the library.

mod cases;
mod challenges;
mod formats;
mod generator;
mod grading;
mod mess;
mod rectangles;
#[path = "../support/mod.rs"]
mod support;

use knight_moves::contest::{Cases, Entry, Format, Reader};
use knight_moves::grading::{Grader, Verdict};

/// Everything that a reader handed on.
#[derive(Debug, Default, PartialEq)]
struct Read {
    /// -1 stands for no way.
    answers: Vec<i64>,
    titles: Vec<String>,
    doubts: Vec<String>,
    unlisted: u64,
    has_no_zero: bool,
}

fn read(input: impl AsRef<[u8]>) -> Read {
    read_with(input.as_ref(), "", None, usize::MAX)
}

fn read_with(input: &[u8], options: &str, format: Option<Format>, piece: usize) -> Read {
    let mut read = Read::default();
    let mut take = |entry: Entry| match entry {
        Entry::Case(mut case) => {
            assert_eq!(case.problem().is_none(), case.board().is_blocked(case.target));
            read.answers.push(case.distance().map_or(-1, i64::from));
        }
        Entry::Title(quote) => read.titles.push(quote.text),
        Entry::Doubt(doubt) => read.doubts.push(doubt.to_string()),
        Entry::Unlisted { titles, doubts } => read.unlisted += titles + doubts,
        Entry::NoZero => read.has_no_zero = true,
    };
    let mut reader = Reader::new(&support::options(options), format).unwrap();
    input.chunks(piece).for_each(|bytes| reader.push(bytes, &mut take));
    reader.finish(&mut take);
    read
}

fn cases_in(input: &str, options: &str) -> Cases {
    let options = support::options(options);
    let (mut reader, mut cases) =
        (Reader::new(&options, None).unwrap(), Cases::empty(&options).unwrap());
    let mut take = |entry: Entry| match entry {
        Entry::Case(mut case) => cases.add(&mut case),
        _ => panic!("{input}"),
    };
    reader.push(input.as_bytes(), &mut take);
    reader.finish(&mut take);
    cases
}

fn grade(output: impl AsRef<[u8]>) -> Verdict {
    grade_in_pieces(output.as_ref(), usize::MAX)
}

fn grade_in_pieces(output: &[u8], piece: usize) -> Verdict {
    let mut grader = Grader::default();
    assert!(output.chunks(piece).all(|bytes| grader.push(bytes)));
    grader.finish()
}
