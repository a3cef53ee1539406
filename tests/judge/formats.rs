use knight_moves::contest::Format;

use crate::{Read, read, read_with};

/// Asserts the answers, and that the doubts begin with these words, one each.
#[track_caller]
fn assert_read(read: &Read, answers: &[i64], doubts: &[&str]) {
    let is_as_expected = read.answers == answers
        && read.doubts.len() == doubts.len()
        && read.doubts.iter().zip(doubts).all(|(doubt, start)| doubt.starts_with(start));
    assert!(is_as_expected, "expected {answers:?} and {doubts:?}, but got {read:#?}");
}

#[track_caller]
fn expect(input: &str, answers: &[i64], doubts: &[&str]) {
    assert_read(&read(input), answers, doubts);
}

#[test]
fn a_doubtful_pair_has_its_line_its_text_and_its_cause() {
    for (line, cause) in [
        ("i9 a1", "i9 is off the 8×8 board"),
        ("e2", "a case is two squares, but this has 1"),
        ("a1 b2 c3", "a case is two squares, but this has 3"),
        ("a0 b2", "\"a0\" is not a square"),
        ("e2 e4!", "\"e4!\" is not a square"),
        ("Sample Output", "\"sample\" is not a square"),
        ("To get from e2 to e4 takes 2 knight moves.", "this is an answer"),
    ] {
        let doubt = format!("line 3: \"{line}\": {cause}");
        expect(&format!("e2 e4\n\n{line}\na1 h8"), &[2, 6], &[&doubt]);
    }
    let blocked = read_with(b"a1 b3\na1 c2", "blocked=b3", None, 99);
    assert_read(&blocked, &[1], &["line 1: \"a1 b3\": b3 is blocked"]);
}

#[test]
fn a_mistyped_first_case_is_never_a_title() {
    for line in [
        "e2",
        "e2 e",
        "ee e4",
        "ee ee",
        "2e 4e",
        "al bl",
        "i9 j9",
        "eee2 e4",
        "e2 four",
        "e9 four",
        "e 2 e 4",
        "е2 е4",
        "from e2 to e4",
        "i9 and j9",
        "e2.e4",
        "12 34",
        "e2 e4 #first",
    ] {
        let read = read(format!("{line}\na1 h8\n"));
        assert_read(&read, &[6], &[&format!("line 1: \"{line}\": ")]);
        assert!(read.titles.is_empty(), "{line}");
    }
}

#[test]
fn titles_are_reported_and_passed_over() {
    for title in
        ["UVa 439", "uva439", "输入样例#1：", "```", "*** Input ***", "sep=;", "Week 3, Q1"]
    {
        let read = read(format!("{title}\nfrom,to\na1 h8\n"));
        assert_read(&read, &[6], &[]);
        assert_eq!(read.titles, [title, "from,to"]);
    }
    let forced = read_with(b"hello world", "", Some(Format::Pairs), 99);
    assert_read(&forced, &[], &["line 1: \"hello world\": no case follows"]);
}

#[test]
fn a_markdown_fence_may_close_the_input() {
    expect("```text\n...\n..K\n```\n", &[1], &[]);
}

#[test]
fn a_header_may_put_the_target_first() {
    let one_way = |input: &[u8]| read_with(input, "piece=horse&blocked=a2", None, 99);
    assert_read(&one_way(b"from,to\na1,b3\na1 b3"), &[3, 3], &[]);
    assert_read(&one_way(b"to,from\na1,b3\na1 b3"), &[1, 1], &[]);
}

#[test]
fn a_header_that_names_both_columns_lets_the_others_pass() {
    for table in [
        "from,to,note\na1,b3,checked",
        "from,to,note\na1,b3,",
        "from,to,note\na1 b3",
        "Note;Target;Start\n\"see; c3 d4\";B3;A1",
        "id\tfrom\tnote\tto\n7\ta1\tby e2 e4\tb3",
        "from   to  moves\na1     b3  3",
        "| from | to | note |\n|---|---|---|\n| a1 | b3 | h8 |",
        "起点，终点，备注\na1，b3，好",
    ] {
        let read = read_with(table.as_bytes(), "piece=horse&blocked=a2", None, 99);
        assert_read(&read, &[3], &[]);
    }
    assert_eq!(read("from,to,note\nb1,,c3").doubts.len(), 1);
}

