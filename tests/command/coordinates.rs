//! `--coordinates`, wherever a square is typed or shown.

use crate::{assert_has, quietly, run};

#[test]
fn a_pair_is_answered_as_it_was_written() {
    let answers = "To get from (0,0) to (7,7) takes 6 knight moves.\n\
                   To get from e2 to e4 takes 2 knight moves.\n";
    for search in ["", " --algorithm astar"] {
        assert_eq!(quietly(&format!("--coordinates xy0{search}"), "0,0 7,7\ne2 e4"), answers);
    }
}

#[test]
fn a_path_is_read_and_drawn_in_the_chosen_numbers() {
    assert_eq!(
        quietly("path 2,0 (1,2) --size 4x3 --coordinates rc0 --blocked (0,3)", ""),
        "To get from (2,0) to (1,2) takes 1 knight moves.\n(2,0) (1,2)\n\n\
         0  . . . #\n\
         1  . . 1 .\n\
         2  0 . . .\n   0 1 2 3\n"
    );
    assert_eq!(
        quietly("path -1,-1 b3 --size 3 --coordinates centred --algorithm astar", ""),
        "To get from (-1,-1) to (0,1) takes 1 knight moves.\n(-1,-1) (0,1)\n\n \
         1   .  1  .\n 0   .  .  .\n-1   0  .  .\n    -1  0  1\n"
    );
    assert_has(&quietly("path a1 c5 --trace --coordinates xy1", ""), "\t(2,3) (3,2)\t");
    assert_eq!(quietly("distances 1,1 --size 3 --coordinates rc1", ""), "0 3 2\n3 -1 1\n2 1 4\n");
}

#[test]
fn a_pasted_list_of_moves_is_read_in_them() {
    for moves in ["{{-2,1},{-1,2},{1,1}}", "dr[]={-2,-1,1};dc[]={1,2,1};"] {
        let path =
            |system| quietly(&format!("path a1 c5 --coordinates {system} --piece {moves}"), "");
        assert_has(&path("rc0"), "\n(7,0) (5,1) (3,2)\n");
        assert_has(&path("xy0"), "There is no way");
    }
    assert_eq!(quietly("--coordinates rc0 --piece {{-2,1},{-1,2}}", "1\n8\n7 0\n5 1"), "1\n");
}

#[test]
fn messages_speak_in_them() {
    for (arguments, message, status) in [
        ("path 0,0 h8", "set coordinates to one of xy0", 1),
        ("path 0,0 h8 --coordinates xy1", "FROM: (0,0) is off the 8×8 board", 1),
        ("path a1 b3 --blocked b3 --coordinates xy0", "TO: (1,2) is blocked", 1),
        ("path a1 b3 --coordinates polar", "\"polar\" is not one of chess, xy0", 2),
        ("path a1 a2 --algorithm bidirectional-wrong-depth --coordinates xy0", "(0,0) to (0,1)", 0),
    ] {
        let ran = run(arguments, "");
        assert_has(&ran.errors, message);
        assert_eq!(ran.status, status);
    }
}

#[test]
fn numeric_input_with_no_zero_gets_one_note_unless_a_system_is_chosen() {
    let input = "2\n8\n1 1\n2 2\n8\n1 1\n2 2\n";
    let ran = run("", input);
    assert_has(&ran.errors, "read as numbers from 0");
    assert_eq!((ran.out.as_str(), ran.errors.lines().count(), ran.status), ("2\n2\n", 1, 0));
    for (system, answers) in [("xy0", "2\n2\n"), ("xy1", "4\n4\n"), ("rc1", "4\n4\n")] {
        assert_eq!(quietly(&format!("--coordinates {system}"), input), answers);
    }
    assert_eq!(quietly("--coordinates centred", "1 8 -4 -4 3 3"), "6\n");
}

#[test]
fn a_number_off_the_board_is_told_the_range() {
    for (system, input, message) in [
        ("chess", "1\n8\n1 1\n8 8", "from 0 to 7; to count from 1, add --coordinates xy1\n"),
        (
            "xy1",
            "1\n8\n0 1\n8 8",
            "line 3: \"0 1\": off the board: with side 8, numbers run from 1 to 8\n",
        ),
        ("centred", "1\n5\n0 0\n3 0", "from -2 to 2\n"),
        ("centred", "1\n-5\n0 0\n1 0", "\"-5\" is not a whole number from 0 up\n"),
    ] {
        let ran = run(&format!("--coordinates {system}"), input);
        assert_has(&ran.errors, message);
        assert_eq!((ran.out.as_str(), ran.status), ("", 1));
    }
}

#[test]
fn rank_first_numbers_are_read_in_contest_input_and_bounded_rightly() {
    let north_only = "--piece 1,0;1,0 --coordinates";
    assert_eq!(quietly(&format!("{north_only} yx0"), "1 8 0 0 7 0"), "7\n");
    assert_has(&quietly(&format!("path a1 a8 {north_only} yx1"), ""), "(1,1) to (8,1) takes 7");
    for (system, range) in [("yx0", "0 to 7"), ("yx1", "1 to 8"), ("rc1", "1 to 8")] {
        assert_has(&run(&format!("--coordinates {system}"), "1 8 1 1 9 9").errors, range);
    }
}
