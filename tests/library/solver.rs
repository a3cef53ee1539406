//! Every method of the solver, held to the stepwise breadth-first search.

use knight_moves::{
    Board, Distances, Event, Problem, Search, ShortestPaths, Solver, Square, Status, Stop, solve,
};
use proptest::prelude::*;

use crate::support::{all_pairs, any_piece, any_problem, assert_legal, problem, seeded};

const SHUFFLED_KNIGHT: &str = "1,2 2,1 -1,2 -2,1 1,-2 2,-1 -1,-2 -2,-1";

fn squares(board: &Board) -> impl Iterator<Item = Square> + use<> {
    let size = board.size();
    (0..size.ranks()).flat_map(move |rank| (0..size.files()).map(move |f| Square::new(f, rank)))
}

/// The distance to each square, rank by rank, by the stepwise search.
fn stepwise_field(board: &Board, from: Square) -> Vec<Option<u32>> {
    let strategy = knight_moves::Strategy { stop: Stop::Dequeued, ..Default::default() };
    let files = usize::from(board.size().files());
    let index = |square: Square| usize::from(square.rank) * files + usize::from(square.file);
    let mut field = vec![None; board.size().area()];
    field[index(from)] = Some(0);
    // A search stops at its target, so aim at each square still unknown until one runs dry.
    let mut targets: Vec<_> = squares(board).filter(|&square| !board.is_blocked(square)).collect();
    targets.sort_by_key(|to| to.file.abs_diff(from.file) + to.rank.abs_diff(from.rank));
    for target in targets.into_iter().rev() {
        if field[index(target)].is_some() {
            continue;
        }
        for event in Search::new(&Problem::new(board.clone(), from, target).unwrap(), strategy) {
            match event {
                Event::Discover { square, depth, .. } => field[index(square)] = Some(depth),
                Event::Done { status: Status::Unreachable, .. } => return field,
                _ => {}
            }
        }
    }
    field
}

/// Checks the field from `from`, and the solver and `solve` on every `stride`th square of it.
fn check_from(board: &Board, solver: &mut Solver, from: Square, stride: usize) {
    let expected = stepwise_field(board, from);
    let mut distances = Distances::new(board, from);
    assert!(distances.advance(u32::MAX));
    assert_eq!(Some(&distances.farthest()), expected.iter().flatten().max());
    assert_eq!(distances.reached() as usize, expected.iter().flatten().count());
    for (place, (to, &moves)) in squares(board).zip(&expected).enumerate() {
        assert_eq!(distances.get(to), moves, "{from} to {to} on {}", board.size());
        if place % stride != 0 {
            continue;
        }
        assert_eq!(solver.distance(from, to), moves, "{from} to {to} on {}", board.size());
        if let Ok(problem) = Problem::new(board.clone(), from, to) {
            let outcome = solve(&problem);
            assert_eq!(outcome.moves, moves, "{from} to {to} on {}", board.size());
            assert_eq!(outcome.status == Status::Unreachable, moves.is_none());
            assert_legal(&problem, &outcome);
        }
    }
}

/// Checks from both ends of a problem with one solver, on about 20 targets each.
fn check(text: &str) {
    let problem = problem(text);
    let (board, mut solver) = (problem.board(), Solver::new(problem.board()));
    for from in [problem.start(), problem.target()] {
        check_from(board, &mut solver, from, board.size().area() / 20 + 1);
    }
}

fn check_every_start(text: &str, stride: usize) {
    let board = problem(text).board().clone();
    let mut solver = Solver::new(&board);
    for from in squares(&board).filter(|&square| !board.is_blocked(square)) {
        check_from(&board, &mut solver, from, stride);
    }
}

#[test]
fn the_chessboard_has_the_known_spread_of_distances() {
    let mut solver = Solver::new(&Board::default());
    let mut pairs = [0; 7];
    for (from, to) in all_pairs() {
        pairs[solver.distance(from, to).unwrap() as usize] += 1;
    }
    assert_eq!(pairs, [64, 336, 1080, 1536, 900, 176, 4]);
}

#[test]
fn every_pair_is_right_on_every_open_board_up_to_16_by_16() {
    for (files, ranks) in (1..=16).flat_map(|files| (1..=16).map(move |ranks| (files, ranks))) {
        check_every_start(
            &format!("size={files}x{ranks}"),
            if files * ranks > 64 { 23 } else { 1 },
        );
    }
}

#[test]
fn every_pair_is_right_on_long_open_boards() {
    for width in 1..=7 {
        check_every_start(&format!("size={width}x67"), 97);
        check_every_start(&format!("size=67x{width}"), 97);
    }
}

#[test]
fn every_pair_is_right_across_the_edges_of_tiles() {
    check_every_start("size=34x18&blocked=random:20:1", 41);
}

#[test]
fn the_longest_boards_are_right() {
    for width in [2, 3, 4, 5, 9] {
        for blocked in ["none", "random:3:1"] {
            check(&format!("size=4096x{width}&blocked={blocked}"));
            check(&format!("size={width}x4096&blocked={blocked}"));
        }
    }
}

