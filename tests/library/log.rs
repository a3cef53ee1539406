//! A student's log: how it is read, which step is blamed, and that no false cause is named.

use std::collections::{HashSet, VecDeque};

use knight_moves::Coordinates::{self, Centred, Chess, Rc0, Rc1, Xy0};
use knight_moves::log::{Depths, Flaw, LogReport, LogVerdict, MOST_SQUARES, Repeat, review};
use knight_moves::{Problem, Square};
use proptest::prelude::*;

use crate::support::{any_piece, any_problem, legal_moves, oracle, problem, seeded};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    None,
    Stack,
    StartUnmarked,
    MarksWhenTaken,
    LacksMove(usize),
}

/// The squares and depths that a program with this bug prints, up to 2,000.
fn run(problem: &Problem, bug: Bug) -> Vec<(Square, u32)> {
    let (mut queue, mut taken) = (VecDeque::from([(problem.start(), 0)]), Vec::new());
    let mut marked: HashSet<_> =
        (bug != Bug::StartUnmarked).then(|| problem.start()).into_iter().collect();
    let moves = problem.board().piece().moves();
    let lacked = if let Bug::LacksMove(place) = bug { moves.get(place) } else { None };
    while let Some((from, depth)) =
        if bug == Bug::Stack { queue.pop_back() } else { queue.pop_front() }
    {
        taken.push((from, depth));
        if from == problem.target() || taken.len() == 2000 {
            break;
        }
        marked.extend((bug == Bug::MarksWhenTaken).then_some(from));
        for to in legal_moves(problem, from) {
            let step = (to.file as i16 - from.file as i16, to.rank as i16 - from.rank as i16);
            if lacked.is_none_or(|lacked| (lacked.file, lacked.rank) != step)
                && !marked.contains(&to)
            {
                marked.extend((bug != Bug::MarksWhenTaken).then_some(to));
                queue.push_back((to, depth + 1));
            }
        }
    }
    taken
}

/// `run` printed by a format such as `pop (X,Y) d=D`, in `rc0`.
fn printed(problem: &Problem, bug: Bug, format: &str) -> String {
    let line = |(step, (square, depth)): (usize, (Square, u32))| {
        let row = problem.board().size().ranks() - 1 - square.rank;
        let spaced = square.to_string().chars().map(String::from).collect::<Vec<_>>().join("', ");
        let fields: [(_, &dyn ToString); 6] = [
            ("N", &square),
            ("S", &spaced),
            ("X", &row),
            ("Y", &square.file),
            ("D", &depth),
            ("I", &step),
        ];
        fields
            .iter()
            .fold(format.to_owned(), |line, (key, value)| line.replace(key, &value.to_string()))
    };
    run(problem, bug).into_iter().enumerate().map(line).collect()
}

fn flaw(report: &LogReport) -> Option<&Flaw> {
    if let LogVerdict::Wrong(bad) = &report.verdict { Some(&bad.flaw) } else { None }
}

/// The report, with `/` for a new line in it and in the log.
fn said(options: &str, coordinates: Coordinates, log: &str) -> String {
    review(&log.replace('/', "\n"), &problem(options), coordinates).to_string().replace('\n', " / ")
}

