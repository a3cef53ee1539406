//! Counting shortest paths, against known figures and a count made another way.

use std::collections::HashMap;

use knight_moves::{PathCount, Problem, ShortestPaths, Square};
use proptest::prelude::*;

use crate::support::{any_piece, any_problem, legal_moves, oracle, problem, seeded};

fn finished(text: &str) -> ShortestPaths {
    let mut paths = ShortestPaths::new(&problem(text));
    assert!(paths.advance(u32::MAX));
    paths
}

/// For each length up to `moves`, how many walks of that length end on each square.
fn walks(problem: &Problem, moves: u32) -> Vec<HashMap<Square, u128>> {
    let mut layers = vec![HashMap::from([(problem.start(), 1)])];
    for length in 0..moves as usize {
        let mut longer = HashMap::new();
        for (&square, &ways) in &layers[length] {
            for next in legal_moves(problem, square) {
                *longer.entry(next).or_insert(0) += ways;
            }
        }
        layers.push(longer);
    }
    layers
}

#[test]
fn counts_match_the_known_figures() {
    for (text, moves, count) in [
        ("from=a1&to=h8", Some(6), 108),
        ("from=b2&to=g7", Some(4), 8),
        ("from=e2&to=e4", Some(2), 2),
        ("from=f6&to=f6", Some(0), 1),
        ("size=1", Some(0), 1),
        ("blocked=b3", Some(6), 54),
        ("blocked=b3 c2", None, 0),
        ("size=38", Some(26), 2_418_585_240),
        ("piece=horse&blocked=b2&from=a1&to=b3", Some(1), 1),
        ("piece=horse&blocked=b2&from=b3&to=a1", None, 0),
    ] {
        let paths = finished(text);
        assert_eq!((paths.moves(), paths.count()), (moves, PathCount::Exact(count)), "{text}");
    }
}

/// A piece that steps right or up has "files + ranks - 2 choose files - 1" paths.
#[test]
fn a_count_is_exact_until_it_outgrows_128_bits() {
    let count = |size: &str| finished(&format!("size={size}&piece=1,0 0,1")).count();
    let choose_65_of_131 = 188_694_833_082_770_476_622_296_176_145_946_360_850;
    assert_eq!(count("66x67"), PathCount::Exact(choose_65_of_131));
    assert_eq!(count("67x67"), PathCount::MoreThan(u128::MAX));
    assert_eq!(count("200"), PathCount::MoreThan(u128::MAX));
}

#[test]
fn huge_counts_off_the_shortest_paths_do_not_matter() {
    assert_eq!(finished("size=300&piece=king").count(), PathCount::Exact(1));
}

#[test]
fn a_small_budget_does_a_small_part_of_the_work() {
    for piece in ["knight", "king"] {
        let mut paths = ShortestPaths::new(&problem(&format!("size=300&piece={piece}")));
        let slices = (1..1000).find(|_| paths.advance(1000));
        assert!(matches!(slices, Some(60..=200)), "{piece}: {slices:?}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn slices_of_any_size_find_every_shortest_path(
        text in any_problem(20, any_piece()),
        budget in 1..400_u32,
    ) {
        let problem = problem(&text);
        let mut paths = ShortestPaths::new(&problem);
        let mut progress = paths.progress();
        while !paths.advance(budget) {
            prop_assert!((progress..1000).contains(&paths.progress()));
            progress = paths.progress();
        }
        prop_assert_eq!(paths.progress(), 1000);
        prop_assert_eq!(paths.moves(), oracle(&problem));

        let mut on_path = HashMap::new();
        let mut count = 0;
        if let Some(moves) = paths.moves() {
            let walks = walks(&problem, moves);
            count = walks[moves as usize][&problem.target()];
            on_path.insert(problem.target(), moves);
            for depth in (0..moves).rev() {
                for &square in walks[depth as usize].keys() {
                    let goes_on = |next| on_path.get(next) == Some(&(depth + 1));
                    if legal_moves(&problem, square).iter().any(goes_on) {
                        on_path.insert(square, depth);
                    }
                }
            }
        }
        prop_assert_eq!(paths.count(), PathCount::Exact(count));
        for square in (0..22 * 22).map(|index| Square::new(index % 22, index / 22)) {
            prop_assert_eq!(paths.depth_on_path(square), on_path.get(&square).copied());
        }
    }
}
