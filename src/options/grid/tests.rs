use proptest::prelude::*;

use super::Grid;
use crate::board::{Board, FaultCode, Piece, Square};

fn shown(typed: &str, ones_are_walls: bool) -> String {
    match Grid::read(typed, ones_are_walls) {
        Ok(Grid { size, blocked, costs, start, target, .. }) => {
            format!("{size} {start}>{target} [{blocked}] [{costs}]")
        }
        Err(fault) => fault.to_string(),
    }
}

fn assert_all_read_as(expected: &str, grids: &[&str]) {
    for typed in grids {
        assert_eq!(shown(typed, true), expected, "{typed:?}");
    }
}

#[test]
fn ones_are_walls_unless_the_switch_says_otherwise() {
    assert_all_read_as(
        "3 a3>c1 [a1-b2] []",
        &[
            "[[0,0,0],[1,1,0],[1,1,0]]",
            "grid = [\n  [0, 0, 0],\n  [1, 1, 0],\n  [1, 1, 0],\n]",
            "int maze[3][3] = {{0,0,0},{1,1,0},{1,1,0}};",
            r#"[["0","0","0"],["1","1","0"],["1","1","0"]]"#,
            "[[0. 0. 0.]\n [1. 1. 0.]\n [1. 1. 0.]]",
            "['000', '110', '110']",
            "000\n110\n110",
            "\u{feff}0 0 0 \r\n1 1 0\r\n\r\n1  1  0\r\n",
            "0,0,0,\n1,1,0,\n1,1,0,\n,,,",
            "0\t0\t0\r1\t1\t0\r1\t1\t0",
            "\"0\";\"0\";\"0\"\n\"1\";\"1\";\"0\"\n\"1\";\"1\";\"0\"",
            "０，０，０\n１，１，０\n１，１，０",
            "My first maze\n\n```\n000\n110\n110\n```",
            "sep=,\n,0,0,0\n,1,1,0\n,1,1,0",
            "0.00e+00 0.00e+00 0e+00\n1.00e+00 1.0 0\n1 1 0",
            "3 3\n0 0 0\n1 1 0\n1 1 0",
        ],
    );
    assert_eq!(shown("000\n110\n110", false), "3 a2>b1 [c1-c2 a3-c3] []");
    let is_binary = |typed| Grid::read(typed, true).unwrap().is_binary;
    assert_eq!(["01\n00", "01\n02", ".#\n.."].map(is_binary), [true, false, false]);
}

#[test]
fn a_maze_of_walls_and_spaces_has_its_start_and_target() {
    assert_all_read_as(
        "5x4 b2>d3 [a1-e1 a2-a3 e2-e3 c3 a4-e4] []",
        &[
            "#####\n# #B#\n#A  #\n#####",
            "%%%%%\n% %.%\n%P  %\n%%%%%\n",
            "Level one\n    #####  \n    # #B#  \n\n    #A  #  \n    #####  \n  ",
            "maze = [\"#####\",\n  \"# #B#\",\n  \"#A  #\",\n  \"#####\"]",
            "#\t#\t#\t#\t#\n#\t\t#\tB\t#\n#\tA\t\t\t#\n#\t#\t#\t#\t#",
            "4 5\n#####\n# #B#\n#A  #\n#####",
        ],
    );
    assert_eq!(shown(" A# \n    \n#B  ", true), "4x3 b3>b1 [a1 c3] []");
}

#[test]
fn a_map_of_dots_has_its_start_and_target() {
    assert_all_read_as(
        "4x2 a2>d1 [c2] []",
        &[
            "S.#.\n...T",
            "k.*.\n…h",
            "S . # .\n. . . G",
            "4x2\ns,.,#,.\n.,.,.,e",
            "..#.\n....",
            "P.%.\n...T",
        ],
    );
    assert_eq!(shown("T.\n..", true), "2 b2>a2 [] []");
}

#[test]
fn digits_over_one_are_costs_and_zero_is_a_wall() {
    let grids = ["155\n055\n191", "[[1,5,5],[0,5,5],[1,9,1]]", "S55\n#55\n.9T"];
    assert_all_read_as("3 a3>c1 [a2] [b1=9 b2-c3=5]", &grids);
    assert_eq!(shown(grids[0], false), shown(grids[0], true));
    assert_eq!(shown("2 2\n1 1\n1 1", true), "2x3 a3>b1 [] [a3-b3=2]");
}