#[test]
fn the_first_bad_step_is_named_with_what_should_have_come() {
    let cases = [
        (
            "a1 c2 b3 e1 a3 b4 d4 e3 c5",
            "The log is right so far (9 steps), but it ends before the target is discovered. / Next could come d2, c1 or a5.",
        ),
        (
            "a1 c2 e1",
            "Line 1, step 3: e1 is too early: b3 is still waiting, as with a stack in place of a queue. / Next should have come b3. / The whole order also fits a BFS in which the move (1,2) is never tried.",
        ),
        (
            "a1 b3 c2 a1",
            "Line 1, step 4: a1 is taken twice: the start was never marked, so b3 queued it again. / Next should have come c5, d4, d2, c1, a5, e3, e1, a3 or another square of that layer.",
        ),
        ("a1/b3/a1", "Line 3: a1 is taken twice (first on line 1). / Next should have come c2."),
        ("a1/b3/b2", "Line 3: b2 is not a move from any square taken. / Next should have come c2."),
        ("a1 d=0/b3 d=1/c2 d=2", "Line 3: c2 is at depth 1, not 2: it is discovered from a1."),
        (
            "a1 0/b3 1/c2 2",
            "Line 3: c2 is at depth 1, not 2: it is discovered from a1. / If that number is not meant as a depth, print its name before it, as in size=5.",
        ),
        ("a1/c0", "Line 2: c0 is off the 8×8 board. / Next should have come b3 or c2."),
        ("b3/c2", "Line 1: the log begins with b3, but must begin with the start, a1."),
        (
            "",
            "The log has no squares. / Print each square alone on its line as it is taken from the queue, as print(x, y) or printf(\"%d %d\\n\", x, y) does; a name such as b3 will do too.",
        ),
    ];
    for (log, report) in cases {
        assert_eq!(said("", Chess, log), report);
    }
    assert!(said("blocked=b3", Chess, "a1 b3").contains("b3 is blocked"));
    assert!(
        said("piece=horse&blocked=a2", Chess, "a1 b3").contains("from a1, the leg a2 is blocked")
    );
    assert!(said("size=3&from=b2", Chess, "b2").contains("cannot be reached"));
    assert!(
        said("", Chess, "a1/b3 from a1/c2 from a1")
            .starts_with("Line 2: cannot read \"b3 from a1\"")
    );
    assert!(said("", Chess, "pop a1/push b3/push c2/pop b3").contains("printed in one place"));
    assert!(said("", Xy0, "0 0 1 2 2").contains("cannot read"));
}

#[test]
fn another_system_is_offered_only_if_the_log_does_better_there() {
    let log = "(7,0) (5,1) (6,2)";
    assert!(said("", Xy0, log).ends_with("The log would be legal under --coordinates rc0."));
    assert!(said("", Chess, log).contains("set --coordinates to xy0, xy1, rc0, rc1, centred, yx0 or yx1. / The log would be legal under --coordinates rc0."));
    assert!(
        said("", Xy0, "8 1/6 2/4 3")
            .ends_with("Under --coordinates rc1, it would be right for 2 steps.")
    );
    for read_as in [Chess, Xy0] {
        assert!(said("from=b1&to=c3", read_as, "0 1/2 2").ends_with("under --coordinates yx0."));
    }
    assert!(!said("", Rc1, "8 1/6 2/4 3").contains("--coordinates"));
    assert!(
        said("to=b3", Centred, "-4 -4 0/-3,-2,1")
            .starts_with("The log is a right BFS: 2 steps, with depths.")
    );
}