#[test]
fn a_line_or_a_square_that_cannot_be_decoded_is_never_lost_in_silence() {
    let full_width = b"a1 h8\n\xa3\xe5\xa3\xb2\xa3\xac\xa3\xe5\xa3\xb4\n";
    assert_read(&read(full_width), &[6], &["line 2: "]);
    let full_stops = b"\xa1\xa3\xa1\xa3T\nK\xa1\xa3\xa1\xa3";
    assert_read(&read(full_stops), &[], &["line 1: ", "line 2: "]);
}

#[test]
fn input_in_no_known_format_gets_one_message() {
    let far_squares = format!("9999\n{}", "900000 5\n".repeat(9999));
    let source = "#include <cstdio>\n".repeat(30) + "int x1, y1;\nint x2;\n}";
    for input in
        ["5", "4 5 2 2", "3 1\n4 4", "3 3", "hello world", "a b\nc d", &far_squares, &source]
    {
        let read = read(input);
        assert_read(&read, &[], &["line "]);
        assert!(read.doubts[0].contains("no known format"), "{input}");
        assert_eq!((read.titles.len(), read.unlisted), (0, 0));
    }
}

#[test]
fn lines_that_waited_for_the_format_are_told_or_counted_once_it_is_known() {
    let read = read(format!("1\n{}8\n0 0\n7 0", "0 0\n".repeat(25)));
    assert_read(&read, &[5], &["line "; 20]);
    assert_eq!(read.unlisted, 5);
}

#[test]
fn numbers_with_no_zero_are_pointed_out() {
    assert!(read("2\n8\n1 1\n2 2\n9 1 1 5 5").has_no_zero);
    assert!(!read("2\n8\n1 1\n2 2\n9 1 0 5 5").has_no_zero);
    assert!(!read("1\na1 h8").has_no_zero);
}

#[test]
fn a_count_must_agree_with_the_cases() {
    expect("0", &[], &[]);
    expect("3\na1 h8\ne2 e4", &[6, 2], &["line 1: \"3\": this count disagrees with the 2 cases"]);
    expect("1\na1 h8\ne2 e4", &[6, 2], &["line 1: \"1\": this count disagrees with the 2 cases"]);
    expect("2\na1 h8\ne2 e", &[6], &["line 3: "]);
    expect("2\n8\n0 0\n7 0", &[5], &["line 1: \"2\": this count disagrees with the 1 case"]);
}

#[test]
fn poj_numbers_may_be_laid_out_in_several_ways() {
    for input in [
        "2\n8\n0 0\n7 0\n100\n0 0\n30 50",
        "2\n8 0 0 7 0\n100 0 0 30 50",
        "2\n8\n0 0 7 0\n100\n(0,0) -> (30,50)",
        "2 8 0 0 7 0 100 0 0 30 50",
        "2 8\n0 0\n7 0\n100 0 0\n30 50",
        "2\n8\n0\n0\n7\n0\n100\n0\n0\n30\n50",
    ] {
        expect(input, &[5, 28], &[]);
    }
}

#[test]
fn a_bad_poj_case_does_not_spoil_the_next() {
    for (case, doubts) in [
        (
            "8\n0 0\n8 0",
            &["line 7: \"8 0\": off the board: with side 8, numbers run from 0 to 7"][..],
        ),
        ("8\n-1 0\n7 0", &["line 6: \"-1 0\": \"-1\" is not a whole number"]),
        ("8x\n0 0\n7 0", &["line 5: \"8x\": \"8x\" is not a whole number"]),
        ("5000\n0 0\n7 0", &["line 5: \"5000\": a side of 5000 is outside the limit"]),
        ("0\n0 0\n0 0", &["line 5: \"0\": a side of 0 is outside the limit"]),
        ("8\n0 0", &["line 5: \"8\": the case that begins here lacks"]),
        ("8\n0\n7 0", &["line 5: \"8\": the case", "line 6: \"0\": the case"]),
        ("8\n0 0 0\n7 0", &["line 6: \"0 0 0\": expected a square as two numbers"]),
        ("0 0\n7 0", &["line 5: \"0 0\": expected the side", "line 6: \"7 0\": expected the side"]),
    ] {
        expect(&format!("3\n8\n0 0\n7 0\n{case}\n100\n0 0\n30 50"), &[5, 28], doubts);
    }
    expect("1\n8\n0 0", &[], &["line 2: \"8\": the case that begins here lacks"]);
}

