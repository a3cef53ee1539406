use proptest::prelude::*;

use super::writing::write;
use super::{Grid, Listing, Meaning, Source};
use crate::board::scatter::hash;
use crate::board::{Board, FaultCode, Piece, Problem, Size, Square};
use crate::options::Options;
use crate::solve::solve;

/// A `/` between spaces stands for a new line.
fn find(typed: &str) -> Grid {
    Grid::find(&typed.replace(" / ", "\n"), Listing::Xy).unwrap()
}

fn problem(grid: &Grid) -> Problem {
    let [start, target] = grid.ends().unwrap();
    Problem::new(grid.board("wazir".parse().unwrap()).unwrap(), start.square, target.square)
        .unwrap()
}

/// The board as we would draw it, with `?` in front if a person should look first; or its fault.
fn shown(typed: &str) -> String {
    let read = Grid::find(&typed.replace(" / ", "\n"), Listing::Xy);
    match read.and_then(|grid| grid.ends().map(|_| grid)) {
        Ok(grid) => {
            let asks = if grid.doubt().is_some() || grid.is_pairs { "? " } else { "" };
            format!("{asks}{}", drawn(&grid))
        }
        Err(flaw) => flaw.fault.to_string(),
    }
}

fn drawn(grid: &Grid) -> String {
    let problem = problem(grid);
    write(problem.board(), problem.start(), Some(problem.target())).trim_end().replace('\n', " ")
}

fn moves(typed: &str) -> Option<u32> {
    solve(&problem(&find(typed))).moves
}

fn sources(typed: &str) -> [Source; 2] {
    find(typed).ends().unwrap().map(|end| end.source)
}

#[track_caller]
fn assert_all_read_as(expected: &str, grids: &[&str]) {
    let misread: Vec<_> =
        grids.iter().map(|typed| (typed, shown(typed))).filter(|(_, it)| it != expected).collect();
    assert!(misread.is_empty(), "expected {expected:?}: {misread:#?}");
}

#[test]
fn zeros_and_ones_are_read_however_they_are_held() {
    assert_all_read_as(
        "S.. ##. ##T",
        &[
            "[[0,0,0],[1,1,0],[1,1,0]]",
            "grid = [\n  [0, 0, 0],  # the top\n  [1, 1, 0],\n  [1, 1, 0],\n]",
            "int maze[3][3] = {{0,0,0},{1,1,0},{1,1,0}};",
            "int main() {\n\tint m[3][3] = {\n\t\t{0,\t0,\t0},\n\t\t{1,\t1,\t0},\n\t\t{1,\t1,\t0}};\n}",
            "int[][] m = new int[][] {new int[] {0,0,0}, new int[] {1,1,0}, new int[] {1,1,0}};",
            "let m = vec![vec![0, 0, 0], vec![1, 1, 0], vec![1, 1, 0]];",
            "((0, 0, 0), (1, 1, 0), (1, 1, 0))",
            "[0, 0, 0]\n[1, 1, 0]\n[1, 1, 0]",
            "m = []\nm.append([0, 0, 0])\nm.append([1, 1, 0])\nm.append([1, 1, 0])",
            r#"[["0","0","0"],["1","1","0"],["1","1","0"]]"#,
            "[[0. 0. 0.]\n [1. 1. 0.]\n [1. 1. 0.]]",
            "array([[0, 0, 0],\n       [1, 1, 0],\n       [1, 1, 0]], dtype=int8)",
            "[[False, False, False], [True, True, False], [True, True, False]]",
            "FALSE,FALSE,FALSE\nTRUE,TRUE,FALSE\nTRUE,TRUE,FALSE",
            "['000', '110', '110']",
            "000\n110\n110",
            "\u{feff}0 0 0 \r\n1 1 0\r\n\r\n1  1  0\r\n\x1a",
            "0,0,0,\n1,1,0,\n1,1,0,\n,,,",
            "0\t0\t0\r1\t1\t0\r1\t1\t0",
            "\"0\";\"0\";\"0\"\n\"1\";\"1\";\"0\"\n\"1\";\"1\";\"0\"",
            "\"0.0\",\"0.0\",\"0.0\"\n\"1.0\",\"1.0\",\"0.0\"\n\"1.0\",\"1.0\",\"0.0\"",
            "0,0;0,0;0,0\n1,0;1,0;0,0\n1,0;1,0;0,0",
            "０，０，０\n１，１，０\n１，１，０",
            "My first maze\n=============\n\n```\n000\n110\n110\n```",
            "sep=,\n,0,0,0\n,1,1,0\n,1,1,0",
            "| 0 | 0 | 0 |\n|---|---|---|\n| 1 | 1 | 0 |\n| 1 | 1 | 0 |",
            "0.00e+00 0.00e+00 0e+00\n1.00e+00 1.0 0\n1 1 0",
            "3 3\n0 0 0\n1 1 0\n1 1 0",
            "1\n3\n000\n110\n110",
        ],
    );
}

