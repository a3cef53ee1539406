//! Squares and moves in an author's own numbers, and lists pasted from programs.

use knight_moves::Coordinates::{self, Centred, Chess, Rc0, Rc1, Xy0, Xy1, Yx0, Yx1};
use knight_moves::{FaultCode, Piece, Size, Square};
use proptest::prelude::*;

use crate::support::{any_piece, options, seeded};

fn any_system() -> impl Strategy<Value = Coordinates> {
    prop::sample::select(Coordinates::ALL)
}

#[test]
fn each_system_names_the_corners_and_labels_the_axes() {
    let size = Size::new(9, 4).unwrap();
    let systems = [
        ("chess", "a1", "a1 i4", "i 4"),
        ("xy0", "(0,0)", "(0,0) (8,3)", "8 3"),
        ("xy1", "(1,1)", "(1,1) (9,4)", "9 4"),
        ("rc0", "(7,0)", "(3,0) (0,8)", "8 0"),
        ("rc1", "(8,1)", "(4,1) (1,9)", "9 1"),
        ("centred", "(-4,-4)", "(-4,-2) (4,1)", "4 1"),
        ("yx0", "(0,0)", "(0,0) (3,8)", "8 3"),
        ("yx1", "(1,1)", "(1,1) (4,9)", "9 4"),
    ];
    for (name, a1, corners, labels) in systems {
        let system: Coordinates = name.to_uppercase().parse().unwrap();
        assert_eq!(system.to_string(), name);
        assert_eq!(system.write_square(Square::new(0, 0), Size::default()), a1);
        let names = [Square::new(0, 0), size.far_corner()].map(|at| system.write_square(at, size));
        assert_eq!(names.join(" "), corners);
        assert_eq!([system.file_label(8, size), system.rank_label(3, size)].join(" "), labels);
    }
    assert_eq!("centered".parse(), Ok(Centred));
}

#[test]
fn pairs_are_read_as_people_type_them() {
    for typed in ["(2,-3)", "2,-3", " ( +2 , −3 ) ", "（２，－３）", "[2, -3]", "2 -3", "G2"]
    {
        assert_eq!(Centred.read_square(typed, Size::default()), Ok(Square::new(6, 1)), "{typed}");
    }
    for typed in ["(2,3", "2,3)", "2", "2-3", "2,3,1", "2.5,1", "(,)"] {
        let fault = Centred.read_square(typed, Size::default()).unwrap_err();
        assert_eq!(fault.code, FaultCode::NotASquare, "{typed}");
    }
}

