//! Step numbering, which stored links depend on, and seeking.

use knight_moves::{Algorithm, Event, Grain};
use proptest::prelude::*;

use crate::support::{any_problem_with_costs, search, seeded, timeline};

const GRAINS: [Grain; 3] = [Grain::Move, Grain::Square, Grain::Layer];

fn lengths(text: &str) -> [u32; 3] {
    let mut timeline = timeline(text);
    while !timeline.measure(1000) {}
    GRAINS.map(|grain| timeline.steps(grain).unwrap())
}

#[test]
fn steps_follow_the_events() {
    for algorithm in [
        "bfs",
        "bidirectional",
        "astar",
        "dijkstra",
        "greedy",
        "bfs-unmarked",
        "bidirectional-by-square",
    ] {
        for ends in ["from=b2&to=g7", "size=3&to=b2", "stop=dequeued"] {
            let text = format!("{ends}&algorithm={algorithm}");
            if text == "size=3&to=b2&algorithm=bfs-unmarked" {
                continue;
            }
            let expansions = search(&text).filter(|event| matches!(event, Event::Expand { .. }));
            let expected = [search(&text).count() as u32, expansions.count() as u32];
            assert_eq!(lengths(&text)[..2], expected, "{text}");
        }
    }
}

#[test]
fn layers_are_counted_as_documented() {
    assert_eq!(lengths("from=b2&to=g7")[2], 4);
    assert_eq!(lengths("from=b2&to=g7&stop=dequeued")[2], 5);
    assert_eq!(lengths("from=b2&to=g7&algorithm=bidirectional")[2], 4);
    assert_eq!(lengths("algorithm=astar")[2], 2);
    assert_eq!(lengths("from=f6&to=f6"), [1, 1, 1]);
}

#[test]
fn dfs_steps_end_on_entering_and_on_improving_and_the_way_back_is_one_more() {
    let text = "from=b2&to=g7&algorithm=dfs";
    let improvements = search(text).filter(|event| matches!(event, Event::Improve { .. })).count();
    assert_eq!(lengths(text)[1..], [662, improvements as u32 + 1]);
}

#[test]
fn a_layer_is_a_cost_a_round_or_a_dive() {
    // Costs 0, 1, 6 and 7.
    assert_eq!(lengths("size=4x1&piece=wazir&costs=c1=5&algorithm=dijkstra")[1..], [4, 4]);
    assert_eq!(lengths("size=3&piece=wazir&algorithm=dijkstra")[1..], [9, 5]);
    assert_eq!(lengths("from=b2&to=g7&algorithm=iddfs")[1..], [173, 5]);
    // It goes right to the dead end at e1, and then left to the target.
    assert_eq!(lengths("size=5x1&piece=wazir&from=c1&to=a1&algorithm=dfs-marked")[1..], [5, 2]);
}

#[test]
fn deepening_can_be_sought_back_and_forth() {
    let text = "size=14&algorithm=iddfs";
    let mut timeline = timeline(text);
    for round in [8, 3, 7] {
        while !timeline.seek(Grain::Layer, round, 50_000) {}
        let mut plain = search(text);
        let last = plain.nth(timeline.step(Grain::Move) as usize - 1);
        assert!(matches!(last, Some(Event::Leave { depth: 0, .. })));
        assert!(timeline.search().clone().take(5000).eq(plain.take(5000)));
    }
}

#[test]
fn a_change_of_grain_rounds_down() {
    let mut timeline = timeline("from=b2&to=g7");
    while !timeline.seek(Grain::Square, 7, 100) {}
    assert_eq!(timeline.step(Grain::Layer), 2);
    assert_eq!(timeline.search().counts().discovered, 31);
    while !timeline.seek(Grain::Layer, 2, 100) {}
    assert_eq!(timeline.step(Grain::Square), 5);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_step_is_the_same_however_it_is_reached(
        text in any_problem_with_costs(90),
        weight in 1..4,
        algorithm in prop::sample::select(Algorithm::ALL)
            .prop_filter("it runs for too long", |it| ![Algorithm::BfsUnmarked, Algorithm::Iddfs].contains(it)),
        seeks in prop::collection::vec((0..3_usize, 0.0..1.1, 1..30_000_u32), 1..6),
    ) {
        let text = format!("{text}&algorithm={algorithm}&bound=4&weight={weight}");
        let lengths = lengths(&text);
        let mut wandering = timeline(&text);
        for (grain, share, budget) in seeks {
            let (length, grain) = (lengths[grain], GRAINS[grain]);
            let step = (f64::from(length) * share) as u32;
            while !wandering.seek(grain, step, budget) {}
            prop_assert_eq!(wandering.step(grain), step.min(length));

            let mut direct = timeline(&text);
            while !direct.seek(grain, step, 1) {}
            prop_assert_eq!(GRAINS.map(|grain| wandering.step(grain)), GRAINS.map(|grain| direct.step(grain)));

            let mut plain = search(&text);
            plain.by_ref().take(wandering.step(Grain::Move) as usize).for_each(drop);
            prop_assert_eq!(wandering.search().counts(), plain.counts());
            prop_assert_eq!(wandering.search().outcome(), plain.outcome());
            prop_assert!(wandering.search().clone().eq(plain));
        }
    }
}
