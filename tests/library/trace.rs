//! A search as a table.

use knight_moves::{Algorithm, Coordinates, Grain, Side, Square, Trace};
use proptest::prelude::*;

use crate::support::{any_problem_with_costs, problem, seeded, strategy, timeline};

fn trace(text: &str, grain: Grain) -> Trace {
    Trace::new(&problem(text), strategy(text), grain, Coordinates::Chess)
}

/// The headings and the rows, with semicolons for tabs.
fn table(text: &str, grain: Grain) -> Vec<String> {
    let trace = trace(text, grain);
    let rows = [trace.headings()].into_iter().chain(trace);
    rows.map(|row| row.to_string().replace('\t', ";")).collect()
}

#[test]
fn breadth_first_search_at_each_grain() {
    assert_eq!(
        table("to=c5", Grain::Square),
        [
            "step;side;square taken;estimate;squares added;queue after;meeting;result",
            "0;;;;;a1;;",
            "1;start;a1;;b3 c2;b3 c2;;",
            "2;start;b3;;c5;c2 c5;;found: 2",
        ]
    );
    assert_eq!(
        table("size=4&to=a3", Grain::Layer)[3],
        "2;start;b3 c2;;d4 d2 c1 a3;d4 d2 c1 a3;;found: 2"
    );
    assert_eq!(
        table("to=c2&blocked=b3", Grain::Move),
        [
            "step;side;square taken;estimate;squares added;queue after;meeting;result;skipped",
            "0;;;;;a1;;;",
            "1;start;a1;;;;;;",
            "2;start;;;;;;;b3: blocked",
            "3;start;;;c2;c2;;;",
            "4;;;;;c2;;found: 1;",
        ]
    );
}

#[test]
fn each_algorithm_fills_its_own_columns() {
    assert_eq!(
        table("size=4&to=d4&algorithm=bidirectional", Grain::Square)[1..],
        ["0;;;;;a1 | d4;;", "1;start;a1;;b3 c2;b3 c2 | d4;;", "2;target;d4;;;b3 c2 |;c2;found: 2"]
    );
    assert_eq!(table("algorithm=astar", Grain::Square)[2], "1;start;a1;5;b3 c2;b3 c2;;");
    assert_eq!(
        table("to=b3&algorithm=dfs", Grain::Square),
        [
            "step;side;squares left;estimate;square entered;stack after, top first;meeting;result",
            "0;;;;;;;",
            "1;start;;;a1;a1;;",
            "2;start;;;b3;b3 a1;;",
            "3;start;b3;;c2;c2 a1;;best: 1",
            "4;start;c2 a1;;;;;found: 1",
        ]
    );
}

#[test]
fn costs_and_rounds_are_shown() {
    let strip = "size=3x1&piece=wazir&costs=b1=5";
    assert_eq!(
        table(&format!("{strip}&algorithm=astar"), Grain::Square),
        [
            "step;side;square taken;estimate;squares added;queue after;meeting;result;cost so far",
            "0;;;;;a1;;;",
            "1;start;a1;2;b1;b1;;;0",
            "2;start;b1;1;c1;c1;;;5",
            "3;start;c1;0;;;;found: 2, cost 6;6",
        ]
    );
    assert_eq!(
        table(&format!("{strip}&algorithm=iddfs"), Grain::Layer)[2..],
        [
            "1;start;a1;;a1;;;limit: 0",
            "2;start;b1 a1;;a1 b1;;;limit: 1",
            "3;start;;;a1 b1 c1;c1 b1 a1;;found: 2, cost 6",
        ]
    );
}

#[test]
fn the_result_says_no_more_than_the_search_knows() {
    for (text, result) in [
        ("blocked=b3 c2", "unreachable"),
        ("algorithm=dfs&bound=2", "beyond-bound"),
        ("blocked=g6 f7&algorithm=bfs-unmarked", "gave-up"),
        ("to=a2&algorithm=bidirectional-wrong-depth", "claims: 2"),
        ("from=f6&to=f6", "found: 0"),
    ] {
        assert_eq!(trace(text, Grain::Layer).last().unwrap().0[7], result);
    }
}

#[test]
fn a_long_list_is_cut_and_the_rest_counted() {
    let row = trace("size=4096&from=bzz2048", Grain::Layer).nth(20).unwrap();
    // From the fifth on, layer n of an endless board has 28n − 20 squares.
    for (column, length) in [(2, 512), (4, 540), (5, 540)] {
        let words: Vec<_> = row.0[column].split(' ').collect();
        assert_eq!(words[200..], [format!("…+{}", length - 200)]);
    }
    assert_eq!(row.0[3], "");
}

#[test]
fn a_lone_square_cannot_be_read_as_a_number_or_a_date() {
    let mut centred = Trace::new(&problem(""), strategy(""), Grain::Square, Coordinates::Centred);
    assert_eq!(centred.nth(1).unwrap().0[2..5], ["(-4,-4)\u{2060}", "", "(-3,-2) (-2,-3)"]);
    let mut december = trace("size=4096x8&from=dec3", Grain::Square);
    assert_eq!(december.nth(1).unwrap().0[2], "dec3\u{2060}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn rows_in_slices_of_any_size_are_the_steps_of_the_timeline(
        text in any_problem_with_costs(9),
        algorithm in prop::sample::select(Algorithm::ALL),
        grain in prop::sample::select(vec![Grain::Move, Grain::Square, Grain::Layer]),
        budget in 1..30_u32,
    ) {
        let text = format!("{text}&algorithm={algorithm}&bound=3&weight=2");
        let (mut sliced, mut whole) = (trace(&text, grain), trace(&text, grain));
        let mut timeline = timeline(&text);
        for _ in 0..200 {
            let Some(row) = sliced.advance(budget) else { continue };
            prop_assert_eq!(Some(row.clone()), whole.next());
            let (step, before) = (row.0[0].parse().unwrap(), timeline.step(Grain::Move));
            while !timeline.seek(grain, step, u32::MAX) {}
            prop_assert_eq!(timeline.step(grain), step);
            prop_assert!(step == 0 || timeline.step(Grain::Move) > before);
            prop_assert_eq!(sliced.is_finished(), timeline.search().outcome().is_some());
            let frontier = [Side::Start, Side::Target].map(|side| timeline.search().frontier(side));
            let listed = row.0[5].split(' ').filter_map(|word| word.parse::<Square>().ok());
            prop_assert!(listed.eq(frontier.concat().into_iter().take(200)), "{}", row);
        }
    }
}