#[test]
fn errors_speak_in_the_chosen_system() {
    let set = "set coordinates to one of xy0, xy1, rc0, rc1, centred, yx0, yx1";
    let cases = [
        (Xy1, "from=0,3", "from=\"0,3\": (0,3) is off the 8×8 board".to_owned()),
        (Xy0, "to=i1", "to=\"i1\": (8,0) is off the 8×8 board".to_owned()),
        (
            Xy0,
            "to=1,99999999999",
            "to=\"1,99999999999\": (1,99999999999) is off the 8×8 board".to_owned(),
        ),
        (Rc0, "blocked=h8", "to=\"(0,7)\": (0,7) is blocked".to_owned()),
        (Rc1, "blocked=a9", "blocked=\"a9\": (0,1) is off the 8×8 board".to_owned()),
        (Chess, "from=2,3", format!("from=\"2,3\": to read the pair (2,3), {set}")),
        (Chess, "blocked=(2,3)", format!("blocked=\"(2,3)\": to read the pair (2,3), {set}")),
    ];
    for (system, text, message) in cases {
        assert_eq!(
            options(&format!("{text}&coordinates={system}")).problem().unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn a_pair_needs_coordinates_and_none_is_never_a_target() {
    let code = |text| options(text).problem().unwrap_err().fault.code;
    assert_eq!(code("from=2,3"), FaultCode::NeedsCoordinates);
    assert_eq!(code("blocked=2,3"), FaultCode::NeedsCoordinates);
    assert_eq!(code("to=none"), FaultCode::NotASquare);
    assert_eq!(code("to=none&coordinates=xy0"), FaultCode::NotASquare);
}

#[test]
fn blocked_lists_take_pairs() {
    let cases = [
        ("(0,0) (-4, -4)-(-3,-1) !(-4,-2)", "e5 a1-b4 !a3"),
        ("0,0 -4,-4 - -3,-1, !-4,-2", "e5 a1-b4 !a3"),
        ("[(0, 0), (1, 1)]", "e5 f6"),
        ("{{0,0},{1,1}}", "e5 f6"),
        ("(0,0)(1,1)", "e5 f6"),
        ("random:20:7,1,1;b1-2,3 0,0-1,1", "random:20:7 f6 b1-g8 e5-f6"),
    ];
    for (typed, list) in cases {
        assert_eq!(Centred.read_blocked(typed, Size::default()).unwrap().to_string(), list);
    }
}

#[test]
fn a_list_of_moves_is_pasted_from_a_program() {
    let programs = [
        "-2,1 -1,2 1,-2",
        "(-2,1), (-1,2), (1,-2)",
        "{{-2,1},{-1,2},{1,-2}}",
        "MOVES = [(-2, 1), (-1, +2), (1, -2),]  # 3 moves (of 8)",
        "for dr, dc in ((-2, 1), (-1, 2), (1, -2)):",
        "const int dir[3][2] = {\r\n {-2, 1}, // up 2\r\n {-1, 2}, /* (1) */ {1, -2}\r\n};",
        "const vector<pair<int,int>> d2 = {{-2,1}, {-1,2}, {1,-2}};",
        "constexpr std::array<std::pair<int, int>, 3> moves{{{-2,1}, {-1,2}, {1,-2}}};",
        "static final int[][] DIRS = new int[][]{new int[]{-2,1}, {-1,2}, {1,-2}};",
        "List.of(new Vec2(-2,1), new Vec2(-1,2), new Vec2(1,-2))",
        "dx[3]={-2,-1,1}; dy[3]={1,2,-2}",
        "#define N 3\nconst int M = 8;\nint dr[N] = {-2, -1, 1},\n    dc[N] = {1, 2, -2};",
        "int dc[] = {1, 2, -2}; int dr[] = {-2, -1, 1};",
        "int[] dRow = {-2, -1, 1};\nint[] dCol = {1, 2, -2};",
        "dx, dy = [-2, -1, 1], [1, 2, -2]",
        "int d[2][3] = {{-2,-1,1}, {1,2,-2}};",
        "int dx[4] = {0,-2,-1,1}, dy[4] = {0,1,2,-2};",
        "const M: [(i32, i32); 3] = [(-2, 1), (-1, 2), (1, -2)];",
        "const DC: [isize; 3] = [1, 2, -2];\nconst DR: [isize; 3] = [-2, -1, 1];",
        "static M: &[(i8, std::primitive::i8)] = &[(-2, 1), (-1, 2), (1, -2)];",
        "const moves: [number, number][] = [[-2, 1], [-1, 2], [1, -2]];",
        "MOVES: list[tuple[int, int]] = [(-2, 1), (-1, 2), (1, -2)]",
        "var moves = [3][2]int{{-2, 1}, {-1, 2}, {1, -2}}",
        "[{x:-2,y:1},{x:-1,y:2},{y:-2,x:1}]",
        r#"[{"col": 1, "row": -2}, {"col": 2, "row": -1}, {"col": -2, "row": 1}]"#,
        "struct step m[] = {{.dr = -2, .dc = 1}, {.dr = -1, .dc = 2}, {.dr = 1, .dc = -2}};",
        "[Move(dr=-2, dc=1), Move(dr=-1, dc=2), Move(dr=1, dc=-2)]",
        "{x - 2, y + 1}, {x - 1, y + 2}, {x + 1, y - 2}",
        "return [(r-2, c+1), (r-1, c+2), (r+1, c-2)]",
        "q.push({p.x - 2, p.y + 1});\nq.push({p.x - 1, p.y + 2});\nq.push({p.x + 1, p.y - 2});",
        "visit(r - 2, c + 1)\nvisit(r - 1, c + 2)\nvisit(r + 1, c - 2)",
        "｛｛－２，１｝，｛－１，２｝，｛１，－２｝｝",
    ];
    for program in programs {
        let piece = Rc0.read_piece(program).map(|piece| piece.to_string());
        assert_eq!(piece.as_deref(), Ok("1,2 2,1 -2,-1"), "{program}");
    }
    assert_eq!(Xy1.read_piece("dy={2,1,-1} dx={1,2,-2}"), "1,2 2,1 -2,-1".parse());
    assert_eq!("{{-2,1},{-2,-1}}".parse::<Piece>(), "-2,1 -2,-1".parse());
    assert_eq!(Yx0.read_piece("{{2,1},{1,2},{-1,-2}}"), "1,2 2,1 -2,-1".parse());
    assert_eq!(Yx1.read_piece("dx={1,2,-2} dy={2,1,-1}"), "1,2 2,1 -2,-1".parse());
    for two in [
        "const M: [(i32, i32); 2] = [(1, 2), (2, -1)];",
        "[{x:1,y:2},{x:2,y:-1}]",
        "[{y:2,x:1},{y:-1,x:2}]",
        "{x + 1, y + 2}, {x + 2, y - 1}",
    ] {
        assert_eq!(Xy0.read_piece(two), "1,2 2,-1".parse(), "{two}");
    }
    assert_eq!(Rc0.read_piece("(r-1, c), (r, c+1), (r+1, c), (r, c-1)"), "wazir".parse());
    assert_eq!(Rc0.read_piece("1,4"), "1,4".parse());
}

#[test]
fn a_list_that_could_be_misread_is_refused() {
    let unclear = [
        "dx = {1,2}; dy = {2,1}",
        "dirs = {-1,0,1,0,-1}",
        "[(1,2)]",
        "{{1,2},{2,1},{3}}",
        "{{1,2},3,4,{2,1}}",
        "(1,2), (2,1), 3,4",
        "{{1,2},{2,1}, // on one line {2,-1}}",
        "new int[3,2]{{1,2},{2,1},{2,-1}}",
        "{{1,2},{2,1}}}",
        "[{x:1,y:2},{x:2,z:1}]",
        "[{x:1,y:2},{2,1}]",
        "{x + 1, y + 2}, {x + 2, y - n}",
    ];
    for program in unclear {
        assert_eq!(Xy0.read_piece(program).unwrap_err().code, FaultCode::NotAMoveList, "{program}");
    }
    let fault = |program| Xy0.read_piece(program).unwrap_err();
    let unequal = fault("dx={1,2,2,1}; dy={2,1,-1}");
    assert_eq!(unequal.to_string(), "one array has 4 numbers and the other has 3");
    assert_eq!(fault("{{1,2},{a,b},{2,1}}").part, "a,b");
    assert_eq!(fault("{{1,2},{4/2,2}}").part, "4/2,2");
    assert_eq!(fault("{{1,2},{1.5,2}}").part, "1.5,2");
    assert_eq!(fault("{{1,2},{4096,2}}").code, FaultCode::OffsetLimit);
}

#[test]
fn a_piece_is_written_in_its_shortest_form() {
    let cases = [
        ("2,1", "knight"),
        ("HORSE", "horse"),
        ("4,1", "1,4"),
        ("1,0", "wazir"),
        ("1,2 1,2", "1,2 1,2"),
    ];
    for (typed, written) in cases {
        assert_eq!(typed.parse::<Piece>().unwrap().to_string(), written);
    }
    assert_eq!(Rc1.write_piece(&"1,2 2,-1".parse().unwrap()), "-2,1 1,2");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn what_is_written_is_read_back(
        system in any_system(),
        sides in [1..=4096_u64, 1..=4096],
        at: [u16; 2],
        piece in any_piece(),
    ) {
        let size = Size::new(sides[0], sides[1]).unwrap();
        let square = Square::new(at[0] % size.files(), at[1] % size.ranks());
        prop_assert_eq!(system.read_square(&system.write_square(square, size), size), Ok(square));
        let piece: Piece = piece.parse().unwrap();
        prop_assert_eq!(system.read_piece(&system.write_piece(&piece)), Ok(piece));
    }

    #[test]
    fn any_text_is_read_or_refused_by_name(
        system in any_system(),
        text in "([-+,;:!=#/* \n(){}\\[\\]]|[0-9]{1,2}|[a-c]|1,2|\\{1,2\\}|2147483648|é){0,14}|\\PC{0,8}",
        name in prop::sample::select(vec!["from", "piece", "blocked"]),
    ) {
        prop_assume!(!text.contains('&'));
        if let Err(error) = options(&format!("{name}={text}&coordinates={system}")).problem()
            && error.fault.code != FaultCode::Blocked
        {
            prop_assert_eq!((error.option.as_str(), error.value), (name, text));
        }
    }
}
