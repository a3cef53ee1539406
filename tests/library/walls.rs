//! The items of `blocked` and `costs` that stand for a whole picture: patterns and mazes.

use knight_moves::{Blocked, Board, Costs, Square};
use pathfinding::prelude::bfs_reach;
use proptest::prelude::*;

use crate::support::{options, problem, seeded};

fn drawn(board: &Board) -> String {
    let sign = |square| match board.cost(square) {
        _ if board.is_blocked(square) => '#',
        1 => '.',
        cost => char::from_digit(cost, 10).unwrap(),
    };
    let size = board.size();
    let row =
        |rank| (0..size.files()).map(|file| sign(Square::new(file, rank))).collect::<String>();
    (0..size.ranks()).rev().map(row).collect::<Vec<_>>().join(" ")
}

fn shown(text: &str) -> String {
    drawn(problem(text).board())
}

#[test]
fn a_pattern_gives_its_rectangle_row_by_row_from_the_top() {
    assert_eq!(shown("size=5x3&blocked=b1-d3:C58"), ".##.. ...#. ..##.");
    assert_eq!(shown("size=5x3&blocked=c2 b1-d3:c58 !c1"), ".##.. ..##. ...#.");
    assert_eq!(shown("size=3x2&costs=a1-c2=7 b1-c2:2319 c1=4"), "723 7.4");
    let in_rows = "size=3x2&coordinates=rc0&blocked=(0,0)-(0,2):c&costs=(1,1)-(1,2):25";
    assert_eq!(shown(in_rows), "##. .25");
}

#[test]
fn patterns_and_mazes_are_written_as_they_are_read() {
    assert_eq!("B1-D3:C58, Maze:7".parse::<Blocked>().unwrap().to_string(), "b1-d3:c58 maze:7");
    assert_eq!("a1-b2:2319 c1=4".parse::<Costs>().unwrap().to_string(), "a1-b2:2319 c1=4");
}

#[test]
fn a_bad_pattern_or_maze_is_refused() {
    for (text, cause) in [
        ("blocked=b1-d3:c5", "the pattern \"c5\" should have a length of 3"),
        ("blocked=b1-d3:c5g", "\"b1-d3:c5g\" is not an item"),
        ("blocked=h1-i2:f", "i2 is off the 8×8 board"),
        ("blocked=maze:4294967296", "\"maze:4294967296\" is not an item"),
        ("costs=a1-b2:231", "the pattern \"231\" should have a length of 4"),
        ("costs=a1-b2:2310", "\"a1-b2:2310\" is not a cost"),
        ("costs=a1-b1=12", "\"a1-b1=12\" is not a cost"),
    ] {
        let fault = options(text).problem().unwrap_err().fault.to_string();
        assert!(fault.starts_with(cause), "{text}: {fault}");
    }
}

/// Links depend on these. They were drawn by a program written from the manual's description.
#[test]
fn the_maze_generator_is_pinned() {
    assert_eq!(
        shown("blocked=maze:7"),
        "######.. .......# .#####.# ...#...# .#.##### .#.....# ######.# .......#"
    );
    assert_eq!(
        shown("size=11x7&from=d4&to=j1&blocked=maze:4294967295"),
        ".#......... .#.#####.## .#.#.#.#... .#...#.###. ...#...#... ########.#. ..........."
    );
    assert!(
        shown("size=601&blocked=maze:1")
            .starts_with(".#.....#...........#...#.......#...#.......#...#.........#...........#")
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_maze_joins_every_free_square_by_corridors_one_square_wide(
        [files, ranks] in [1..24_u16, 1..24_u16],
        places: [(u16, u16); 2],
        seed: u32,
    ) {
        let [from, to] = places.map(|(file, rank)| Square::new(file % files, rank % ranks));
        let problem = problem(&format!("size={files}x{ranks}&from={from}&to={to}&piece=wazir&blocked=maze:{seed}"));
        let board = problem.board();
        let all = || (0..files).flat_map(|file| (0..ranks).map(move |rank| Square::new(file, rank)));
        let free = all().filter(|&square| !board.is_blocked(square)).count();
        prop_assert_eq!(bfs_reach(from, |&square| board.destinations(square)).count(), free);

        let is_open = |at: Square| {
            [(0, 0), (0, 1), (1, 0), (1, 1)].iter().all(|(right, up)| board.check(Square::new(at.file + right, at.rank + up)).is_ok())
        };
        let are_neighbours = from.file.abs_diff(to.file) + from.rank.abs_diff(to.rank) == 1;
        prop_assert!(are_neighbours || !all().any(is_open), "{}", drawn(board));
    }
}
