//! Every algorithm against an independent oracle, and against figures computed elsewhere.

use knight_moves::{Algorithm, Board, Event, Problem, Search, Side, SkipReason, Status, Stop};
use proptest::prelude::*;

use crate::support::{
    all_pairs, any_piece, any_problem, assert_legal, oracle, problem, search, seeded, strategy,
};

/// The strategies whose work the reference figures give.
const COUNTED: [&str; 6] = [
    "algorithm=bfs",
    "algorithm=bfs&stop=dequeued",
    "algorithm=bidirectional",
    "algorithm=astar",
    "algorithm=dfs",
    "algorithm=bfs-unmarked",
];

/// Every algorithm that is exact without costs, with each setting of `stop` that it heeds.
fn exact() -> impl Iterator<Item = String> {
    let right = Algorithm::ALL.iter().filter(|algorithm| {
        crate::support::strategy(&format!("algorithm={algorithm}")).is_exact(&Board::default())
    });
    right.flat_map(|algorithm| {
        let stops = [Stop::Discovered, Stop::Dequeued].into_iter();
        let stops = stops.take(if algorithm.uses_stop() { 2 } else { 1 });
        stops.map(move |stop| format!("algorithm={algorithm}&stop={stop}"))
    })
}

fn work(text: &str) -> (u32, u32) {
    let mut search = search(text);
    search.finish();
    (search.counts().discovered, search.counts().expanded)
}

fn moves(text: &str) -> Option<u32> {
    search(text).finish().moves
}

#[test]
fn every_algorithm_is_exact_on_all_pairs() {
    let mut pairs_at = [0; 7];
    for (start, target) in all_pairs() {
        let problem = Problem::new(Board::default(), start, target).unwrap();
        let expected = oracle(&problem);
        pairs_at[expected.unwrap() as usize] += 1;
        for text in exact().chain(["algorithm=bfs-unmarked".into()]) {
            let outcome = Search::new(&problem, strategy(&text)).finish();
            assert_eq!(outcome.moves, expected, "{text} {start} {target}");
            assert_eq!(outcome.path.len() as u32, expected.unwrap() + 1);
            assert_legal(&problem, &outcome);
        }
    }
    assert_eq!(pairs_at, [64, 336, 1080, 1536, 900, 176, 4]);
}

#[test]
fn counts_match_the_reference_figures() {
    let table = [
        ("from=a1&to=h8", [(64, 55), (64, 64), (44, 16), (57, 16), (7462, 0), (2645, 443)]),
        ("from=b2&to=g7", [(46, 20), (62, 46), (25, 7), (22, 5), (661, 0), (158, 26)]),
        ("from=e2&to=e4", [(17, 3), (46, 17), (10, 2), (18, 4), (879, 0), (18, 3)]),
        ("from=f6&to=f6", [(1, 0), (1, 1), (1, 0), (1, 1), (1, 0), (1, 0)]),
    ];
    for (ends, expected) in table {
        assert_eq!(COUNTED.map(|text| work(&format!("{ends}&{text}"))), expected, "{ends}");
    }
}

#[test]
fn peak_is_the_most_held_at_once() {
    for (algorithm, peak) in [("bfs", 29), ("bidirectional", 19), ("dfs", 5)] {
        let mut search = search(&format!("from=b2&to=g7&algorithm={algorithm}"));
        search.finish();
        assert_eq!(search.counts().peak, peak, "{algorithm}");
    }
}

#[test]
fn mistakes_are_wrong_where_expected() {
    let wrong_pairs = |piece: &str, algorithm: &str| {
        let board = problem(&format!("piece={piece}")).board().clone();
        let is_wrong = |&(start, target): &_| {
            let problem = Problem::new(board.clone(), start, target).unwrap();
            let outcome =
                Search::new(&problem, strategy(&format!("algorithm={algorithm}"))).finish();
            assert_legal(&problem, &outcome);
            outcome.moves != oracle(&problem)
        };
        all_pairs().filter(is_wrong).count()
    };
    assert_eq!(wrong_pairs("knight", "bidirectional-wrong-depth"), 2616);
    assert_eq!(wrong_pairs("knight", "bidirectional-by-square"), 0);
    assert_eq!(wrong_pairs("king", "bidirectional-by-square"), 347);
    assert_eq!(moves("to=a2&algorithm=bidirectional-wrong-depth"), Some(2));
    assert_eq!(moves("to=d1&piece=king&algorithm=bidirectional-by-square"), Some(4));
}

#[test]
fn dfs_pays_for_a_loose_bound_and_never_reports_the_bound() {
    assert_eq!(work("from=c7&to=a8&algorithm=dfs").0, 8070);
    assert_eq!(work("from=c7&to=a8&algorithm=dfs&bound=32").0, 42_689);
    let order = "1,2 2,1 -1,2 -2,1 1,-2 2,-1 -1,-2 -2,-1";
    assert_eq!(work(&format!("from=f2&to=h1&algorithm=dfs&bound=31&piece={order}")).0, 23_266_054);
    let outcome = search("algorithm=dfs&bound=5").finish();
    assert_eq!((outcome.status, outcome.moves), (Status::BeyondBound, None));
}

