//! The growth chart's numbers, held to searches that are written again here.

use std::collections::{BTreeMap, HashMap, VecDeque};

use knight_moves::growth::{Growth, Over, Pairs, Plan, Point, Spread};
use knight_moves::{Problem, Square};

use crate::support::{cost_oracle, legal_moves, oracle, problem, search, strategy};

const UNLUCKY: &str = "piece=1,2 2,1 -1,2 -2,1 1,-2 2,-1 -1,-2 -2,-1";

fn begun(options: &str, algorithms: &str, over: Over, pairs: Pairs) -> Growth {
    let strategies: Vec<_> = algorithms
        .split(' ')
        .map(|name| strategy(&format!("{options}&algorithm={name}")))
        .collect();
    Growth::new(problem(options).board(), &strategies, Plan { over, pairs }).unwrap()
}

fn lines_of(growth: &Growth) -> Vec<Vec<Point>> {
    growth.lines().iter().map(|line| line.points().to_vec()).collect()
}

fn measured(options: &str, algorithms: &str, over: Over, pairs: Pairs) -> Vec<Vec<Point>> {
    let mut growth = begun(options, algorithms, over, pairs);
    while !growth.advance(1 << 20) {}
    lines_of(&growth)
}

fn xs(line: &[Point]) -> Vec<u32> {
    line.iter().map(|point| point.x).collect()
}

/// Every ordered pair of free squares that has a way, with its fewest moves.
fn every_pair(options: &str) -> Vec<(Problem, u32)> {
    let board = problem(options).board().clone();
    let (files, ranks) = (board.size().files(), board.size().ranks());
    let squares =
        || (0..files).flat_map(|file| (0..ranks).map(move |rank| Square::new(file, rank)));
    squares()
        .flat_map(|start| squares().map(move |target| (start, target)))
        .filter_map(|(start, target)| Problem::new(board.clone(), start, target).ok())
        .filter_map(|problem| oracle(&problem).map(|moves| (problem, moves)))
        .collect()
}

/// Discovered, expanded and peak.
fn plain_bfs(problem: &Problem) -> [u32; 3] {
    let (mut seen, mut queue) = (vec![problem.start()], VecDeque::from([problem.start()]));
    let (mut expanded, mut peak) = (0, 1);
    while !seen.contains(&problem.target()) {
        expanded += 1;
        for next in legal_moves(problem, queue.pop_front().unwrap()) {
            if !seen.contains(&next) && !seen.contains(&problem.target()) {
                seen.push(next);
                queue.push_back(next);
                peak = peak.max(queue.len() as u32);
            }
        }
    }
    [seen.len() as u32, expanded, peak]
}

/// The squares that branch and bound enters, from the end of `path`.
fn plain_dfs(problem: &Problem, path: &mut Vec<Square>, best: &mut usize) -> u32 {
    let (square, depth) = (path[path.len() - 1], path.len() - 1);
    let mut entered = 1;
    if depth < *best && square == problem.target() {
        *best = depth;
    } else if depth < *best {
        for next in legal_moves(problem, square) {
            if !path.contains(&next) {
                path.push(next);
                entered += plain_dfs(problem, path, best);
                path.pop();
            }
        }
    }
    entered
}

fn spread_of(counts: impl Iterator<Item = u32>) -> Spread {
    let counts: Vec<_> = counts.collect();
    Spread {
        total: counts.iter().copied().map(f64::from).sum(),
        least: *counts.iter().min().unwrap(),
        most: *counts.iter().max().unwrap(),
    }
}

fn assert_bfs(point: &Point, problems: &[Problem]) {
    let counts: Vec<_> = problems.iter().map(plain_bfs).collect();
    let expected = [0, 1, 2].map(|which| spread_of(counts.iter().map(|counts| counts[which])));
    assert_eq!([point.discovered, point.expanded, point.peak], expected, "at {}", point.x);
    assert_eq!((point.pairs as usize, point.missed), (problems.len(), 0));
}

#[test]
fn all_pairs_by_distance_agree_with_a_plain_bfs() {
    for options in [
        "size=6",
        "size=1",
        "size=3",
        "size=6x5&piece=horse&blocked=b2 c3 e4",
        "size=70x1&piece=wazir",
    ] {
        let mut apart = BTreeMap::<u32, Vec<Problem>>::new();
        for (problem, moves) in every_pair(options) {
            apart.entry(moves).or_default().push(problem);
        }
        let line = &measured(options, "bfs", Over::Distance, Pairs::All)[0];
        assert_eq!(xs(line), apart.keys().copied().collect::<Vec<_>>(), "{options}");
        for point in line {
            assert_bfs(point, &apart[&point.x]);
        }
    }
}

