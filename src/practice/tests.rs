use std::collections::HashSet;

use proptest::prelude::*;

use super::answer::Reason;
use super::seed::{Draw, Seed};
use super::{Hint, Mistake, Practice, Tally, Task};
use crate::board::{OptionError, Painter, Problem, Square};
use crate::options::{AllOptions, Coordinates};
use crate::solve::solve;

fn options(text: &str) -> AllOptions {
    let value =
        |name: &str| text.split('&').find_map(|pair| Some(pair.strip_prefix(name)?.to_owned()));
    let [size, from, to, blocked, piece] =
        ["size=", "from=", "to=", "blocked=", "piece="].map(value);
    AllOptions { size, from, to, blocked, piece, ..AllOptions::default() }
}

fn begin(task: Task, text: &str) -> Result<Practice, OptionError> {
    let problem = options(text).figure_problem(&mut Painter::default())?;
    Practice::new(task, &problem, Coordinates::Chess)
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
    let Mistake { reason, layer, from, leg, ahead } =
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
    assert_eq!(names(&review.shortest), "a1 c2 d4 e6");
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
    assert_eq!(practice.view().tally, Tally { right: 3, wrong: 3, hints: 0 });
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
    assert_eq!(names(&one.waiting), "c1 e1 d2 a3 e3 b4 d4 a5 c5");
    assert_eq!((one.waiting, one.sources), (other.waiting, Vec::new()));

    practice.hint();
    assert_eq!(practice.view().hint, Some(Hint { from: at("c2"), count: 5, square: None }));
    practice.hint();
    practice.hint();
    assert_eq!(practice.view().hint.unwrap().square, Some(at("d4")));
    assert_eq!(practice.view().tally, Tally { right: 2, wrong: 4, hints: 2 });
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

proptest! {
    #[test]
    fn hints_undo_and_the_key_agree_with_the_verdicts(
        task in prop::sample::select(vec![Task::Route, Task::Layers, Task::Queue]),
        piece in prop::sample::select(vec!["knight", "horse", "king", "1,2 2,-1 -1,0 0,-1"]),
        seed: u32,
    ) {
        let problem = draw(&format!("size=6x5&piece={piece}&blocked=random:15:{seed}")).problem(Seed(seed));
        let fresh = Practice::new(task, &problem, Coordinates::Chess).unwrap();
        let (mut practice, mut views) = (fresh.clone(), Vec::new());
        while !practice.is_done() {
            let view = practice.view();
            prop_assert_eq!(view.hint, None);
            for square in problem.board().size().squares() {
                let verdict = practice.judge(square).map_err(|mistake| mistake.reason);
                prop_assert_eq!(verdict == Err(Reason::Blocked), problem.board().is_blocked(square));
                if task == Task::Layers {
                    let to_it = Problem::new(problem.board().clone(), problem.start(), square);
                    let is_in_layer = to_it.is_ok_and(|to_it| solve(&to_it).moves == Some(view.layer));
                    let is_new = view.picked.iter().all(|cell| cell.square != square);
                    prop_assert_eq!(verdict.is_ok(), is_in_layer && is_new);
                }
            }
            views.push((view.picked, view.waiting, view.tally.right));
            practice.hint();
            practice.hint();
            let shown = practice.view().hint.unwrap().square.unwrap();
            prop_assert_eq!(practice.answer(shown), Some(Ok(())));
        }
        prop_assert_eq!(Some(practice.view().layer), solve(&problem).moves);
        while let Some(before) = views.pop() {
            practice.undo();
            let view = practice.view();
            prop_assert_eq!((view.picked, view.waiting, view.tally.right), before);
        }

        let (key, mut practice) = (fresh.key(), fresh);
        prop_assert_eq!(Some(key.route.len() as u32 - 1), solve(&problem).moves);
        let picks = [key.route, key.layers.concat(), key.queue];
        for &square in &picks[task as usize][1..] {
            prop_assert!(practice.answer(square).is_none_or(|verdict| verdict.is_ok()));
        }
        prop_assert!(practice.is_done());
    }
}
