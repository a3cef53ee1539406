//! The events, counts and step numbers of every algorithm. A stored link names a step, so none of
//! them can ever change.

use knight_moves::{Event, Grain, Search, Square, Timeline};

use crate::support::{search, timeline};

/// Between them they have every event, every reason to skip and every ending but giving up.
const PROBLEMS: [&str; 14] = [
    "from=a1&to=h8",
    "from=b2&to=g7",
    "from=b2&to=g7&stop=dequeued&bound=3",
    "from=f6&to=f6",
    "from=f6&to=f6&stop=dequeued",
    "to=b3&bound=0",
    "blocked=b3 c2",
    "size=5x4&to=e1&piece=1,0 0,1 1,1&blocked=d1",
    "to=d1&piece=king&bound=4",
    "size=9x10&to=e5&piece=horse&blocked=a2 d4 c5 f7",
    "from=c3&to=h2&piece=camel&blocked=random:10:3",
    "size=12&from=f6&to=g9&piece=zebra",
    "size=7&to=g5&piece=2,1 -1,2 0,-1 1,-3&bound=7",
    "size=70&from=ae31&to=am38&blocked=random:25:9&bound=5",
];

/// Too long for the searches that repeat themselves.
const LONG_PROBLEMS: [&str; 4] = [
    "size=3&to=b2",
    "blocked=g6 f7&stop=dequeued",
    "size=70x45&blocked=random:20:7",
    "size=40&piece=king&blocked=a20-aj20 e30-an30",
];

const PRICED_PROBLEMS: [&str; 5] = [
    "from=b4&to=g4&piece=wazir&costs=d1-e6=5",
    "from=b4&to=g4&piece=wazir&costs=d1-e6=5&weight=3",
    "size=12&to=k9&costs=a1-l4=2 c3-h9=9 e5=1&blocked=random:15:4&weight=2",
    "size=9x10&to=e5&piece=horse&blocked=a2 d4&costs=c1-c10=7",
    "size=3&to=b2&costs=a3=4",
];

const GRAINS: [Grain; 3] = [Grain::Move, Grain::Square, Grain::Layer];

/// FNV-1a, a number at a time. The standard library's hasher may change between versions.
struct Digest(u64);

impl Digest {
    fn add(&mut self, numbers: impl IntoIterator<Item = u32>) {
        for number in numbers {
            self.0 = (self.0 ^ u64::from(number)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    fn add_events(&mut self, mut search: Search) {
        while let Some(event) = search.next() {
            self.add(format!("{event:?}").bytes().map(u32::from));
            let counts = search.counts();
            self.add([counts.discovered, counts.expanded, counts.peak]);
            assert_eq!(search.outcome().is_some(), matches!(event, Event::Done { .. }));
        }
        let outcome = search.finish();
        self.add(outcome.moves);
        self.add(outcome.path.iter().flat_map(|&Square { file, rank }| [file.into(), rank.into()]));
    }

    /// Adds where every square and every layer ends, and returns the length at each grain.
    fn add_steps(&mut self, mut timeline: Timeline) -> [u32; 3] {
        while !timeline.measure(u32::MAX) {}
        for grain in [Grain::Square, Grain::Layer] {
            for step in 0..=timeline.steps(grain).unwrap() {
                while !timeline.seek(grain, step, u32::MAX) {}
                self.add(GRAINS.map(|grain| timeline.step(grain)));
            }
        }
        GRAINS.map(|grain| timeline.steps(grain).unwrap())
    }
}

/// The digest of an algorithm's runs, and their total length at each grain.
fn runs(algorithm: &str, problems: &[&str]) -> (u64, [u32; 3]) {
    let (mut digest, mut total) = (Digest(0xcbf2_9ce4_8422_2325), [0; 3]);
    for text in problems {
        let text = format!("{text}&algorithm={algorithm}");
        digest.add_events(search(&text));
        let lengths = digest.add_steps(timeline(&text));
        total = std::array::from_fn(|grain| total[grain] + lengths[grain]);
    }
    (digest.0, total)
}

#[test]
fn every_algorithm_runs_as_it_did() {
    for (algorithm, digest, lengths) in [
        ("bfs", 0xdd04_798e_2ca6_2d3a, [2200, 338, 53]),
        ("bidirectional", 0x50b4_1600_a1bf_8fc6, [634, 112, 51]),
        ("dfs", 0x395c_7d09_2398_15fd, [60857, 26420, 27]),
        ("astar", 0x8d79_1356_d172_4cc7, [650, 129, 30]),
        ("bfs-unmarked", 0xa8ba_9d54_21e2_8a58, [17871, 3884, 56]),
        ("bidirectional-wrong-depth", 0x710a_0b3b_9c6f_f1eb, [634, 112, 51]),
        ("bidirectional-by-square", 0x1040_fe1c_2b39_5c0d, [503, 93, 93]),
        ("dijkstra", 0xd987_8f59_0e7a_f137, [3512, 521, 62]),
        ("greedy", 0x3510_6883_b7eb_7408, [479, 96, 51]),
        ("iddfs", 0xfa28_6774_d310_2377, [34882, 16687, 67]),
        ("dfs-marked", 0x3f14_d248_2f41_c285, [611, 278, 25]),
    ] {
        assert_eq!(runs(algorithm, &PROBLEMS), (digest, lengths), "{algorithm}");
    }
}

#[test]
fn costs_and_weights_are_counted_as_they_were() {
    for (algorithm, digest, lengths) in [
        ("dijkstra", 0xc9b2_6b86_693a_6298, [1141, 210, 46]),
        ("astar", 0x1663_cb86_3f3e_2f9b, [268, 54, 25]),
        ("greedy", 0x403c_b814_66da_406e, [166, 33, 24]),
    ] {
        assert_eq!(runs(algorithm, &PRICED_PROBLEMS), (digest, lengths), "{algorithm}");
    }
}

#[test]
fn long_and_hopeless_searches_run_as_they_did() {
    for (algorithm, digest, lengths) in [
        ("bfs", 0x2023_ddf6_adbe_e626, [35018, 4083, 155]),
        ("bidirectional", 0x3f9e_024c_38ea_5f2d, [28372, 3285, 150]),
        ("astar", 0x54d6_4bef_bf49_6a6f, [11102, 1299, 66]),
        ("bidirectional-wrong-depth", 0x4c4a_1afd_5c85_89db, [28372, 3285, 150]),
        ("bidirectional-by-square", 0x518b_18b2_e168_ed39, [27775, 3208, 3208]),
    ] {
        assert_eq!(runs(algorithm, &LONG_PROBLEMS), (digest, lengths), "{algorithm}");
    }
}

#[test]
fn a_runaway_search_gives_up_at_the_same_step() {
    let text = "blocked=g6 f7&algorithm=bfs-unmarked";
    let mut timeline = timeline(text);
    while !timeline.measure(u32::MAX) {}
    assert_eq!(GRAINS.map(|grain| timeline.steps(grain).unwrap()), [6_029_834, 855_960, 10]);
}