#[test]
fn large_boards_are_right() {
    for blocked in ["none", "random:20:7", "random:60:7", "a100-kf101 h200-kn201"] {
        check(&format!("size=300&to=dq151&blocked={blocked}"));
    }
}

#[test]
fn a_winding_path_is_longer_than_16_bits_can_count() {
    // Walls two ranks thick, with their gaps at alternate ends.
    let wall = |row: u16| {
        let (first, rank) = (row % 2 * 6, row * 5 + 3);
        format!("{}-{} ", Square::new(first, rank), Square::new(first + 4089, rank + 1))
    };
    let problem =
        problem(&format!("size=4096x173&blocked={}", (0..34).map(wall).collect::<String>()));
    let expected = Search::new(&problem, knight_moves::Strategy::default()).finish().moves;
    assert!(expected > Some(u16::MAX.into()));
    let outcome = solve(&problem);
    assert_eq!((outcome.moves, outcome.path.last()), (expected, Some(&problem.target())));
    let mut distances = Distances::new(problem.board(), problem.start());
    distances.advance(u32::MAX);
    assert_eq!(distances.get(problem.target()), expected);
    let mut paths = ShortestPaths::new(&problem);
    paths.advance(u32::MAX);
    assert_eq!(paths.depth_on_path(problem.target()), expected);
}

#[test]
fn a_square_that_is_blocked_or_off_the_board_has_no_distance() {
    let (free, b2) = (Square::new(0, 0), Square::new(1, 1));
    for size in ["3", "8", "40"] {
        for rest in ["", "blocked=b2", "piece=king", "piece=horse&blocked=b2"] {
            let board = problem(&format!("size={size}&{rest}")).board().clone();
            let side = board.size().files();
            let off = [Square::new(side, 0), Square::new(0, side), Square::new(65535, 65535)];
            let mut solver = Solver::new(&board);
            let mut from_free = Distances::new(&board, free);
            from_free.advance(u32::MAX);
            for bad in off.into_iter().chain(board.is_blocked(b2).then_some(b2)) {
                assert_eq!(solver.distance(free, free), Some(0));
                for (from, to) in [(free, bad), (bad, free), (bad, bad)] {
                    assert_eq!(solver.distance(from, to), None);
                }
                assert_eq!(from_free.get(bad), None);
                let mut from_bad = Distances::new(&board, bad);
                assert!(from_bad.advance(1));
                assert_eq!((from_bad.get(free), from_bad.get(bad)), (None, None));
                assert_eq!((from_bad.reached(), from_bad.farthest()), (0, 0));
            }
        }
    }
}

#[test]
fn a_small_budget_discovers_a_small_part_of_the_field() {
    for piece in ["knight", "king"] {
        let problem = problem(&format!("size=300&blocked=b2&piece={piece}"));
        let mut distances = Distances::new(problem.board(), problem.start());
        assert!(!distances.advance(5000));
        assert!((5000..6000).contains(&distances.reached()), "{piece}: {}", distances.reached());
    }
}

fn any_knight() -> impl Strategy<Value = String> {
    prop::sample::select(vec!["knight", SHUFFLED_KNIGHT]).prop_map(str::to_owned)
}

/// Sides within one square of a multiple of 8, where tiles and words of walls end.
fn any_board_at_a_tile_edge() -> impl Strategy<Value = String> {
    let side = || (1..=9_u16, 0..3_u16).prop_map(|(eights, extra)| eights * 8 + extra - 1);
    (side(), side(), 1..70, any::<u32>()).prop_map(|(files, ranks, percent, seed)| {
        format!("size={files}x{ranks}&blocked=random:{percent}:{seed}")
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_piece_agrees(text in any_problem(24, any_piece())) {
        check(&text);
    }

    #[test]
    fn the_knight_agrees_on_small_boards(text in any_problem(9, any_knight())) {
        check(&text);
    }

    #[test]
    fn the_knight_agrees_on_many_tiles(text in any_problem(100, any_knight())) {
        check(&text);
    }

    #[test]
    fn the_knight_agrees_where_tiles_end(text in any_board_at_a_tile_edge()) {
        check(&text);
    }

    #[test]
    fn an_unfinished_field_holds_only_final_distances(
        text in any_problem(30, any_piece()),
        budget in 1..200_u32,
    ) {
        let problem = problem(&text);
        let expected = stepwise_field(problem.board(), problem.start());
        let mut distances = Distances::new(problem.board(), problem.start());
        let mut is_finished = false;
        while !is_finished {
            is_finished = distances.advance(budget);
            let known: Vec<_> = squares(problem.board()).map(|to| distances.get(to)).collect();
            for (known, expected) in known.iter().zip(&expected) {
                prop_assert!(known == expected || known.is_none() && !is_finished);
            }
            prop_assert_eq!(known.iter().flatten().count(), distances.reached() as usize);
            prop_assert_eq!(known.iter().flatten().max(), Some(&distances.farthest()));
        }
    }
}
