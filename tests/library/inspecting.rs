//! What a caller can ask of a search besides its events.

use std::collections::HashSet;

use knight_moves::{
    Algorithm, Event, Grain, PathCount, Search, Side, SkipReason, Square, Stop, Timeline,
};
use proptest::prelude::*;

use crate::support::{any_piece, any_problem, legal_moves, problem, search, seeded, strategy};

fn names(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_frontier_is_in_the_order_it_will_be_taken() {
    for (algorithm, events, start, target) in [
        ("bfs", 0, "a1", ""),
        ("bfs", 5, "c2 c5", ""),
        ("bidirectional", 6, "b3 c2", "g6 f7"),
        ("dfs", 3, "c5 b3 a1", ""),
        ("astar", 6, "c5 d4 c2", ""),
    ] {
        let mut search = search(&format!("algorithm={algorithm}"));
        search.by_ref().take(events).for_each(drop);
        let frontier = [Side::Start, Side::Target].map(|side| names(&search.frontier(side)));
        assert_eq!(frontier, [start, target], "{algorithm}");
    }
}

#[test]
fn a_square_that_is_undiscovered_or_off_the_board_has_no_depth_or_path() {
    let mut search = search("to=b3&blocked=c2");
    search.finish();
    for (file, rank) in [(7, 7), (2, 1), (32, 0), (0, 32), (65535, 65535)] {
        let square = Square::new(file, rank);
        assert_eq!((search.depth(square), search.path_to(square)), (None, None), "{square}");
    }
}

#[test]
fn all_lists_each_algorithm_once_and_says_which_settings_it_heeds() {
    assert_eq!(Algorithm::ALL.iter().collect::<HashSet<_>>().len(), 11);
    for algorithm in Algorithm::ALL {
        let events = |setting| search(&format!("to=e4&algorithm={algorithm}&{setting}")).count();
        assert_eq!(algorithm.uses_bound(), events("bound=1") != events(""), "{algorithm}");
        assert_eq!(algorithm.uses_stop(), events("stop=dequeued") != events(""), "{algorithm}");
        let events =
            |setting| search(&format!("to=g3&costs=a2-f5=6&algorithm={algorithm}&{setting}"));
        let heeds = |setting| !events(setting).eq(events(""));
        assert_eq!(algorithm.uses_weight(), heeds("weight=9"), "{algorithm}");
        assert_eq!(algorithm.uses_costs(), heeds("costs="), "{algorithm}");
    }
}

#[test]
fn values_are_written_as_the_options_spell_them() {
    let words = format!("{} {} {}", Stop::Dequeued, Grain::Layer, SkipReason::OnPath);
    assert_eq!(words, "dequeued layer on-path");
    assert_eq!(PathCount::Exact(108).to_string(), "108");
    assert_eq!(PathCount::MoreThan(9).to_string(), "more than 9");
}

#[test]
fn searches_and_timelines_go_on_in_other_threads() {
    let mut original = search("size=100");
    original.nth(30_000);
    let run = |search: Search| std::thread::spawn(|| search.collect::<Vec<_>>());
    let clones = [run(original.clone()), run(original.clone())];
    let rest: Vec<_> = original.collect();
    assert!(rest.len() > 30_000);
    for clone in clones {
        assert_eq!(clone.join().unwrap(), rest);
    }
    let mut timeline = Timeline::new(&problem(""), strategy(""));
    let measuring = std::thread::spawn(move || timeline.measure(u32::MAX).then_some(timeline));
    assert_eq!(measuring.join().unwrap().unwrap().steps(Grain::Square), Some(55));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn frontiers_depths_and_paths_follow_the_events(
        text in any_problem(9, any_piece()),
        algorithm in prop::sample::select(vec!["bfs", "bidirectional", "astar", "astar&weight=4", "dijkstra", "greedy"]),
    ) {
        let problem = problem(&text);
        let mut search = search(&format!("{text}&algorithm={algorithm}"));
        let sides = |search: &Search| [Side::Start, Side::Target].map(|side| search.frontier(side));
        let mut frontier = sides(&search).map(HashSet::<_>::from_iter);
        loop {
            let before = sides(&search);
            prop_assert_eq!(&before.clone().map(HashSet::from_iter), &frontier);
            prop_assert_eq!(before.concat().len(), frontier[0].len() + frontier[1].len());
            match search.next() {
                Some(Event::Expand { side, square, .. }) => {
                    prop_assert_eq!(before[side as usize][0], square);
                    frontier[side as usize].remove(&square);
                }
                Some(Event::Discover { side, from, square, depth }) => {
                    frontier[side as usize].insert(square);
                    let mut path = search.path_to(from).unwrap();
                    path.push(square);
                    prop_assert_eq!(search.depth(square), Some(depth));
                    // A weighted A* may since have found a shorter way to a square on this path.
                    let is_shortened = algorithm.contains("weight") && path.len() as u32 <= depth;
                    prop_assert!(path.len() as u32 == depth + 1 || is_shortened);
                    prop_assert_eq!(search.path_to(square), Some(path));
                    let (from, to) = if side == Side::Start { (from, square) } else { (square, from) };
                    prop_assert!(legal_moves(&problem, from).contains(&to));
                }
                Some(_) => {}
                None => break,
            }
        }
    }
}