#[test]
fn a_map_has_its_top_row_first_and_its_dimensions_either_way_round() {
    for heading in ["", "4 3\n", "3 4\n", "4x3\n"] {
        expect(&format!("{heading}...T\n..*.\nK...\n"), &[3], &[]);
        expect(&format!("{heading}...H\n..#.\nK..#\n"), &[3], &[]);
        expect(&format!("{heading}.#.T\n....\nK...\n"), &[7], &[]);
    }
    expect("3\n...\n..K\n...", &[1], &[]);
    expect("#..\n..K", &[-1], &[]);
    expect("K", &[0], &[]);
    expect("3 2\n..H\nK..\n2 2\nK.\n.T", &[1, -1], &[]);
    expect("…T\n. . . .\nk。。。", &[3], &[]);
}

#[test]
fn a_map_may_be_drawn_as_the_page_takes_it() {
    for (map, answer) in [
        ("TXXX.\n.....\n....K", 6),
        ("K  #\n#  T", 4),
        ("K,,,#\n#,,,T", 4),
        ("K#T\n # \n   ", 6),
        ("K,#,T\n,#,\n,,", 6),
        ("#####\n#A#B#\n#   #\n#####", 4),
        ("S.#\n..E", 3),
        ("%%%%%\n%P%.%\n%   %\n%%%%%", 4),
        ("XXXXX\nXSXEX\nX   X\nXXXXX", 4),
        ("+-+-+\n|S|T|\n|   |\n+---+", 4),
        ("A █\n  B", 3),
        ("Maze 1\nS9T\n.2.", 5),
        ("S,5,5\n1,0,9\n1,2,T", 5),
        ("0 0 0 0\nS 1 1 T", 5),
        ("2 3\n0 0 0\n0 1 0\nstart = (1, 0), end = (1, 2)", 4),
        ("22222\n39993\nS###T", 17),
        ("m = [\n  \"S#T\",\n  \"...\",\n]", 4),
        ("m = \"\"\"S#T\n...\"\"\"", 4),
        ("[[0,1,0],[0,0,0]]\nstart = (0, 0)\nend = (0, 2)", 4),
        ("type octile\nmap\n.T.\n...\nstart = (0, 0), goal = (0, 2)", 4),
    ] {
        let read = read_with(map.as_bytes(), "piece=wazir", None, 7);
        assert!(read.answers == [answer] && read.doubts.is_empty(), "{map}: {read:?}");
        assert!(read.titles.iter().all(|title| title.starts_with(['M', 'm', 't'])), "{read:?}");
    }
}

#[test]
fn a_line_of_digits_that_begins_no_table_is_poj_1915() {
    expect("1 8 0 0 7 0", &[5], &[]);
    expect("2 8 0 0 7 0\n8 0 0 7 7", &[5, 6], &[]);
    expect("2 8\n0 0 7 0\n8\n0 0 7 7", &[5, 6], &[]);
    expect("2\n8 0 0 7 0\n8 0 0 7 7", &[5, 6], &[]);
}

#[test]
fn maps_may_come_under_a_count() {
    expect("2\n3 2\n..H\nK..\n2 2\nK.\n.T", &[1, -1], &[]);
    expect("2\n3\n...\n..K\n...\n2\nK.\n.T", &[1, -1], &[]);
    expect("3\n3 2\n..H\nK..", &[1], &["line 1: \"3\": this count disagrees with the 1 case"]);
}

#[test]
fn a_quoted_cell_may_hold_line_breaks() {
    expect("from,to,note\ne2,e4,\"try\nb1,c3\"\na1,h8,it's far", &[2, 6], &[]);
    expect("note,from,to\n\"first\nb1 c3\n\n\",e2,e4\n", &[2], &[]);
    let unclosed = "from,to,note\ne2,e4,\na1,h8,\"far\nb1,c3,";
    expect(unclosed, &[2], &["line 3: \"a1,h8,\"far\": a quoted cell that begins here"]);
}