#[test]
fn a_log_is_read_however_it_is_printed() {
    let problem = problem("");
    let plain = [
        "N\n",
        "N ",
        "N",
        "N -> ",
        "'N', ",
        "(X, Y)",
        "X Y ",
        "X Y\r",
        "I: N\n",
        "I X Y\n",
        "D N\n\n",
        "pop N size=9\n",
        "0 N\n",
        "('S)\n",
        "\x1b[1;32mN\x1b[0m\n",
        "(X.0, Y.0)\n",
        "X.000000 Y.000000\n",
        "[X. Y.]\n",
        "(np.int64(X), np.int64(Y))\n",
        "[I.100] N\n",
        "[   0.I] X Y\n",
        "2031-05-01 12:00:01,I root: X Y\n",
        "[2031-05-01t12:00:01z debug] (X, Y)\n",
        "[src/main.rs:15:9] square = \"N\"\n",
        "x1=X y1=Y\n",
        "r1: X, c1: Y\n",
        "visiting N (goal h8)\n",
        "at (X, Y), target (0, 7)\n",
        "N queue: I\n",
        "N I\n",
        "X Y step=I\n",
        "N Ims\n",
        "N 0.I\n",
    ];
    let deep = [
        "N D\r\n",
        "pop (X,Y) d=D\n",
        "X,Y,D\n",
        "X;Y;D\n",
        "x=X\ty=Y\tstep=D\n",
        "depth D: N\n",
        "step I: (X, Y) D\n",
        "I X Y D\n",
        "dist[X][Y] = D\n",
        "((X, Y), D)\n",
        "出队：（X，Y）　D\n",
        "start N D\n",
        "pop S D\n",
        "S steps=D\n",
        "d D N\n",
        "(0, 'N', D)\n",
        "(I, I, N) D\n",
        "d D X Y\n",
    ];
    let frames = [
        ("", ""),
        (
            "\u{feff}UVa439, 8x8 board\n\nBFS from a1 to h8\n",
            "\nTo get from a1 to h8 takes 6 knight moves.\n",
        ),
        ("Searching from a1\n-----\n", "\nfound h8 in 6 moves\n6\n"),
    ];
    for (format, has_depths) in
        plain.map(|at| (at, false)).into_iter().chain(deep.map(|at| (at, true)))
    {
        for (title, closing) in frames {
            for (bug, steps) in [(Bug::None, 64), (Bug::Stack, 2)] {
                let log = format!("{title}{}{closing}", printed(&problem, bug, format));
                for log in [log.to_uppercase(), log] {
                    let report = review(&log, &problem, Rc0);
                    let found = (report.is_right(), report.steps.len());
                    assert_eq!(found, (bug == Bug::None, steps), "{log}\n{report}");
                    // On the two right lines of a stack, a count is the same as the depths.
                    if has_depths || bug == Bug::None {
                        assert_eq!(report.depths.are_checked(), has_depths, "{log}\n{report}");
                    }
                    assert_eq!(report.to_string().contains("stack"), bug == Bug::Stack, "{log}");
                }
            }
        }
    }
    assert!(
        said("to=b3", Chess, "a1 1/c2 2")
            .ends_with("count from 1, so each is one more than the moves.")
    );
    assert!(
        said("to=b3", Chess, "start: a1/target: b3/a1/layer 1/c2")
            .ends_with("Passed over 3 lines with no step.")
    );
}

#[test]
fn a_bidirectional_log_changes_sides_between_layers() {
    for (start, target) in [("start", "TARGET"), ("0", "1"), ("1", "2"), ("forward:", "backward:")]
    {
        let said = |coordinates, log: &str| {
            said("to=f7", coordinates, &log.replace('S', start).replace('T', target))
        };
        let right = "The log is a right bidirectional BFS: 5 steps. / The target is 5 moves from the start.";
        let early = said(Chess, "S a1/T f7/S c2/S b3/T d8");
        assert!(early.contains("(5 steps), but it ends before the two sides meet"), "{early}");
        assert_eq!(
            said(Chess, "S a1/T f7/S c2/S b3/T d8/T h8/T h6/T g5/T e5/T d6/S d4/met at e6"),
            right.replace("5 steps", "11 steps") + " / Passed over 1 line with no step."
        );
        let changed = "Line 4: the sides change in mid-layer: (4,4) is taken by the target's side before the start's side has finished layer 1. / Next should have come (2,1).";
        assert_eq!(said(Xy0, "S 0 0/T 5 6/S 1 2/T 4 4"), changed);
        assert!(said(Xy0, "S 0 0 0/T 5 6 0/S 1 2 0").contains("(1,2) is at depth 1, not 0"));
    }
    // The target's side walks one-way moves backwards.
    assert!(said("to=c3&piece=1,0 0,1", Chess, "0 a1/1 c3/1 b3/1 c2").contains("right so far"));
    assert!(said("to=c3&piece=1,0 0,1", Chess, "0 a1/1 c3/1 d3").contains("not a move"));
}