#[test]
fn a_slip_is_named_with_its_row() {
    let signs = "is not a sign of a grid; write . or a space, # * or %, S, T, or a digit";
    for (typed, message) in [
        ("000\n11\n110", "row 2 does not have 3 squares, as other rows do".to_owned()),
        ("0000\n110\n110", "row 1 does not have 3 squares, as other rows do".to_owned()),
        ("####\n#A\n#B #", "row 2 does not have 4 squares, as other rows do".to_owned()),
        ("S..\n...\n.KT", "row 3 has a second start; the first is in row 1".to_owned()),
        ("%%%%%\n%P .%\n%  .%", "row 3 has a second target; the first is in row 2".to_owned()),
        ("S.?\n..T", format!("\"?\" in row 1 {signs}")),
        ("ooo\nS..\n..T", format!("\"o\" in row 1 {signs}")),
        ("S..\nnow\n..T", format!("\"n\" in row 2 {signs}")),
        ("1 2 3\n4 10 6", format!("\"10\" in row 2 {signs}")),
        ("[[0,0],[-1,0]]", format!("\"-1\" in row 2 {signs}")),
        ("#DIV/0!,0,0\n1,1,0\n1,1,0", format!("\"#div/0!\" in row 1 {signs}")),
        ("1,,\n,1,\n,,1", format!("\"\" in row 2 {signs}")),
        ("11\n11", "every square of the grid is a wall".to_owned()),
    ] {
        assert_eq!(shown(typed, true), message, "{typed:?}");
    }
}

#[test]
fn other_text_is_no_grid() {
    for typed in
        ["", "42", "e2 e4\na1 b2", "Dear class,\nsee you on Monday.", "https://example.org/a.b"]
    {
        assert_eq!(Grid::read(typed, true).unwrap_err().code, FaultCode::NotAGrid, "{typed:?}");
    }
}

#[test]
fn limits_are_exact() {
    let code = |typed: String| Grid::read(&typed, true).err().map(|fault| fault.code);
    let chequered =
        |ranks: usize| format!("{}\n{}\n", "01".repeat(100), "10".repeat(100)).repeat(ranks / 2);
    assert_eq!(code(chequered(100)), None);
    assert_eq!(code(chequered(102)), Some(FaultCode::GridLimit));
    assert_eq!(code("00\n".repeat(4096)), None);
    assert_eq!(code("00\n".repeat(4097)), Some(FaultCode::SizeLimit));
    assert_eq!(code("22\n".repeat(1001)), Some(FaultCode::CostsLimit));
    assert_eq!(code("0".repeat((8 << 20) + 1)), Some(FaultCode::TextLimit));
}

proptest! {
    #[test]
    fn every_square_gets_its_digit(
        mut rows in prop::collection::vec(prop::collection::vec(0..4_u32, 5), 2..7),
        between in prop::sample::select(vec!["", " ", ",", ", ", "\t", ";"]),
    ) {
        rows[0][0] = 3;
        let line = |row: &Vec<u32>| row.iter().map(u32::to_string).collect::<Vec<_>>().join(between);
        let grid = Grid::read(&rows.iter().map(line).collect::<Vec<_>>().join("\n"), true).unwrap();
        let board = Board::new(grid.size, Piece::default(), &grid.blocked, &[]).unwrap();
        let board = board.with_costs(&grid.costs).unwrap();
        let digit = |at: Square| if board.is_blocked(at) { 0 } else { board.cost(at) };
        rows.reverse();
        prop_assert_eq!(grid.size.squares().map(digit).collect::<Vec<_>>(), rows.concat());
    }

    #[test]
    fn any_text_is_a_board_with_free_ends_or_is_refused(
        typed in "([#%.012 \n\n,\"\\[\\]SPTé\u{1680}]){0,24}|\\PC{0,8}",
        ones_are_walls: bool,
    ) {
        if let Ok(grid) = Grid::read(&typed, ones_are_walls) {
            let board = Board::new(grid.size, Piece::default(), &grid.blocked, &[]).unwrap();
            prop_assert!(board.check(grid.start).and(board.check(grid.target)).is_ok());
        }
    }
}