#[test]
fn pairs_may_be_numbers_in_the_chosen_coordinates() {
    let options = "coordinates=xy0";
    for input in ["0,0 7,7\n4,1 4,3", "(0, 0) -> (7, 7)\ne2 e4", "2\n0 0 7 7\n4 1 4 3"] {
        assert_read(&read_with(input.as_bytes(), options, None, 99), &[6, 2], &[]);
    }
    assert_read(&read_with(b"1\n8\n0 0 7 7", options, None, 99), &[6], &[]);
    let off = "line 1: \"0,0 8,8\": (8,8) is off the 8×8 board";
    assert_read(&read_with(b"0,0 8,8", options, None, 99), &[], &[off]);
    expect("0,0 7,7", &[], &["line 1: \"0,0 7,7\": to read the pair (0,0), set coordinates"]);
}

#[test]
fn a_doubtful_map_gets_no_answer() {
    for (map, doubt) in [
        ("...\n..\nK..", "line 2: \"..\": row 2 does not have 3 squares"),
        ("..\n...\nK..", "line 1: \"..\": row 1 does not have 3 squares"),
        ("K..\n\n..K", "line 3: \"..K\": row 2 has a second start; the first is in row 1"),
        ("H.T\nK..", "line 1: \"H.T\": row 1 has a second target"),
        ("...\n..T", "line 1: \"...\": the map that begins here has no start"),
        ("...\n..S", "line 1: \"...\": the map that begins here has no target"),
        (".x.\n..K", "line 1: \".x.\": \"x\" in row 1 could mean several things"),
        ("..xyz..\n......K", "line 1: \"..xyz..\": \"x\" in row 1 could mean"),
        ("T..\n. .\n..K", "line 2: \". .\": \" \" in row 2 could mean"),
        ("...\noops\n..K", "line 2: \"oops\": row 2 does not have 3 squares"),
        ("3 3\n...\n..K", "line 1: \"3 3\": \"3 3\" are not the sides of the 3×2 grid"),
    ] {
        expect(map, &[], &[doubt]);
    }
    expect("...\n..K\n3 3", &[1], &["line 3: \"3 3\": this reads as the dimensions of a map"]);
    expect("...\n..K\nSample Output", &[1], &["line 3: "]);
    expect(&format!("K{}", ".".repeat(4096)), &[], &["line 1: "]);
    expect(&format!("K\n{}", ".\n".repeat(5000)), &[], &["line 1: \"K\": a side of 5001"]);
}

#[test]
fn a_forced_format_is_not_second_guessed() {
    let forced = |input: &str, format| read_with(input.as_bytes(), "", Some(format), 99);
    assert_read(&forced("****\ne2 e4", Format::Pairs), &[2], &["line 1: "]);
    assert_read(&forced("Input\n1\n8 0 0 7 0", Format::Poj1915), &[5], &[]);
    assert_read(&forced("e2 e4", Format::Map), &[], &["line 1: \"e2 e4\": this is not a grid"]);
    assert_read(
        &forced("e2 e4", Format::Poj1915),
        &[],
        &["line 1: \"e2 e4\": \"e2\" is not a whole"],
    );
}

#[test]
fn input_with_its_own_board_takes_the_piece_but_not_the_size() {
    assert_read(&read_with(b"1\n8 0 0 7 0", "piece=king", None, 99), &[7], &[]);
    let doubt = "line 1: \"...\": this input sets its own board";
    assert_read(&read_with(b"...\n..K", "size=9", None, 99), &[1], &[doubt]);
}

#[test]
fn a_line_may_be_64_kib_and_no_longer() {
    let padded = |length: usize| format!("e2 e4{}\na1 h8", " ".repeat(length - 5));
    for piece in [1000, usize::MAX] {
        let read = |length| read_with(padded(length).as_bytes(), "", None, piece);
        assert_read(&read(65_536), &[2, 6], &[]);
        assert_read(&read(65_537), &[6], &["line 1: \"e2 e4\": the line is past the limit"]);
    }
}
