//! The solver's shortcuts for every kind of piece, held to an independent search.

use knight_moves::{Problem, Solver, Square, solve};
use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;

use crate::support::{any_piece, any_problem, assert_legal, legal_moves, problem, seeded};

/// Checks one solver, and `solve`, from the problem's start to about `count` of the squares.
fn check(text: &str, count: usize) {
    let problem = problem(text);
    let (board, start) = (problem.board(), problem.start());
    let moves = |&from: &Square| legal_moves(&problem, from).into_iter().map(|to| (to, 1));
    let distances = dijkstra_all(&start, moves);
    let (files, area) = (usize::from(board.size().files()), board.size().area());
    let mut solver = Solver::new(board);
    // An odd stride meets both colours.
    let spread = (0..area).step_by((area / count) | 1);
    let squares = spread.map(|index| Square::new((index % files) as u16, (index / files) as u16));
    for to in squares.chain([problem.target()]) {
        let expected = if to == start { Some(0) } else { distances.get(&to).map(|it| it.1) };
        assert_eq!(solver.distance(start, to), expected, "{text}, to {to}");
        if let Ok(problem) = Problem::new(board.clone(), start, to) {
            let outcome = solve(&problem);
            assert_eq!(outcome.moves, expected, "{text}, to {to}");
            assert_legal(&problem, &outcome);
        }
    }
}

#[test]
fn named_pieces_are_right_far_and_near() {
    for piece in ["knight", "king", "camel", "horse", "zebra", "1,1", "0,2", "1,4"] {
        for blocked in ["none", "random:1:7", "random:20:7", "a60-ea63 dm9-dm50"] {
            check(&format!("size=150&from=k14&piece={piece}&blocked={blocked}"), 40);
        }
    }
}

#[test]
fn the_knight_is_right_where_it_is_far_enough_to_be_guided() {
    for blocked in ["b1", "random:1:7", "random:20:7", "a300-vz303"] {
        check(&format!("size=700x500&from=c4&blocked={blocked}"), 60);
    }
}

#[test]
fn moves_along_one_line_or_of_great_length_are_right() {
    for piece in [
        "1,0 2,0",
        "0,3 0,-5",
        "2,2 -3,-3",
        "1,2 -1,-2",
        "4095,4095 -4095,4094 1,0 0,1",
        "4095,1 -4095,1",
        "39,1 -39,1 0,-2",
    ] {
        for size in ["8", "40", "4096x5"] {
            check(&format!("size={size}&from=a2&piece={piece}"), 200);
        }
    }
}

#[test]
fn the_largest_board_is_crossed_or_found_closed() {
    for (text, moves) in [
        ("piece=king", Some(4095)),
        ("piece=king&blocked=b2", Some(4096)),
        ("piece=0,1&blocked=b2", Some(8190)),
        ("piece=camel&to=fam4096", None),
        ("piece=king&to=all1000&blocked=alk999-alm1001 !all1000", None),
        ("piece=horse&to=all1000&blocked=alk999-alm1001 !all1000", None),
    ] {
        let problem = problem(&format!("size=4096&{text}"));
        let outcome = solve(&problem);
        assert_eq!(outcome.moves, moves, "{text}");
        assert_legal(&problem, &outcome);
    }
}

/// Up to 32 moves, in no order and often with no way back.
fn any_list_of_moves() -> impl Strategy<Value = String> {
    let offset = (-9..=9, -9..=9).prop_filter("a move goes somewhere", |&step| step != (0, 0));
    let offset = offset.prop_map(|(file, rank)| format!("{file},{rank}"));
    let lists = prop_oneof![3 => 2..6_usize, 1 => 6..=32_usize];
    lists.prop_flat_map(move |count| vec![offset.clone(); count]).prop_map(|list| list.join(" "))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_piece_is_right_on_a_small_board(
        text in any_problem(8, prop_oneof![any_piece(), any_list_of_moves()]),
    ) {
        check(&text, 64);
    }

    #[test]
    fn any_piece_is_right_on_a_larger_one(
        text in any_problem(90, prop_oneof![any_piece(), any_list_of_moves()]),
    ) {
        check(&text, 20);
    }
}