#[test]
fn a_maze_of_walls_and_blanks_is_read_in_any_signs() {
    assert_all_read_as(
        "##### #.#T# #S..# #####",
        &[
            "#####\n# #B#\n#A  #\n#####",
            "%%%%%\n% %.%\n%P  %\n%%%%%\n",
            "XXXXX\nX XEX\nXS  X\nXXXXX",
            "█████\n█ █F█\n█S  █\n█████",
            "+++++\n+ +G+\n+S  +\n+++++",
            "+-+-+\n| |T|\n|S  |\n+---+",
            "#####\n# #X#\n#O  #\n#####",
            "# # # # #\n#   # B #\n# A     #\n# # # # #",
            "Level one\n    #####  \n    # #B#  \n\n    #A  #  \n    #####  \n  ",
            "maze = [\"#####\",\n  \"# #B#\",\n  \"#A  #\",\n  \"#####\"]",
            "m = \"#####\\n\"\n  + \"# #B#\\n\"\n  + \"#A  #\\n\"\n  + \"#####\";",
            "[['#','#','#','#','#'],['#',' ','#','X','#'],['#','O',' ',' ','#'],['#','#','#','#','#']]",
            "#\t#\t#\t#\t#\n#\t\t#\tB\t#\n#\tA\t\t\t#\n#\t#\t#\t#\t#\n\t\t\t\t",
            "4 5\n#####\n# #B#\n#A  #\n#####",
        ],
    );
    assert_eq!(shown(" A# \n    \n#B  "), ".S#. .... #T..");
    assert_eq!(shown(",1,\n,,\n1,,"), "S#. ... #.T");
    assert_eq!(shown("S# #T\n # # \n ### \n     "), "S#.#T .#.#. .###. .....");
    assert_all_read_as("S..# #..T", &["K  #\n#  T", "K,,,#\n#,,,T"]);
    assert_eq!(moves("#B# / # # / #A#"), Some(2));
}

#[test]
fn a_map_of_dots_is_read_in_any_signs() {
    assert_all_read_as(
        "S.#. ...T",
        &[
            "S.#.\n...T",
            "k.*.\n…h",
            "S . # .\n. . . G",
            "4x2\ns,.,#,.\n.,.,.,e",
            "..#.\n....",
            "P.%.\n...T",
            "S.X.\n...F",
            "S-#-\n---E",
            "SOXO\nOOOT",
            "2 4\nA.#.\n...B",
            "Maze\nS.#.\n...T\nby Alice",
        ],
    );
    assert_eq!(shown("TXXX. / ..... / ....K"), "T###. ..... ....S");
    assert!(find("k.. / ..T").marks_knight() && !find("S.. / ..T").marks_knight());
}

#[test]
fn the_rows_beside_a_long_strings_quotes_are_kept() {
    assert_all_read_as(
        "S.. ##. ... ..T",
        &[
            "m = \"\"\"S..\n##.\n...\n..T\"\"\"",
            "m = '''\\\n    S..\n    ##.\n    ...\n    ..T\n    '''.split()\nmoves = [(0, 1), (1, 0)]",
            "const m = `S..\n##.\n...\n..T`;",
        ],
    );
}

