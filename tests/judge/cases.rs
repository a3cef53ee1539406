//! Our own cases, read back and held to an independent search.

use std::collections::HashSet;

use knight_moves::Problem;
use knight_moves::contest::{Cases, Entry, Format, Reader};
use knight_moves::grading::{Grader, Standing};

use crate::support::{cost_oracle, options, oracle};

fn own(board: &str, format: Format) -> (Cases, Vec<Problem>) {
    let mut options = options(board);
    let cases = Cases::own(&options, format).unwrap();
    if format != Format::Pairs {
        (options.size, options.blocked) = (None, None);
    }
    let (mut reader, mut problems) = (Reader::new(&options, None).unwrap(), Vec::new());
    let mut take = |entry: Entry| match entry {
        Entry::Case(case) if case.format == format => problems.push(case.problem().unwrap()),
        _ => panic!("our own cases are not clean"),
    };
    reader.push(cases.to_string().as_bytes(), &mut take);
    reader.finish(&mut take);
    assert_eq!(problems.len(), cases.len());
    (cases, problems)
}

#[test]
fn the_answers_of_an_independent_search_are_accepted() {
    for (board, format) in [
        ("size=5x6&blocked=random:30:1&piece=horse", Format::Pairs),
        ("size=60&blocked=random:30:1", Format::Pairs),
        // Here the answers are found in steps.
        ("size=400&blocked=random:40:1&piece=horse", Format::Pairs),
        ("size=400&blocked=random:62:1", Format::Pairs),
        ("", Format::Poj1915),
        ("size=5&piece=camel", Format::Poj1915),
        ("", Format::Map),
        ("piece=1,2 2,-1 -1,-1", Format::Map),
        ("size=9x4&piece=horse", Format::Map),
        ("blocked=c1-d5&piece=king", Format::Map),
        ("size=40x30", Format::Map),
    ] {
        let (cases, problems) = own(board, format);
        let mut grader = Grader::against(cases.plain()).strictly();
        for problem in &problems {
            grader.push(format!("{}\n", oracle(problem).map_or(-1, i64::from)).as_bytes());
        }
        assert_eq!(grader.finish().standing, Standing::Accepted, "{board} {format}");
    }
}

#[test]
fn costs_that_are_found_in_steps_are_the_least() {
    let (cases, problems) = own("size=370&costs=b2-cv100=5&blocked=random:20:1", Format::Pairs);
    let mut grader = Grader::against(cases).strictly();
    for problem in &problems {
        grader.push(format!("{}\n", cost_oracle(problem).map_or(-1, i64::from)).as_bytes());
    }
    assert_eq!(grader.finish().standing, Standing::Accepted);
}

#[test]
fn a_board_has_every_pair_up_to_100_000_and_then_a_sample() {
    let count = |board| own(board, Format::Pairs).0.len();
    assert_eq!(count("size=12&blocked=c1-d5"), 134 * 134);
    assert_eq!(count("size=316x1"), 316 * 316);
    assert!((1000..100_000).contains(&count("size=317x1")));
}

#[test]
fn poj_1915_keeps_to_its_judge_and_few_cases_are_large() {
    let (_, problems) = own("", Format::Poj1915);
    let sides: Vec<_> = problems.iter().map(|it| it.board().size().files()).collect();
    assert!(sides.is_sorted());
    assert_eq!((sides[0], sides[sides.len() - 1]), (4, 300));
    assert!(sides.iter().filter(|&&side| side >= 100).count() <= 10);
}

#[test]
fn maps_have_two_ends_and_some_no_way() {
    let (_, problems) = own("", Format::Map);
    assert!(problems.iter().all(|it| it.start() != it.target()));
    let answers: HashSet<_> = problems.iter().map(oracle).collect();
    assert!(answers.contains(&None) && answers.contains(&Some(1)) && answers.len() > 10);
}
