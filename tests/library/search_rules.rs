//! The searches that add up costs and the two that do without a bound, each against a plain model
//! of its rules, and the exact ones against `pathfinding`.

use std::collections::HashMap;

use knight_moves::{Algorithm, Distances, Event, FaultCode, Problem, Side, Square, Status, solve};
use proptest::prelude::*;

use crate::support::{
    any_piece, any_problem, any_problem_with_costs, assert_legal, cost_oracle, legal_moves,
    options, oracle, priced_moves, problem, search, seeded, strategy,
};

const SWAMP: &str = "piece=wazir&costs=d1-e6=5&from=b4&to=g4";

fn estimate(problem: &Problem, square: Square, algorithm: &str) -> u32 {
    let moves = problem.board().piece().moves().iter();
    let spans: Vec<_> = moves.map(|it| (it.file.unsigned_abs(), it.rank.unsigned_abs())).collect();
    let longest = spans.iter().map(|&(files, ranks)| files.max(ranks)).max().unwrap();
    let widest = spans.iter().map(|&(files, ranks)| files + ranks).max().unwrap();
    let target = problem.target();
    let (files, ranks) = (square.file.abs_diff(target.file), square.rank.abs_diff(target.rank));
    match algorithm.split_once(':') {
        Some((_, "manhattan")) => (files + ranks).into(),
        Some((_, "euclidean")) => f64::from(files).hypot(ranks.into()) as u32,
        _ => files.max(ranks).div_ceil(longest).max((files + ranks).div_ceil(widest)).into(),
    }
}

/// The squares that a best-first search takes, with their costs, and the most that ever wait.
fn best_first(problem: &Problem, algorithm: &str, weight: u32) -> (Vec<(Square, u32)>, usize) {
    let (mut open, mut taken, mut peak) = (vec![problem.start()], Vec::new(), 1);
    let mut costs = HashMap::from([(problem.start(), 0)]);
    let name = algorithm.split(':').next().unwrap();
    loop {
        let rank = |&place: &usize| match (name, costs[&open[place]]) {
            ("dijkstra", cost) => (cost, 0),
            ("greedy", _) => (estimate(problem, open[place], algorithm), 0),
            (_, cost) => {
                (cost + weight * estimate(problem, open[place], algorithm), u32::MAX - cost)
            }
        };
        let Some(place) = (0..open.len()).min_by_key(rank) else { return (taken, peak) };
        let square = open.remove(place);
        taken.push((square, costs[&square]));
        if square == problem.target() {
            return (taken, peak);
        }
        for (next, price) in priced_moves(problem, square) {
            let cost = costs[&square] + price;
            if costs.get(&next).is_none_or(|&known| cost < known && name != "greedy") {
                costs.insert(next, cost);
                open.retain(|&waiting| waiting != next);
                open.push(next);
                peak = peak.max(open.len());
            }
        }
    }
}

/// Recursive depth-first search. With no `limit` it avoids every square entered, and with one only
/// its path. It leaves the answer in `path`, and says whether it has one.
fn dive(
    problem: &Problem,
    square: Square,
    limit: Option<u32>,
    path: &mut Vec<Square>,
    entered: &mut Vec<(Square, u32)>,
) -> bool {
    let depth = path.len() as u32;
    entered.push((square, depth));
    path.push(square);
    if square == problem.target() {
        return true;
    }
    for next in legal_moves(problem, square) {
        let is_open = match limit {
            Some(limit) => depth < limit && !path.contains(&next),
            None => entered.iter().all(|&(known, _)| known != next),
        };
        if is_open && dive(problem, next, limit, path, entered) {
            return true;
        }
    }
    path.pop();
    false
}

/// The squares that our search takes or enters, with their depths.
fn visits(text: &str) -> Vec<(Square, u32)> {
    let visit = |event| match event {
        Event::Expand { square, depth, .. } | Event::Enter { square, depth, .. } => {
            Some((square, depth))
        }
        _ => None,
    };
    search(text).filter_map(visit).collect()
}

#[test]
fn the_fewest_moves_are_not_the_cheapest() {
    let board = problem(SWAMP).board().clone();
    for (algorithm, cost, taken) in
        [("dijkstra", 11, 50), ("astar", 11, 24), ("greedy", 13, 6), ("astar&weight=3", 13, 6)]
    {
        let mut search = search(&format!("{SWAMP}&algorithm={algorithm}"));
        let found = (search.finish().cost(&board), search.counts().expanded);
        assert_eq!(found, (Some(cost), taken), "{algorithm}");
    }
    let outcome = search(SWAMP).finish();
    assert_eq!((outcome.moves, outcome.cost(&board)), (Some(5), Some(13)));
    assert_eq!(solve(&problem(SWAMP)).cost(&board), Some(11));
    assert_eq!(visits("from=b2&to=g7&algorithm=iddfs").len(), 173);
}