#[test]
fn an_array_is_told_from_the_moves_and_the_ends_beside_it() {
    assert_all_read_as(
        "S.. ##. ..T",
        &[
            "m = [[0,0,0],[1,1,0],[0,0,0]]\nmoves = [[0,1],[1,0],[0,-1],[-1,0],[1,1],[-1,-1]]",
            "int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint m[3][3] = {{0,0,0},{1,1,0},{0,0,0}};",
            "dx = [0, 1, 0, -1]\ndy = [1, 0, -1, 0]\nm = [[0,0,0],[1,1,0],[0,0,0]]",
            "S..\n##.\n..T\nmoves = [(0, 1), (1, 0)]",
        ],
    );
    assert_all_read_as(
        "..S ##. T..",
        &[
            "maze = [[0,0,0],[1,1,0],[0,0,0]], start = [0,2], destination = [2,0]",
            "[[0,0,0],[1,1,0],[0,0,0]]\nstart = (0, 2)\ngoal = (2, 0)",
            "start, end = (0, 2), (2, 0)\n000\n110\n000",
            "end_pos = Point(2, 0)\nint start[2] = {0, 2};\n{{0,0,0},{1,1,0},{0,0,0}}",
            // The ends say that it is the 1s that are free.
            "[[1,1,1],[0,0,1],[1,1,1]]\nsrc = (0, 2); dest = (2, 0)",
        ],
    );
}

#[test]
fn it_is_known_how_each_end_was_found() {
    use Source::{Marked, Opening, Order, Stated};
    assert_eq!((shown("[[1,0],[0,0]]"), sources("[[1,0],[0,0]]")), ("#S .T".into(), [Order; 2]));
    assert_eq!(sources("[[0,0],[0,0]] / start = (1, 0)"), [Stated, Order]);
    assert_eq!(sources("T. / .."), [Order, Marked]);
    let gaps = "##### / #...# / ..#.# / #.#.. / #...# / #####";
    assert_eq!(shown(gaps), "##### #...# S.#.# #.#.T #...# #####");
    assert_eq!(sources(gaps), [Opening; 2]);
    assert_eq!(shown("#.### / #...# / #.S.# / #####"), "#T### #...# #.S.# #####");
    let wide = "+  +--+--+\n|        |\n+--+--+--+";
    assert_eq!(sources(wide), [Opening, Order]);
}

#[test]
fn a_stated_end_that_cannot_be_used_is_pointed_out() {
    let doubt = |typed| find(typed).doubt().map(|flaw| (flaw.line, flaw.fault.to_string()));
    assert_eq!(doubt("01 / 00 / start = (0, 1)"), Some((2, "(0,1) is blocked".into())));
    assert_eq!(doubt("01 / 00 / end = (2, 2)"), Some((2, "(2,2) is off the 2×2 board".into())));
}

#[test]
fn a_digit_or_two_among_zeros_and_ones_are_proposed_as_ends() {
    let grids = ["[[0,0,0],[1,1,0],[0,0,2]]", "[[0,0,0],[1,1,0],[0,0,9]]", "200\n110\n003"];
    assert_all_read_as("? S.. ##. ..T", &grids);
    assert_eq!(grids.map(moves), [Some(4); 3]);
}

#[test]
fn other_digits_are_costs_and_zero_is_a_wall() {
    let grids =
        ["155\n055\n191", "[[1,5,5],[0,5,5],[1,9,1]]", "S55\n#55\n.9T", "1 5 5\n-1 5 5\n1 9 1"];
    assert_all_read_as("S55 #55 .9T", &grids);
    assert_eq!(shown("1 2 3\n4 10 1"), "? S23 49T");
    assert_eq!(shown("1220\n0001"), "? S22# ###T");
}

#[test]
fn well_known_files_use_signs_in_their_own_way() {
    let forest = "type octile / height 3 / width 4 / map / ..@. / .T.. / ....";
    assert_eq!(shown(forest), "S.#. .#.. ...T");
    let ghost = "%%%%%% / %P G % / % %% % / %.   % / %%%%%%";
    assert_eq!(
        (shown(ghost).as_str(), moves(ghost)),
        ("###### #S...# #.##.# #T...# ######", Some(2))
    );
}