#[test]
fn sizes_are_open_square_boards_up_to_the_shorter_side() {
    let line = &measured("size=9x6&piece=camel&blocked=b2-c3", "bfs", Over::Size, Pairs::All)[0];
    assert_eq!(xs(line), [4, 5, 6]);
    for point in line {
        let pairs = every_pair(&format!("size={}&piece=camel", point.x));
        assert_bfs(point, &pairs.into_iter().map(|(problem, _)| problem).collect::<Vec<_>>());
    }
    assert_eq!(xs(&measured("size=2", "bfs", Over::Size, Pairs::default())[0]), [2]);
}

#[test]
fn bounds_agree_with_a_recursive_search() {
    let options = "size=5&blocked=c3&bound=7";
    let pairs = every_pair(options);
    let lines = measured(options, "dfs bfs", Over::Bound, Pairs::All);
    assert_eq!(xs(&lines[0]), [0, 1, 2, 3, 4, 5, 6, 7]);
    for (point, flat) in lines[0].iter().zip(&lines[1]) {
        let entered = pairs.iter().map(|(problem, _)| {
            plain_dfs(problem, &mut vec![problem.start()], &mut (point.x as usize + 1))
        });
        assert_eq!(point.discovered, spread_of(entered), "at {}", point.x);
        let too_far = pairs.iter().filter(|&&(_, moves)| moves > point.x).count();
        assert_eq!(point.missed as usize, too_far);
        assert_eq!(flat.discovered, lines[1][0].discovered);
    }
}

fn entered_over_all_pairs(bound: u32) -> (u32, u64) {
    let line = &measured(&format!("{UNLUCKY}&bound={bound}"), "dfs", Over::Distance, Pairs::All)[0];
    let total = line.iter().map(|point| point.discovered.total as u64).sum();
    (line.iter().map(|point| point.pairs).sum(), total)
}

#[test]
fn all_pairs_at_bound_5_cost_what_the_contest_program_does() {
    assert_eq!(entered_over_all_pairs(5), (4096, 5_433_434));
}

#[test]
#[ignore = "long"]
fn all_pairs_at_bound_31_cost_ten_times_as_much() {
    assert_eq!(entered_over_all_pairs(31), (4096, 52_111_228));
}

#[test]
fn answers_that_are_not_the_true_one_are_counted() {
    let options = "size=5&piece=king&costs=b2-c4=5";
    let names = ["bfs", "greedy", "dijkstra", "bidirectional-wrong-depth"];
    let lines = measured(options, &names.join(" "), Over::Distance, Pairs::All);
    let mut counted = HashMap::new();
    for (name, line) in names.into_iter().zip(lines) {
        let is_missed = |(problem, _): &&(Problem, u32)| {
            let (from, to) = (problem.start(), problem.target());
            let outcome =
                search(&format!("{options}&from={from}&to={to}&algorithm={name}")).finish();
            outcome.cost(problem.board()) != cost_oracle(problem)
                || outcome.moves != Some(outcome.path.len() as u32 - 1)
        };
        let missed: usize = line.iter().map(|point| point.missed as usize).sum();
        assert_eq!(every_pair(options).iter().filter(is_missed).count(), missed, "{name}");
        counted.insert(name, missed);
    }
    assert!(counted["bfs"] > 0 && counted["greedy"] > 0 && counted["dijkstra"] == 0);
}

#[test]
fn a_sample_is_near_the_whole_and_is_the_whole_if_it_can_be() {
    let options = "size=10&blocked=random:15:3";
    for over in [Over::Distance, Over::Size] {
        let [all, sample] =
            [Pairs::All, Pairs::UpTo(400)].map(|pairs| measured(options, "bfs", over, pairs));
        assert_eq!(xs(&sample[0]), xs(&all[0]));
        for (whole, part) in all[0].iter().zip(&sample[0]) {
            let mean = |point: &Point| point.discovered.total / f64::from(point.pairs);
            assert_eq!(part.pairs, whole.pairs.min(400));
            assert!((mean(part) / mean(whole) - 1.0).abs() < 0.08, "{part:?} of {whole:?}");
            assert!(part.pairs < whole.pairs || part.discovered == whole.discovered);
        }
    }
}