#[test]
fn a_weight_is_from_1_to_9() {
    assert_eq!(["", "weight= ９ "].map(|text| strategy(text).weight.get()), [1, 9]);
    for bad in ["0", "10", "257", "1.5", "-1", "heavy"] {
        let error = options(&format!("weight={bad}")).strategy().unwrap_err();
        assert_eq!((error.option.as_str(), error.value.as_str()), ("weight", bad));
    }
}

#[test]
fn a_search_has_its_own_setting_or_else_the_shared_one() {
    for (text, written) in [
        ("algorithm=dfs:5&bound=9", "dfs:5"),
        ("algorithm=dfs:6&bound=9", "dfs"),
        ("algorithm=dfs&bound=9&weight=2", "dfs:9"),
        ("algorithm=bfs:dequeued&stop=discovered", "bfs:dequeued"),
        ("algorithm=bfs-unmarked:dequeued", "bfs-unmarked:dequeued"),
        ("algorithm=astar:3&weight=2", "astar:3"),
        ("algorithm=astar:manhattan&weight=2", "astar:manhattan:2"),
        ("algorithm= ASTAR ： ２: Euclidean", "astar:euclidean:2"),
        ("algorithm=greedy:euclidean&weight=2", "greedy:euclidean"),
        ("algorithm=dijkstra:&weight=2", "dijkstra"),
    ] {
        assert_eq!(strategy(text).to_string(), written);
    }
}

#[test]
fn a_bad_setting_is_named() {
    for (item, code, part) in [
        ("dfs:1001", FaultCode::BoundLimit, "1001"),
        ("dfs:manhattan", FaultCode::BoundLimit, "manhattan"),
        ("dfs:3:4", FaultCode::NeedlessSetting, "4"),
        ("bfs:3", FaultCode::NotAChoice, "3"),
        ("astar:1.5", FaultCode::NotAWeight, "1.5"),
        ("astar:chebyshev", FaultCode::NotAChoice, "chebyshev"),
        ("astar:manhattan:euclidean", FaultCode::NeedlessSetting, "euclidean"),
        ("greedy:2", FaultCode::NotAChoice, "2"),
        ("dijkstra:2", FaultCode::NeedlessSetting, "2"),
        ("a*:2", FaultCode::NotAChoice, "a*"),
    ] {
        let error = options(&format!("algorithm={item}")).strategy().unwrap_err();
        assert_eq!((error.option.as_str(), error.value.as_str()), ("algorithm", item));
        assert_eq!((error.fault.code, error.fault.part.as_str()), (code, part));
    }
}

#[test]
fn a_stack_as_long_as_the_board_unwinds_in_order() {
    // The path snakes over all but the walled-in corner.
    let text = "size=60&piece=wazir&blocked=bg60 bh59&algorithm=dfs-marked";
    let (mut search, mut path) = (search(text), Vec::new());
    while let Some(event) = search.next() {
        match event {
            Event::Enter { square, .. } => path.push(square),
            Event::Leave { square, .. } => assert_eq!(path.pop(), Some(square)),
            _ => continue,
        }
        if path.len() % 500 < 30 {
            assert!(search.frontier(Side::Start).iter().eq(path.iter().rev()));
        }
    }
    assert_eq!((search.finish().status, search.counts().discovered), (Status::Unreachable, 3597));
    assert!(search.counts().peak > 3000);
}

