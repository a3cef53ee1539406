//! What a timeline shows only to the picture, or only in the memory that it saves.

use super::{Cursor, FIRST_SPACING, MOST_CHECKPOINTS, MOST_LAYER_MARKS, Timeline};
use crate::board::Problem;
use crate::options::Options;
use crate::search::{Grain, Search, Strategy};

fn problem(side: &str) -> Problem {
    Options { size: Some(side.into()), ..Options::default() }.problem().unwrap()
}

/// Checks that the checkpoints are fewer but still even, and that seeks from them are right.
fn assert_thinned_and_seekable(timeline: &mut Timeline, problem: &Problem) {
    let events = timeline.steps(Grain::Move).unwrap();
    assert!(timeline.spacing > FIRST_SPACING, "nothing was thinned");
    let places: Vec<_> = timeline.checkpoints.iter().map(Cursor::events).collect();
    assert_eq!(places, (0..=events).step_by(timeline.spacing as usize).collect::<Vec<_>>());

    let squares = timeline.steps(Grain::Square).unwrap();
    for step in [squares / 5, 7, squares - 9, squares / 2] {
        assert!(timeline.seek(Grain::Square, step, timeline.spacing), "{step} is too far to reach");
        let mut fresh = Search::new(problem, Strategy::default());
        fresh.nth(timeline.step(Grain::Move) as usize - 1);
        assert_eq!(timeline.search().counts(), fresh.counts());
        assert_eq!(fresh.counts().expanded, step);
        assert!(timeline.search().clone().take(1000).eq(fresh.take(1000)));
    }
}

#[test]
fn seeking_works_after_checkpoints_are_thinned() {
    let problem = problem("800");
    let mut timeline = Timeline::new(&problem, Strategy::default());
    timeline.byte_budget = usize::MAX;
    timeline.measure(u32::MAX);
    assert!(timeline.checkpoints.len() <= MOST_CHECKPOINTS);
    assert_thinned_and_seekable(&mut timeline, &problem);
}

#[test]
fn checkpoints_are_thinned_to_fit_their_bytes() {
    let problem = problem("300");
    let mut timeline = Timeline::new(&problem, Strategy::default());
    timeline.byte_budget = 1 << 20;
    timeline.measure(u32::MAX);
    assert!(timeline.checkpoints.iter().map(Cursor::footprint).sum::<usize>() <= 1 << 20);
    assert_thinned_and_seekable(&mut timeline, &problem);
}

#[test]
fn a_long_run_marks_an_even_sample_of_its_layers() {
    let mut timeline = Timeline::new(&problem("300"), Strategy::default());
    timeline.measure(u32::MAX);
    let layers: Vec<_> = timeline.layer_ends(Grain::Layer).collect();
    assert!(layers.len() <= MOST_LAYER_MARKS);
    assert_eq!(layers, (8..=200).step_by(8).collect::<Vec<_>>());
}

#[test]
fn the_extent_is_that_of_the_squares_reached() {
    for (algorithm, corners) in [("bfs", "h8 n14"), ("bidirectional", "h8 l14"), ("dfs", "f6 n14")]
    {
        let text = |value: &str| Some(value.to_owned());
        let options = Options {
            size: text("26"),
            from: text("j10"),
            to: text("j12"),
            algorithm: text(algorithm),
            bound: text("1"),
            ..Options::default()
        };
        let (problem, strategy) = (options.problem().unwrap(), options.strategy().unwrap());
        let mut timeline = Timeline::new(&problem, strategy);
        timeline.measure(u32::MAX);
        let [low, high] = timeline.extent();
        assert_eq!(format!("{low} {high}"), corners, "{algorithm}");
    }
}