#[test]
fn any_other_signs_get_a_proposal_to_look_at() {
    assert_all_read_as(
        "? S..# .#.. #..T",
        &[
            "SFFH\nFHFF\nHFFG",
            "S..~\n.~..\n~..T",
            "🐭🌱🌱🌲\n🌱🌲🌱🌱\n🌲🌱🌱🧀",
            "S..#\n.X..\n#..T",
        ],
    );
    assert_eq!(shown("%%%%% / %P .% / %  .% / %%%%%"), "? ##### #S..# #..T# #####");
    let doubt = find("S.. / .?? / ..T").doubt().unwrap();
    assert!(doubt.fault.to_string().starts_with("\"?\" in row 2 could mean several things"));
}

#[test]
fn lines_of_two_numbers_may_be_walls_or_rows() {
    let typed = "1,0\n1,1\n3,2";
    assert_all_read_as(
        "? S#.. .#.. ..T#",
        &[typed, "x,y\n1,0\n1,1\n3,2", "[(1, 0), (1, 1), (3, 2)]"],
    );
    let read = |listing| drawn(&Grid::find(typed, listing).unwrap());
    assert_eq!(read(Listing::RowColumn), "S.. ##. ... .T#");
    assert_eq!(Grid::find(typed, Listing::Rows).unwrap().size, Size::new(2, 3).unwrap());
    assert_eq!(shown("0,1\n0,1\n0,0"), "S# .# .T");
}

#[test]
fn a_person_may_choose_any_meaning() {
    let chosen = |typed, choices: &[(usize, &str)]| {
        let mut grid = find(typed);
        for (place, meaning) in choices {
            grid.choose(*place, meaning.parse().unwrap());
        }
        drawn(&grid)
    };
    assert_eq!(chosen("100 / 111", &[(1, "wall")]), "S## ..T");
    assert_eq!(chosen("100 / 111", &[(0, "free")]), "S.. ..T");
    assert_eq!(chosen("S~~ / #.T", &[(1, "7")]), "S77 #.T");
    assert_eq!(chosen("S.. / #.T", &[(0, "target")]), "T.. #.S");
    assert_eq!(chosen("S.. / #.T", &[(2, "start")]), "... S.T");
    for name in ["free", "wall", "start", "target", "2", "9"] {
        assert_eq!(name.parse::<Meaning>().unwrap().to_string(), name);
    }
}

#[test]
fn a_slip_is_named_with_its_row() {
    for (typed, message) in [
        ("000\n11\n110", "row 2 does not have 3 squares, as other rows do"),
        ("0000\n110\n110", "row 1 does not have 3 squares, as other rows do"),
        ("####\n#A\n#B #", "row 2 does not have 4 squares, as other rows do"),
        ("[[0,0,0],[1],[1,1,0]]", "row 2 does not have 3 squares, as other rows do"),
        ("[[0,0,0],[1,1,0],[1,", "row 3 does not have 3 squares, as other rows do"),
        ("S..#  the top\n....\n...T", "row 1 does not have 4 squares, as other rows do"),
        ("S..\n...\n.KT", "row 3 has a second start; the first is in row 1"),
        ("S.T\n...\n..T", "row 3 has a second target; the first is in row 1"),
        ("3 3\nS..\n..T", "\"3 3\" are not the sides of the 3×2 grid below"),
        ("##\n##", "every square of the grid is a wall"),
    ] {
        assert_eq!(shown(typed), message, "{typed:?}");
    }
    for typed in ["S..\nnow\n..T", "#DIV/0!,0,0\n1,1,0\n1,1,0", "0,0,0\n1,,0\n1,1,0"] {
        assert!(shown(typed).starts_with('?'), "{typed:?}");
    }
}

#[test]
fn other_text_is_no_grid() {
    for typed in [
        "",
        "42",
        "6\n1\n3",
        "e2 e4\na1 b2",
        "2\n8\n0 0\n7 0\n100\n0 0\n30 50",
        "2 3\nS..\n..T\n2 3\nS..\n.T.",
        "Dear class,\nsee you on Monday.",
        "https://example.org/a.b",
        "def bfs(grid, start):\n    seen = {start}\n    return None",
    ] {
        let code = Grid::find(typed, Listing::Xy).err().map(|flaw| flaw.fault.code);
        assert_eq!(code, Some(FaultCode::NotAGrid), "{typed:?}");
    }
}

fn squares(board: &Board) -> Vec<u32> {
    board.size().squares().map(|at| if board.is_blocked(at) { 0 } else { board.cost(at) }).collect()
}