#[test]
fn walls_and_one_way_moves() {
    let cases = [
        ("blocked=b3 c2", None),
        ("to=f1&blocked=c1-d5", Some(7)),
        ("size=3&to=b2", None),
        ("piece=horse&blocked=a2&from=a1&to=b3", Some(3)),
        ("piece=horse&blocked=a2&from=b3&to=a1", Some(1)),
        ("piece=horse&blocked=b2&from=a1&to=b3", Some(1)),
        ("piece=horse&blocked=b2&from=b3&to=a1", None),
    ];
    for (text, expected) in cases {
        for algorithm in ["bfs", "bidirectional", "astar", "dijkstra", "dfs"] {
            assert_eq!(
                moves(&format!("{text}&algorithm={algorithm}&bound=8")),
                expected,
                "{text} {algorithm}"
            );
        }
    }
    assert_eq!(search("size=3&to=b2&algorithm=dfs&bound=8").finish().status, Status::Unreachable);
}

#[test]
fn large_boards_match_the_reference_figures() {
    for (ends, expected, bfs, bidirectional) in
        [("from=a1&to=kn300", 200, 89_999, 69_697), ("from=dq151&to=fy151", 30, 12_024, 6097)]
    {
        assert_eq!(moves(&format!("size=300&{ends}")), Some(expected));
        assert_eq!(work(&format!("size=300&{ends}")).0, bfs);
        assert_eq!(work(&format!("size=300&{ends}&algorithm=bidirectional")).0, bidirectional);
    }
}

#[test]
fn runaway_searches_give_up() {
    for (text, discovered) in [
        ("algorithm=bfs-unmarked", 5_000_001),
        ("algorithm=dfs&bound=60", 50_000_001),
        ("algorithm=iddfs", 50_000_001),
    ] {
        let mut search = search(&format!("blocked=g6 f7&{text}"));
        assert_eq!(search.finish().status, Status::GaveUp);
        assert_eq!(search.counts().discovered, discovered);
    }
}

#[test]
fn events_come_in_the_documented_order() {
    let square = |name: &str| name.parse().unwrap();
    let (side, from) = (Side::Start, square("b1"));
    let events: Vec<_> = search("piece=horse&from=b1&to=a3&blocked=c1 d2 c3").collect();
    assert_eq!(
        events,
        [
            Event::Expand { side, square: from, depth: 0 },
            Event::Skip { side, from, square: square("c3"), reason: SkipReason::Blocked },
            Event::Skip { side, from, square: square("d2"), reason: SkipReason::Leg },
            Event::Discover { side, from, square: square("a3"), depth: 1 },
            Event::Done { status: Status::Found, moves: Some(1) },
        ]
    );
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn queue_searches_are_exact_on_any_board(text in any_problem(40, any_piece())) {
        let problem = problem(&text);
        for algorithm in exact().filter(|text| !text.contains("dfs")) {
            let outcome = Search::new(&problem, strategy(&algorithm)).finish();
            prop_assert_eq!(outcome.moves, oracle(&problem), "{}", algorithm);
            prop_assert_eq!(outcome.status == Status::Unreachable, outcome.moves.is_none());
            assert_legal(&problem, &outcome);
        }
    }

    #[test]
    fn dfs_is_exact_within_its_bound(text in any_problem(7, any_piece()), bound in 0..5_u32) {
        let problem = problem(&text);
        let outcome = search(&format!("{text}&algorithm=dfs&bound={bound}")).finish();
        let expected = oracle(&problem);
        prop_assert_eq!(outcome.moves, expected.filter(|&moves| moves <= bound));
        prop_assert!(outcome.status != Status::Unreachable || expected.is_none());
        assert_legal(&problem, &outcome);
    }

    #[test]
    fn turns_by_square_are_at_most_one_move_too_long(text in any_problem(12, any_piece())) {
        let outcome = search(&format!("{text}&algorithm=bidirectional-by-square")).finish();
        let expected = oracle(&problem(&text));
        prop_assert!([expected, expected.map(|moves| moves + 1)].contains(&outcome.moves));
        assert_legal(&problem(&text), &outcome);
    }

    #[test]
    fn a_clone_goes_on_like_its_original(text in any_problem(9, any_piece()), algorithm in prop::sample::select(Algorithm::ALL), at in 0..60_usize) {
        let mut original = search(&format!("{text}&algorithm={algorithm}&bound=3"));
        original.by_ref().take(at).for_each(drop);
        let clone = original.clone();
        let rest: Vec<_> = original.take(5000).collect();
        prop_assert_eq!(clone.take(5000).collect::<Vec<_>>(), rest);
    }
}
