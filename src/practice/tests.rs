use std::collections::HashSet;

use proptest::prelude::*;

use super::answer::Reason;
use super::hint::Hint;
use super::seed::{Draw, Seed};
use super::view::{Group, Tally, View};
use super::{EntryKind, Mistake, Practice, Task};
use crate::board::{FaultCode, OptionError, Painter, Problem, Square};
use crate::options::Options;
use crate::search::{Event, Search};
use crate::solve::{Solver, solve};

const TASKS: [Task; 4] = [Task::Route, Task::Layers, Task::Queue, Task::Priority];
const SWAMP: &str = "piece=wazir&costs=d1-e6=5&from=b4&to=g4";

fn options(text: &str) -> Options {
    let value =
        |name: &str| text.split('&').find_map(|pair| Some(pair.strip_prefix(name)?.to_owned()));
    let [size, from, to, blocked, piece, costs, algorithm, weight] =
        ["size=", "from=", "to=", "blocked=", "piece=", "costs=", "algorithm=", "weight="]
            .map(value);
    Options { size, from, to, blocked, piece, algorithm, costs, weight, ..Options::default() }
}

fn begin(task: Task, text: &str) -> Result<Practice, OptionError> {
    let options = options(text);
    Practice::new(task, &options.figure_problem(&mut Painter::default())?, &options)
}

fn waiting(view: &View) -> String {
    names(&view.waiting.iter().map(|entry| entry.square).collect::<Vec<_>>())
}

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