/// The board as a link would carry it.
fn through_options(board: &Board) -> Board {
    let options = Options {
        size: Some(board.size().to_string()),
        blocked: Some(board.blocked_list().unwrap().to_string()),
        costs: Some(board.cost_list().to_string()),
        ..Options::default()
    };
    options.board(&mut crate::board::Painter::default(), &[]).unwrap()
}

#[test]
fn any_pattern_up_to_the_limit_fits_in_the_options() {
    let walls = |bits: u32| u32::from(bits % 10 < 3);
    for (side, digit) in
        [(141, (|bits| bits % 10) as fn(u32) -> u32), (256, walls), (1000, |bits| bits % 10)]
    {
        let digits: Vec<_> = (0..side * side).map(|cell| digit(hash(side, cell))).collect();
        let line =
            |row: &[u32]| row.iter().filter_map(|&it| char::from_digit(it, 10)).collect::<String>();
        let grid =
            find(&digits.chunks(side as usize).rev().map(line).collect::<Vec<_>>().join("\n"));
        assert_eq!(grid.doubt(), None);
        let expected = digits.iter().map(|&digit| if side == 256 { 1 - digit } else { digit });
        assert!(squares(&through_options(problem(&grid).board())).into_iter().eq(expected));
    }
}

#[test]
fn limits_are_exact() {
    let code = |typed: String| {
        let board = Grid::find(&typed, Listing::Rows).and_then(|grid| grid.board(Piece::default()));
        board.map_err(|flaw| flaw.fault).and_then(|it| it.blocked_list()).err().map(|it| it.code)
    };
    assert_eq!(code("00\n".repeat(4096)), None);
    assert_eq!(code("00\n".repeat(4097)), Some(FaultCode::SizeLimit));
    assert_eq!(code("22\n".repeat(1000)), None);
    assert_eq!(code("22\n".repeat(1001)), Some(FaultCode::CostsLimit));
    let numbers = |count: u32| (0..count).map(|it| it.to_string() + " ").collect::<String>() + "\n";
    assert_eq!(code(numbers(40).repeat(2)), None);
    assert_eq!(code(numbers(41).repeat(2)), Some(FaultCode::SignLimit));
}

prop_compose! {
    /// Any board with two free squares of it, which may be one.
    fn any_problem()(files in 1..12_u16, ranks in 1..12_u16, most in prop::sample::select(vec![1, 2, 9]))(
        digits in prop::collection::vec(0..=most as u32, usize::from(files * ranks)),
        ends in [(0..files, 0..ranks), (0..files, 0..ranks)],
        size in Just(Size::new(files.into(), ranks.into()).unwrap()),
        piece in prop::sample::select(vec!["knight", "wazir"]),
    ) -> Problem {
        let ends = ends.map(|(file, rank)| Square::new(file, rank));
        let digit = |at: Square| digits[usize::from(at.rank * size.files() + at.file)];
        let blocked = size.squares().filter(|&at| digit(at) == 0 && !ends.contains(&at)).collect();
        let board = Board::new(size, piece.parse().unwrap(), &blocked, &[]).unwrap();
        Problem::new(board.with_costs_by(|at| digit(at).max(1)).unwrap(), ends[0], ends[1]).unwrap()
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn a_board_reads_back_as_it_was_written(given in any_problem()) {
        let text = write(given.board(), given.start(), Some(given.target()));
        let grid = Grid::find(&text, Listing::Xy).unwrap();
        prop_assert!(grid.doubt().is_none() && !grid.is_pairs && grid.asides.is_empty(), "{text}");
        let read = problem(&grid);
        prop_assert_eq!((grid.size, read.start(), read.target()), (given.board().size(), given.start(), given.target()));
        prop_assert_eq!(squares(&through_options(read.board())), squares(given.board()));
    }

    #[test]
    fn any_text_is_a_board_with_free_ends_or_is_refused(
        typed in "([#%.012 \n\n,|\"\\[\\](=SPTXé█\u{1680}-]|start|\"\"\"|`){0,24}|\\PC{0,8}",
    ) {
        if let Ok(grid) = Grid::find(&typed, Listing::Xy) && grid.ends().is_ok() {
            problem(&grid);
        }
    }
}