#[test]
fn every_search_gets_the_same_pairs_however_the_work_is_sliced() {
    for over in [Over::Distance, Over::Size, Over::Bound] {
        let options = "size=12&piece=horse&blocked=random:20:1&bound=3";
        let mut growth = begun(options, "bfs dfs bfs", over, Pairs::UpTo(7));
        while !growth.advance(13) {}
        let lines = lines_of(&growth);
        assert_eq!(lines[0], lines[2]);
        assert_eq!(lines[..2], measured(options, "bfs dfs", over, Pairs::UpTo(7)));
    }
}

#[test]
fn a_line_is_rough_before_it_is_fine_and_a_slow_search_holds_up_no_other() {
    let mut growth = begun("size=20", "bfs iddfs", Over::Distance, Pairs::UpTo(5));
    let pairs = |growth: &Growth, which: usize| -> Vec<_> {
        let points = growth.lines().get(which).map_or(&[][..], |line| line.points());
        points.iter().map(|point| (point.pairs, point.planned)).collect()
    };
    let is_done = |pairs: &[(u32, u32)]| pairs.iter().all(|(pairs, planned)| pairs == planned);
    while growth.lines().is_empty() || !is_done(&pairs(&growth, 0)) {
        growth.advance(2000);
        let pairs = pairs(&growth, 0);
        let most = pairs.iter().map(|&(pairs, _)| pairs).max().unwrap_or(0);
        assert!(pairs.iter().all(|&(pairs, planned)| pairs + 1 >= most || pairs == planned));
    }
    assert_eq!(pairs(&growth, 1).last().unwrap().0, 0);
}

#[test]
fn a_long_axis_is_thinned_and_a_typical_pair_is_as_far_apart_as_its_point() {
    let options = "size=300x1&piece=wazir";
    let line = &measured(options, "bfs", Over::Distance, Pairs::UpTo(3))[0];
    assert_eq!(xs(line), (0..300).step_by(8).collect::<Vec<_>>());
    for Point { x, typical: [from, to], .. } in line {
        assert_eq!(oracle(&problem(&format!("{options}&from={from}&to={to}"))), Some(*x));
    }
    let bounds = xs(&measured("size=3&bound=1000", "dfs", Over::Bound, Pairs::UpTo(1))[0]);
    assert_eq!((bounds.len(), &bounds[..2], bounds.last()), (64, &[0, 16][..], Some(&1000)));
}

#[test]
fn a_line_ends_where_its_search_gives_up() {
    let mut growth = begun("size=24", "bfs-unmarked bfs", Over::Distance, Pairs::UpTo(1));
    while !growth.advance(1 << 20) {}
    let [unmarked, marked] = growth.lines() else { panic!("there are two searches") };
    let end = unmarked.gave_up_at().unwrap();
    assert_eq!(xs(unmarked.points()), (0..end).collect::<Vec<_>>());
    assert_eq!((marked.gave_up_at(), marked.points().len()), (None, 17));
    let [from, to] = marked.points()[end as usize].typical;
    let outcome = search(&format!("size=24&from={from}&to={to}&algorithm=bfs-unmarked")).finish();
    assert_eq!(outcome.status.to_string(), "gave-up");
}

#[test]
fn what_cannot_be_measured_is_refused_by_name() {
    let refusal = |options: &str, over, pairs| {
        let plan = Plan { over, pairs };
        Growth::new(problem(options).board(), &[strategy(options)], plan).unwrap_err().to_string()
    };
    assert!(refusal("size=301x2", Over::Size, Pairs::UpTo(1)).contains("301×2"));
    assert!(refusal("size=101x1", Over::Distance, Pairs::All).starts_with("pairs=\"all\""));
    assert!(refusal("size=8", Over::Bound, Pairs::All).starts_with("over=\"bound\""));
    assert_eq!(" ＡＬＬ ".parse(), Ok(Pairs::All));
    assert_eq!("1000".parse(), Ok(Pairs::UpTo(1000)));
    for typed in ["0", "1001", "-1", "2.5", "many", "65537"] {
        assert!(typed.parse::<Pairs>().unwrap_err().to_string().contains(typed));
    }
}
