//! What the integration tests share: short ways to write problems, an oracle and generators.
#![allow(dead_code, reason = "each test file uses a part of it")]

use knight_moves::{
    Options, Outcome, Problem, Search, Square, Strategy as SearchStrategy, Timeline,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Options written as in a link, with real spaces: `from=a1&to=h8`.
pub fn options(text: &str) -> Options {
    let mut options = Options::default();
    for (name, value) in text.split('&').filter_map(|pair| pair.split_once('=')) {
        let slot = match name {
            "size" => &mut options.size,
            "from" => &mut options.from,
            "to" => &mut options.to,
            "blocked" => &mut options.blocked,
            "piece" => &mut options.piece,
            "algorithm" => &mut options.algorithm,
            "bound" => &mut options.bound,
            "stop" => &mut options.stop,
            "costs" => &mut options.costs,
            "weight" => &mut options.weight,
            "coordinates" => &mut options.coordinates,
            _ => panic!("no option is called {name}"),
        };
        *slot = Some(value.to_owned());
    }
    options
}

pub fn problem(text: &str) -> Problem {
    options(text).problem().unwrap()
}

pub fn strategy(text: &str) -> SearchStrategy {
    options(text).strategy().unwrap()
}

pub fn search(text: &str) -> Search {
    Search::new(&problem(text), strategy(text))
}

pub fn timeline(text: &str) -> Timeline {
    Timeline::new(&problem(text), strategy(text))
}

/// The 4,096 ordered pairs of the 8×8 board.
pub fn all_pairs() -> impl Iterator<Item = (Square, Square)> {
    let square = |index: u16| Square::new(index / 8, index % 8);
    (0..4096).map(move |pair| (square(pair / 64), square(pair % 64)))
}

/// The rules of moving, written again without the library's move generator.
pub fn legal_moves(problem: &Problem, from: Square) -> Vec<Square> {
    let board = problem.board();
    let is_horse = *board.piece() == "horse".parse().unwrap();
    let free = |files: i16, ranks: i16| {
        let square =
            Square::new(from.file.checked_add_signed(files)?, from.rank.checked_add_signed(ranks)?);
        (board.size().contains(square) && !board.is_blocked(square)).then_some(square)
    };
    let moves = board.piece().moves().iter().filter(|step| {
        let leg =
            if step.file.abs() == 2 { (step.file.signum(), 0) } else { (0, step.rank.signum()) };
        !is_horse || free(leg.0, leg.1).is_some()
    });
    moves.filter_map(|step| free(step.file, step.rank)).collect()
}

/// The fewest moves, by the `pathfinding` crate's BFS.
pub fn oracle(problem: &Problem) -> Option<u32> {
    let moves = |&square: &Square| legal_moves(problem, square);
    let path =
        pathfinding::prelude::bfs(&problem.start(), moves, |&square| square == problem.target());
    path.map(|path| path.len() as u32 - 1)
}

/// The least cost, by the `pathfinding` crate's Dijkstra.
pub fn cost_oracle(problem: &Problem) -> Option<u32> {
    let moves = |&square: &Square| priced_moves(problem, square);
    let found = pathfinding::prelude::dijkstra(&problem.start(), moves, |&square| {
        square == problem.target()
    });
    found.map(|(_, cost)| cost)
}

pub fn priced_moves(problem: &Problem, from: Square) -> Vec<(Square, u32)> {
    legal_moves(problem, from).into_iter().map(|to| (to, problem.board().cost(to))).collect()
}

/// Asserts that the path joins the problem's ends by legal moves, or is empty if none was found.
pub fn assert_legal(problem: &Problem, outcome: &Outcome) {
    if outcome.moves.is_none() {
        assert_eq!(outcome.path, []);
        return;
    }
    assert_eq!(outcome.path.first(), Some(&problem.start()));
    assert_eq!(outcome.path.last(), Some(&problem.target()));
    for pair in outcome.path.windows(2) {
        assert!(
            legal_moves(problem, pair[0]).contains(&pair[1]),
            "{} to {} is no move",
            pair[0],
            pair[1]
        );
    }
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(439),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Named pieces, leapers, pieces that keep their colour, and one-way moves.
pub fn any_piece() -> impl Strategy<Value = String> {
    let knight_and_camel =
        "1,2 2,1 2,-1 1,-2 -1,-2 -2,-1 -2,1 -1,2 1,3 3,1 3,-1 1,-3 -1,-3 -3,-1 -3,1 -1,3";
    let named = prop::sample::select(vec![
        "knight",
        "horse",
        "king",
        "camel",
        "zebra",
        "0,1",
        knight_and_camel,
    ]);
    let offset = (-3..=3, -3..=3).prop_filter("a move goes somewhere", |&step| step != (0, 0));
    let offsets =
        prop::collection::vec(offset.prop_map(|(file, rank)| format!("{file},{rank}")), 2..8);
    prop_oneof![2 => named.prop_map(str::to_owned), 1 => offsets.prop_map(|offsets| offsets.join(" "))]
}

/// The options, as text, of a problem with sides up to `longest`.
pub fn any_problem(
    longest: u16,
    piece: impl Strategy<Value = String>,
) -> impl Strategy<Value = String> {
    let percent = prop_oneof![Just(0), 0..50];
    (1..=longest, 1..=longest, any::<[u16; 4]>(), piece, percent, any::<u32>()).prop_map(
        |(files, ranks, ends, piece, percent, seed)| {
            let from = Square::new(ends[0] % files, ends[1] % ranks);
            let to = Square::new(ends[2] % files, ends[3] % ranks);
            format!("size={files}x{ranks}&from={from}&to={to}&piece={piece}&blocked=random:{percent}:{seed}")
        },
    )
}

/// Like [`any_problem`], often with some rectangles of costs.
pub fn any_problem_with_costs(longest: u16) -> impl Strategy<Value = String> {
    let items = prop::collection::vec((any::<[u16; 4]>(), 1..=9_u8), 0..24);
    (any_problem(longest, any_piece()), items).prop_map(|(text, items)| {
        let size = problem(&text).board().size();
        let item = |([file, rank, files, ranks], cost): ([u16; 4], u8)| {
            let low = Square::new(file % size.files(), rank % size.ranks());
            let high = Square::new(
                (low.file + files % 4).min(size.files() - 1),
                (low.rank + ranks % 4).min(size.ranks() - 1),
            );
            format!("{low}-{high}={cost}")
        };
        format!("{text}&costs={}", items.into_iter().map(item).collect::<Vec<_>>().join(" "))
    })
}
