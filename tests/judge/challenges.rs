//! Write's tests, and what is made of the replies to them.

use knight_moves::challenge::{Challenge, Question, Replies, Reply};
use knight_moves::grading::{Edge, Fit, Pattern};
use knight_moves::{Coordinates, Move};
use pathfinding::prelude::bfs;

use crate::support::problem;

type Place = (i32, i32);

const OFFSETS: [Place; 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

fn place(name: &str) -> Place {
    let (row, column) = name.trim_matches(['(', ')']).split_once(',').unwrap();
    (row.parse().unwrap(), column.parse().unwrap())
}

fn is_free(grid: &[String], (row, column): Place) -> bool {
    grid.get(row as usize).and_then(|row| row.as_bytes().get(column as usize)) == Some(&b'.')
}

/// The replies of a search on the bare grid, and how many are wrong.
fn replies(
    offsets: &[Place],
    is_free: fn(&[String], Place) -> bool,
    extra: u32,
) -> (Replies, usize) {
    let (mut replies, mut wrong) = (Replies::default(), 0);
    for question in Challenge::Grid.tests(Coordinates::Chess) {
        let table = question.table();
        let moves = |&(row, column): &Place| -> Vec<_> {
            let ends = offsets.iter().map(|(down, across)| (row + down, column + across));
            ends.filter(|&end| is_free(&table.grid, end)).collect()
        };
        let path = bfs(&place(&table.start), moves, |&at| at == place(&table.target));
        let reply =
            path.map_or(Reply::NoWay, |it| Reply::Number { number: it.len() as u32 - 1 + extra });
        wrong += usize::from(question.mark(&reply).is_err());
        replies.add(&question, &reply, 0);
    }
    (replies, wrong)
}

#[test]
fn a_right_search_of_the_bare_grid_gives_no_clue() {
    let (replies, wrong) = replies(&OFFSETS, is_free, 0);
    assert_eq!((wrong, replies.clues().fit, replies.clues().pattern), (0, None, None));
    assert_eq!(replies.work(), None);
}

#[test]
fn a_cause_is_given_where_every_reply_fits_it() {
    let fit = |offsets: &[Place], is_free| replies(offsets, is_free, 0).0.clues().fit;
    let rules = |missing_moves, false_moves, lost_edges| {
        Some(Fit::Rules { missing_moves, false_moves, lost_edges, is_board_larger: false })
    };
    let mistyped = [&OFFSETS[1..], &[(-3, 1)]].concat();
    assert_eq!(
        fit(&mistyped, is_free),
        rules(vec![Move::new(1, 2)], vec![Move::new(1, 3)], vec![])
    );
    let no_first_row = fit(&OFFSETS, |grid, at| at.0 > 0 && is_free(grid, at));
    assert_eq!(no_first_row, rules(vec![], vec![], vec![Edge::Top]));
    assert_eq!(fit(&OFFSETS, |grid, at| is_free(grid, (at.1, at.0))), Some(Fit::Transposed));
    assert_eq!(fit(&OFFSETS, |grid, at| at != (2, 3) && is_free(grid, at)), None);

    let clues = replies(&OFFSETS, is_free, 1).0.clues();
    assert_eq!(clues.fit, None);
    assert_eq!(clues.pattern, Some(Pattern::OneTooMany { spares_same_square: false }));
}

#[test]
fn a_bare_grid_has_the_knight_and_rows_and_columns_whatever_the_page_has() {
    let shown = problem("size=3x2&piece=king&blocked=b1&costs=c2=5&from=a1&to=c2");
    let question = Question::new(Challenge::Grid, shown, Coordinates::Chess);
    assert_eq!(question.table().grid, ["...", ".#."]);
    let path = ["(1,0)", "(0,2)"].map(str::to_owned).to_vec();
    assert_eq!((question.truth(), question.mark(&Reply::Path { path })), (Some(1), Ok(())));
}