fn names(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

fn after(task: Task, text: &str, picks: &str) -> Practice {
    let mut practice = begin(task, text).unwrap();
    for name in picks.split_whitespace() {
        assert_eq!(practice.answer(at(name)), Some(Ok(())), "{name}");
    }
    practice
}

/// The reason and then each fact that is given.
fn refusal(practice: &mut Practice, name: &str) -> String {
    let Mistake { reason, layer, from, leg, ahead, .. } =
        practice.answer(at(name)).unwrap().unwrap_err();
    let squares = [("from", from), ("leg", leg), ("ahead", ahead)];
    let facts = squares.iter().filter_map(|(fact, square)| Some(format!(" {fact} {}", (*square)?)));
    let layer = layer.map(|layer| format!(" layer {layer}"));
    std::iter::once(format!("{reason:?}")).chain(layer).chain(facts).collect()
}

fn draw(text: &str) -> Draw {
    Draw::for_task(Task::Route, &options(text), &mut Painter::default()).unwrap()
}

fn ends(problem: &Problem) -> String {
    names(&[problem.start(), problem.target()])
}

#[test]
fn a_task_that_cannot_be_set_says_why() {
    let cases = [
        ("size=27x8", "task=\"queue\": the 27×8 board is too large for a task; the limit is 26×26"),
        ("size=3&to=b2", "task=\"queue\": a task needs a path, and b2 cannot be reached from a1"),
        ("to=a1", "task=\"queue\": a task needs a target at least one move from a1"),
        ("to=None", "to=\"none\": queue needs a target"),
    ];
    for (text, message) in cases {
        assert_eq!(begin(Task::Queue, text).unwrap_err().to_string(), message);
    }
    assert!(begin(Task::Queue, "size=26").is_ok());
}

#[test]
fn a_route_is_compared_with_the_fewest_moves() {
    let mut practice = after(Task::Route, "to=e6&piece=horse&blocked=b1 a5", "");
    assert_eq!(refusal(&mut practice, "c2"), "Leg from a1 leg b1");
    assert_eq!(refusal(&mut practice, "a5"), "Blocked");
    assert_eq!(refusal(&mut practice, "a1"), "NotAMove");
    assert_eq!(practice.view().review, None);

    let review = after(Task::Route, "to=e6", "c2 e3 f5 d4 e6").view().review.unwrap();
    assert_eq!((review.moves, review.fewest, review.wasted), (5, 3, Some(2)));
    assert_eq!(names(&review.path), "a1 c2 d4 e6");
    assert_eq!(after(Task::Route, "to=e6", "b3 c5 e6").view().review.unwrap().wasted, None);
}

#[test]
fn a_hint_tells_a_route_that_it_is_stuck() {
    let mut practice = after(Task::Route, "to=c1&piece=1,0 0,1", "a2");
    practice.hint();
    practice.hint();
    let view = practice.view();
    assert_eq!(view.hint, Some(Hint { from: at("a2"), count: 0, square: None }));
    assert_eq!(view.tally.hints, 1);
}

#[test]
fn layers_are_picked_in_any_order_or_finished_at_once() {
    let mut practice = after(Task::Layers, "", "c2 b3 d4");
    assert_eq!(refusal(&mut practice, "d4"), "Discovered layer 2 from b3");
    assert_eq!(refusal(&mut practice, "a1"), "Discovered layer 0");
    assert_eq!(refusal(&mut practice, "e6"), "NotAMove");
    let view = practice.view();
    assert_eq!((names(&view.sources).as_str(), view.layer, view.progress), ("c2 b3", 2, [1, 9]));
    let mut sizes = Vec::new();
    while !practice.is_done() {
        sizes.push(practice.view().progress[1]);
        practice.finish_layer();
    }
    assert_eq!(sizes, [9, 20, 21, 10, 1]);
    assert_eq!(practice.view().tally, Tally { right: 3, wrong: 3, hints: 0, layers_given: 5 });
    assert_eq!(practice.answer(at("a1")), None);
}

#[test]
fn the_queue_refuses_with_facts_and_shows_no_order() {
    let mut practice = after(Task::Queue, "blocked=h1", "c2 b3");
    assert_eq!(refusal(&mut practice, "c5"), "TooEarly layer 2 from b3 ahead c2");
    assert_eq!(refusal(&mut practice, "b3"), "Taken layer 1 from a1");
    assert_eq!(refusal(&mut practice, "e6"), "NotDiscovered");
    assert_eq!(refusal(&mut practice, "h1"), "Blocked");
    let (one, other) = (practice.view(), after(Task::Queue, "", "b3 c2").view());
    assert_eq!(waiting(&one), "c1 e1 d2 a3 e3 b4 d4 a5 c5");
    assert_eq!((one.waiting, one.sources), (other.waiting, Vec::new()));

    practice.hint();
    assert_eq!(practice.view().hint, Some(Hint { from: at("c2"), count: 5, square: None }));
    practice.hint();
    practice.hint();
    assert_eq!(practice.view().hint.unwrap().square, Some(at("d4")));
    assert_eq!(practice.view().tally, Tally { right: 2, wrong: 4, hints: 2, layers_given: 0 });
}

#[test]
fn seeds_are_pinned() {
    let chosen = |text, seed| ends(&draw(text).problem(Seed(seed)));
    let seeds = [0, 1, 2, 7, u32::MAX];
    assert_eq!(seeds.map(|seed| chosen("", seed)).join(", "), "a1 b1, f5 a3, h1 c7, h8 d2, a2 h8");
    assert_eq!(chosen("from=d4", 1), "d4 f6");
    assert_eq!(chosen("to=d4&size=9x10&piece=horse&blocked=random:20:7", 1), "f1 d4");
    assert_eq!(chosen("from=b2&to=c4", 1), "b2 c4");
    assert_eq!("４２９４９６７２９５".parse(), Ok(Seed(u32::MAX)));
    assert_eq!("4294967296".parse::<Seed>().unwrap_err().limit, "4294967295");
}

#[test]
fn successive_seeds_meet_every_problem_once() {
    let boards = [("", 3..=6), ("blocked=random:30:2", 3..=63), ("size=3&piece=king", 2..=2)];
    for (text, apart) in boards {
        let (draw, mut seen) = (draw(text), HashSet::new());
        for seed in 500..500 + draw.count() as u32 {
            let problem = draw.problem(Seed(seed));
            assert!(apart.contains(&solve(&problem).moves.unwrap()) && seen.insert(ends(&problem)));
            // A link that spells the two squares out has the same walls.
            let spelt = format!("{text}&from={}&to={}", problem.start(), problem.target());
            let board = options(&spelt).problem().unwrap().board().clone();
            assert!(
                board
                    .size()
                    .squares()
                    .all(|at| board.is_blocked(at) == problem.board().is_blocked(at))
            );
        }
    }
    assert_eq!(ends(&draw("size=2").problem(Seed(5))), "a1 b2");
}

#[test]
fn the_queue_is_shown_in_groups_only_after_a_hint_or_a_mistake() {
    let mut practice = after(Task::Queue, "", "c2");
    let groups = [Group { from: at("a1"), count: 1 }, Group { from: at("c2"), count: 5 }];
    assert_eq!(practice.view().groups, []);
    practice.answer(at("d4"));
    assert_eq!(practice.view().groups, groups);
    practice.hint();
    assert_eq!(practice.view().groups, groups);
    practice.answer(at("b3"));
    assert_eq!(practice.view().groups, []);
}

#[test]
fn a_route_goes_by_cost() {
    let mut practice = after(Task::Route, SWAMP, "c4");
    practice.hint();
    assert_eq!(practice.view().hint.unwrap().count, 10);
    let review = after(Task::Route, SWAMP, "c4 d4 e4 f4 g4").view().review.unwrap();
    assert_eq!((review.moves, review.fewest, review.cost, review.cheapest), (5, 5, 13, 11));
    assert_eq!((review.wasted, &review.path[..3]), (Some(2), &["b4", "c4", "c5"].map(at)[..]));
    assert_eq!(review.depths, (0..=11).collect::<Vec<_>>());
    assert_eq!(after(Task::Route, SWAMP, "c4 d4").view().picked[2].depth, 6);
}

#[test]
fn any_square_of_least_priority_is_right() {
    for first in ["a4", "b3", "b5", "c4"] {
        after(Task::Priority, SWAMP, first);
    }
    let mut practice = after(Task::Priority, SWAMP, "c4");
    assert_eq!(refusal(&mut practice, "d4"), "TooEarly layer 6 from c4");
    assert_eq!(refusal(&mut practice, "c4"), "Taken layer 1 from b4");
    assert_eq!(refusal(&mut practice, "e4"), "NotDiscovered");

    let mut astar = after(Task::Priority, &format!("{SWAMP}&algorithm=astar"), "c4");
    assert_eq!(refusal(&mut astar, "d4"), "TooEarly layer 9 from c4");
    after(Task::Priority, &format!("{SWAMP}&algorithm=astar&weight=3"), "c4 d4");
    let greedy = after(Task::Priority, &format!("{SWAMP}&algorithm=greedy"), "c4 d4 e4 f4 g4");
    assert_eq!(greedy.view().review.map(|review| (review.cost, review.cheapest)), Some((13, 11)));

    assert_eq!(
        begin(Task::Priority, "algorithm=dfs").unwrap_err().to_string(),
        "algorithm=\"dfs\": \"dfs\" is not one of dijkstra, astar, greedy"
    );
}

#[test]
fn the_key_has_every_square_that_joins_the_queue() {
    let key = begin(Task::Queue, "from=a1&to=c2").unwrap().key();
    let [taken, waiting] = [key.taken, key.waiting]
        .map(|entries| names(&entries.iter().map(|entry| entry.square).collect::<Vec<_>>()));
    assert_eq!((taken.as_str(), waiting.as_str()), ("a1 b3 c2", "c5 d4 d2 c1 a5"));
    let taken = |search| {
        begin(Task::Priority, &format!("{SWAMP}&algorithm={search}")).unwrap().key().taken.len()
    };
    assert_eq!(["dijkstra", "astar", "greedy"].map(taken), [50, 24, 6]);
}

#[test]
fn an_attempt_keeps_its_mistakes_and_help() {
    let mut practice = begin(Task::Layers, "").unwrap();
    practice.replay(" C2, h8+hint b3 undo undo undo layer hint hint hint").unwrap();
    assert_eq!(practice.attempt(), "c2 h8 hint b3 undo undo layer hint hint");
    let view = practice.view();
    assert_eq!(view.tally, Tally { right: 0, wrong: 1, hints: 3, layers_given: 1 });
    let [wrong, hint, given] = [EntryKind::Wrong, EntryKind::Hint, EntryKind::Given];
    let kinds: Vec<_> = view.record.iter().map(|entry| entry.kind).collect();
    assert_eq!(kinds, [wrong, hint, given, given, hint, hint]);
}

#[test]
fn a_step_that_does_not_fit_the_task_is_named() {
    let fault = |attempt: &str| begin(Task::Route, "to=b3").unwrap().replay(attempt).err();
    for (attempt, part) in [("c2 oops", "oops"), ("i9", "i9"), ("b3 c5", "c5")] {
        let expected = format!("\"{part}\" is not a step of an attempt at this task");
        assert_eq!(fault(attempt).unwrap().to_string(), expected);
    }
    assert_eq!(fault(&"h8 ".repeat(5000)), None);
    assert_eq!(fault(&"h8 ".repeat(5001)).unwrap().code, FaultCode::ItemLimit);
}

/// A small problem with walls, and perhaps costs.
fn any_problem() -> impl Strategy<Value = (Problem, Options)> {
    let piece = prop::sample::select(vec!["knight", "horse", "king", "1,2 2,-1 -1,0 0,-1"]);
    let costs = prop::sample::select(vec!["", "b1-c4=3 e2-f5=9 d3=2"]);
    let search = prop::sample::select(vec!["dijkstra", "astar", "astar&weight=4", "greedy"]);
    (piece, costs, search, any::<u32>()).prop_map(|(piece, costs, search, seed)| {
        let text = format!(
            "size=6x5&piece={piece}&blocked=random:15:{seed}&costs={costs}&algorithm={search}"
        );
        (draw(&text).problem(Seed(seed)), options(&text))
    })
}

proptest! {
    #[test]
    fn hints_undo_and_the_key_agree_with_the_verdicts(
        task in prop::sample::select(&TASKS[..]),
        (problem, options) in any_problem(),
    ) {
        let (board, start) = (problem.board(), problem.start());
        let fresh = Practice::new(task, &problem, &options).unwrap();
        let (mut practice, mut views, mut solver) = (fresh.clone(), Vec::new(), Solver::new(board));
        while !practice.is_done() {
            let view = practice.view();
            prop_assert_eq!(view.hint, None);
            for square in board.size().squares() {
                let verdict = practice.judge(square).map_err(|mistake| mistake.reason);
                prop_assert_eq!(verdict == Err(Reason::Blocked), board.is_blocked(square));
                if task == Task::Layers {
                    let is_in_layer = solver.distance(start, square) == Some(view.layer);
                    let is_new = view.picked.iter().all(|pick| pick.square != square);
                    prop_assert_eq!(verdict.is_ok(), is_in_layer && is_new);
                }
            }
            views.push((view.picked, view.waiting, view.tally.right));
            practice.hint();
            practice.hint();
            let shown = practice.view().hint.unwrap().square.unwrap();
            prop_assert_eq!(practice.answer(shown), Some(Ok(())));
        }
        let review = practice.view().review.unwrap();
        prop_assert_eq!(Some(review.fewest), solver.distance(start, problem.target()));
        prop_assert_eq!(Some(review.cheapest), solve(&problem).cost(board));
        match task {
            Task::Route => prop_assert_eq!((review.cost, review.wasted), (review.cheapest, None)),
            Task::Layers | Task::Queue => prop_assert_eq!(review.moves, review.fewest),
            Task::Priority => prop_assert!(review.cost >= review.cheapest),
        }
        while let Some(before) = views.pop() {
            practice.undo();
            let view = practice.view();
            prop_assert_eq!((view.picked, view.waiting, view.tally.right), before);
        }

        let (key, mut practice) = (fresh.clone().key(), fresh);
        prop_assert_eq!(&key.route, &review.path);
        let picks = match task {
            Task::Route => key.route,
            Task::Layers => key.layers.concat(),
            Task::Queue | Task::Priority => key.taken.iter().map(|entry| entry.square).collect(),
        };
        for &square in &picks[1..] {
            prop_assert!(practice.answer(square).is_none_or(|verdict| verdict.is_ok()));
        }
        prop_assert!(practice.is_done());
    }

    #[test]
    fn the_priority_key_is_what_the_search_itself_does((problem, options) in any_problem()) {
        let key = Practice::new(Task::Priority, &problem, &options).unwrap().key();
        let strategy = options.strategy().unwrap();
        let mut search = Search::new(&problem, strategy);
        let taken = search.by_ref().filter_map(|event| match event {
            Event::Expand { square, depth, .. } => Some((square, depth)),
            _ => None,
        });
        prop_assert!(taken.eq(key.taken.iter().map(|entry| (entry.square, entry.cost))));
        prop_assert_eq!(search.finish().path, key.route);
    }

    #[test]
    fn an_attempt_replays_to_the_same_view(
        task in prop::sample::select(&TASKS[..]),
        (problem, options) in any_problem(),
        acts in prop::collection::vec((0..8, 0..6_u16, 0..5_u16), 0..40),
    ) {
        let mut again = Practice::new(task, &problem, &options).unwrap();
        let mut practice = again.clone();
        for (act, file, rank) in acts {
            match act {
                0 => practice.hint(),
                1 => practice.undo(),
                2 => practice.finish_layer(),
                3 | 4 => drop(practice.answer(Square::new(file, rank))),
                _ => drop(practice.next_move().map(|(_, square)| practice.answer(square))),
            }
        }
        again.replay(&practice.attempt()).unwrap();
        prop_assert_eq!((again.view(), again.attempt()), (practice.view(), practice.attempt()));
    }
}