#[test]
fn each_bug_is_recognised() {
    let problem = problem("");
    let said = |bug| review(&printed(&problem, bug, "X Y D\n"), &problem, Rc0).to_string();
    assert!(said(Bug::StartUnmarked).contains("the start was never marked"));
    assert!(said(Bug::MarksWhenTaken).contains("both (5,1) and (6,2) have a move to it"));
    assert!(said(Bug::MarksWhenTaken).ends_with("wastes work, but keeps the answers right."));
    let also_stray = printed(&problem, Bug::MarksWhenTaken, "N\n").replace("\nd5\n", "\nh8\n");
    let report = review(&also_stray, &problem, Chess).to_string();
    assert!(report.contains("taken twice") && !report.contains("answers right"), "{report}");
    assert!(
        said(Bug::LacksMove(2))
            .ends_with("The whole order fits a BFS in which the move (1,2) is never tried.")
    );
}

/// A right search that keeps each layer in a list, and sorts it by `key` before it takes it.
fn by_layers(problem: &Problem, key: impl Fn(Square) -> i32) -> String {
    let (mut layer, mut log) = (vec![problem.start()], Vec::new());
    let mut seen = HashSet::from([problem.start()]);
    for depth in 0.. {
        if layer.is_empty() {
            break;
        }
        layer.sort_by_key(|&square| key(square));
        log.extend(layer.iter().map(|square| format!("{square} {depth}")));
        let next = layer.iter().flat_map(|&from| legal_moves(problem, from));
        layer = next.filter(|&to| seen.insert(to)).collect();
    }
    log.join("\n")
}

#[test]
fn a_search_by_layers_is_right_with_a_remark() {
    assert_eq!(
        said("to=a3", Chess, "a1/b3/c2/a3"),
        "The log is a right BFS: 4 steps. / The target is 2 moves from the start. / It goes layer by layer, but not in a queue's order: a3 comes before c5, which was discovered earlier. That changes no answer."
    );
    assert!(!said("to=a3", Chess, "a1/c2/b3/a3").contains("queue's order"));
    assert!(said("", Chess, "a1/b3/c2/a3/b5").contains("b5 is too early: c5 is still waiting"));
}

#[test]
fn a_number_is_a_depth_only_where_that_is_plain() {
    for log in [
        "a1 queue: 0/b3 queue: 1/c2 queue: 5",
        "a1 size=0/b3 size=1/c2 size=5",
        "a1 100ms/b3 101ms/c2 103ms",
        "a1 0.0/b3 0.4/c2 0.7/c5 1.0",
        "a1 0/b3 1/c2 5",
        "a1 0/b3 1/c2 2/c5 3",
        "a1 0/b3 17/c2 10",
        "a1 0 4/b3 1 4/c2 1 4",
        "0 a1/1 b3/1 c2/7 c5",
    ] {
        let report = review(&log.replace('/', "\n"), &problem("to=e1"), Chess);
        assert_eq!((report.is_right(), report.depths), (true, Depths::NotChecked), "{log}");
        assert!(report.to_string().contains("were not checked"));
    }
    for (log, mistake) in [
        ("a1 dist=0/b3 dist=1/c2 dist=5", "c2 is at depth 1, not 5"),
        ("a1 0/b3 2/c2 1/c5 2", "b3 is at depth 1, not 2"),
        // One counter for the whole search, which goes up with each square taken.
        ("a1 0/b3 1/c2 1/c5 2/d4 2/d2 2/c1 2/a5 2/e3 3", "e3 is at depth 2, not 3"),
    ] {
        assert!(said("to=e1", Chess, log).contains(mistake), "{log}");
    }
    assert!(said("", Chess, "a1 0/b3 1/c2 2/c5 3/d4 4/b2 5").contains("b2 is not a move"));
}