#[test]
fn a_cost_can_pass_16_bits() {
    let text = "size=100x200&piece=1,0 -1,0 0,1&costs=a1-cv200=9&to=a200&algorithm=dijkstra";
    let walls = (1..100).map(|row| match 2 * row {
        rank if row % 2 == 0 => format!("b{rank}-cv{rank}"),
        rank => format!("a{rank}-cu{rank}"),
    });
    let text = format!("{text}&blocked={}", walls.collect::<Vec<_>>().join(" "));
    let (problem, least) = (problem(&text), cost_oracle(&problem(&text)));
    assert!(least > Some(1 << 16));
    assert_eq!(solve(&problem).cost(problem.board()), least);
    assert_eq!(visits(&text).last().map(|&(_, cost)| cost), least);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn best_first_searches_take_the_squares_that_their_rules_give(
        text in any_problem_with_costs(16),
        weight in 1..=9_u32,
        estimate in prop::sample::select(vec!["", "", ":manhattan", ":euclidean"]),
    ) {
        let [greedy, astar] = ["greedy", "astar"].map(|name| format!("{name}{estimate}"));
        for (algorithm, weight) in [("dijkstra", 1), (&greedy, 1), (&astar, 1), (&astar, weight)] {
            let text = format!("{text}&algorithm={algorithm}&weight={weight}");
            let (taken, peak) = best_first(&problem(&text), algorithm, weight);
            prop_assert_eq!(visits(&text), taken, "{}", text);
            let mut search = search(&text);
            search.finish();
            prop_assert_eq!(search.counts().peak as usize, peak, "{}", text);
        }
    }

    #[test]
    fn every_search_keeps_the_promise_of_its_nature(text in any_problem_with_costs(30), times in 1..4_u32) {
        let (problem, least) = (problem(&text), cost_oracle(&problem(&text)));
        let slow = [Algorithm::Dfs, Algorithm::Iddfs, Algorithm::BfsUnmarked];
        for &algorithm in Algorithm::ALL.iter().filter(|it| !slow.contains(it)) {
            let text = format!("{text}&algorithm={algorithm}&weight={times}");
            let outcome = search(&text).finish();
            let cost = outcome.cost(problem.board());
            assert_legal(&problem, &outcome);
            prop_assert_eq!(cost.is_some(), least.is_some(), "{}", text);
            prop_assert!(cost == least || !strategy(&text).is_exact(problem.board()), "{}", text);
            prop_assert!(cost <= least.map(|least| times * least) || !algorithm.uses_weight(), "{}", text);
        }
    }

    #[test]
    fn another_estimate_is_called_exact_only_where_it_is_never_too_high(
        text in any_problem_with_costs(12),
        is_wazir: bool,
        algorithm in prop::sample::select(vec!["astar:manhattan", "astar:euclidean"]),
    ) {
        let text = format!("{text}&algorithm={algorithm}{}", if is_wazir { "&piece=wazir" } else { "" });
        let (problem, least) = (problem(&text), cost_oracle(&problem(&text)));
        let is_exact = strategy(&text).is_exact(problem.board());
        prop_assert!(is_exact || !is_wazir);
        if is_exact {
            prop_assert_eq!(search(&text).finish().cost(problem.board()), least);
            prop_assert!(least.is_none_or(|least| estimate(&problem, problem.start(), algorithm) <= least));
        }
    }

    #[test]
    fn the_solver_goes_by_cost(text in any_problem_with_costs(30), budget in 1..50_u32) {
        let problem = problem(&text);
        let (board, outcome) = (problem.board(), solve(&problem));
        assert_legal(&problem, &outcome);
        prop_assert_eq!(outcome.cost(board), cost_oracle(&problem));

        let all = pathfinding::prelude::dijkstra_all(&problem.start(), |&at| priced_moves(&problem, at));
        let mut field = Distances::by_cost(board, problem.start());
        while !field.advance(budget) {}
        prop_assert!(all.iter().all(|(&square, &(_, cost))| field.get(square) == Some(cost)));
        prop_assert_eq!(field.reached() as usize, all.len() + 1);
        prop_assert_eq!(field.farthest(), all.values().map(|&(_, cost)| cost).max().unwrap_or(0));
    }

    #[test]
    fn marked_dfs_is_the_recursive_one(text in any_problem_with_costs(14)) {
        let (problem, text) = (problem(&text), format!("{text}&algorithm=dfs-marked"));
        let (mut path, mut entered) = (Vec::new(), Vec::new());
        dive(&problem, problem.start(), None, &mut path, &mut entered);
        prop_assert_eq!(visits(&text), entered);
        prop_assert_eq!(search(&text).finish().path, path);
    }

    #[test]
    fn deepening_is_the_recursive_one_and_finds_the_fewest_moves(text in any_problem(4, any_piece())) {
        let (problem, text) = (problem(&text), format!("{text}&algorithm=iddfs"));
        let (mut path, mut entered) = (Vec::new(), Vec::new());
        for limit in 0.. {
            let is_found = dive(&problem, problem.start(), Some(limit), &mut path, &mut entered);
            if is_found || entered.iter().all(|&(_, depth)| depth < limit) {
                break;
            }
        }
        let outcome = search(&text).finish();
        prop_assert_eq!(visits(&text), entered);
        prop_assert_eq!(outcome.moves, oracle(&problem));
        prop_assert_eq!(outcome.status == Status::Unreachable, path.is_empty());
        prop_assert_eq!(outcome.path, path);
    }
}