#[test]
fn what_cannot_be_read_is_shown_a_print_statement() {
    let spread = "[main.rs:5:9] (x, y) = (\n    0,\n    0,\n)";
    for log in ["(0.5, 0.5)/(1.5, 2.5)", "0.5 0.5 1.5 2.5", "a1/b3 [c2]/c2 [c5]", spread] {
        assert!(said("", Xy0, log).contains("as print(x, y) or"), "{log}");
    }
}

#[test]
fn a_step_off_the_board_has_its_place() {
    for (coordinates, log, place) in [(Chess, "a1 c0", [2, -1]), (Rc0, "(7,0) (5,-1)", [-1, 2])] {
        let verdict = review(log, &problem(""), coordinates).verdict;
        assert!(matches!(verdict, LogVerdict::Wrong(bad) if bad.flaw == Flaw::OffBoard { place }));
    }
}

#[test]
fn a_log_past_the_limit_is_refused() {
    let verdict =
        |count, end| review(&format!("a1{end}").repeat(count), &problem(""), Chess).verdict;
    assert!(matches!(verdict(MOST_SQUARES, " "), LogVerdict::Wrong(_)));
    assert_eq!(verdict(MOST_SQUARES + 1, " "), LogVerdict::TooLong);
    assert_eq!(verdict(MOST_SQUARES + 1, "\n"), LogVerdict::TooLong);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_right_search_passes_and_no_false_cause_is_named(
        text in any_problem(12, any_piece()),
        bug in prop::sample::select(vec![Bug::None, Bug::Stack, Bug::StartUnmarked, Bug::MarksWhenTaken, Bug::LacksMove(0), Bug::LacksMove(3)]),
        format in prop::sample::select(vec!["N\n", "X Y D\n", "(X,Y) "]),
    ) {
        let problem = problem(&text);
        let report = review(&printed(&problem, bug, format), &problem, Rc0);
        prop_assert!(bug != Bug::None || report.is_right(), "{}", report);
        if let LogVerdict::Right { moves } = report.verdict {
            prop_assert_eq!(moves, oracle(&problem));
        }
        match (flaw(&report), bug) {
            (Some(Flaw::TooEarly { fits_stack, .. }), Bug::Stack) => prop_assert!(fits_stack),
            (Some(Flaw::TooEarly { untried, .. }), Bug::LacksMove(place)) => {
                let lacked = problem.board().piece().moves()[place];
                prop_assert_eq!(untried, &[[-i32::from(lacked.rank), lacked.file.into()]]);
            }
            (Some(Flaw::Twice { cause, .. }), _) => {
                prop_assert_eq!(matches!(cause, Repeat::StartUnmarked { .. }), bug == Bug::StartUnmarked);
            }
            (None | Some(Flaw::WrongDepth { .. }), _) => {}
            (Some(_), _) => prop_assert!(false, "{}", report),
        }
    }

    #[test]
    fn any_order_within_the_layers_passes(text in any_problem(12, any_piece()), a in -9..9, b in -9..9) {
        let problem = problem(&text);
        let log = by_layers(&problem, |at| (a * i32::from(at.file) + b * i32::from(at.rank)) % 13);
        let report = review(&log, &problem, Chess);
        prop_assert_eq!(report.verdict, LogVerdict::Right { moves: oracle(&problem) });
        prop_assert_eq!(report.depths, Depths::FromZero);
    }

    #[test]
    fn any_text_gets_a_report(
        log in "(a1|b3|c2|h8|0 0|1 2|[0-2]|9{1,12}|zzz9|\\(1,2,|b 3|\x1b\\[1m|start|target|d|é|\\.5|\\.0|x1=|12:00:01|\\[0\\.1\\]|[-,() \r\n\n]| |\n){0,40}|\\PC{0,20}",
        system in prop::sample::select(Coordinates::ALL),
        text in prop::sample::select(vec!["", "size=4096", "size=1", "piece=horse&blocked=a2"]),
    ) {
        let report = review(&log, &problem(text), system);
        prop_assert!(report.to_string().ends_with('.'));
    }
}
