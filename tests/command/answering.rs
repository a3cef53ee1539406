use crate::{assert_has, quietly, run};

#[test]
fn pairs_are_answered_byte_for_byte_as_uva_439_requires() {
    assert_eq!(
        quietly("", "e2 e4\na1 b2\nb2 c3\na1 h8\na1 h7\nh8 a1\nb1 c3\nf6 f6\n"),
        "To get from e2 to e4 takes 2 knight moves.\n\
         To get from a1 to b2 takes 4 knight moves.\n\
         To get from b2 to c3 takes 2 knight moves.\n\
         To get from a1 to h8 takes 6 knight moves.\n\
         To get from a1 to h7 takes 5 knight moves.\n\
         To get from h8 to a1 takes 6 knight moves.\n\
         To get from b1 to c3 takes 1 knight moves.\n\
         To get from f6 to f6 takes 0 knight moves.\n"
    );
    assert_eq!(quietly("", ""), "");
}

#[test]
fn each_format_has_its_own_output() {
    assert_eq!(quietly("--plain", "2\na1 h8\na1 c2\n"), "6\n1\n");
    assert_eq!(quietly("", "2\n8\n0 0\n7 0\n100\n0 0\n30 50\n"), "5\n28\n");
    assert_eq!(quietly("", "3 2\n..H\nK*.\n"), "1\n");
    assert_eq!(quietly("", "...\n.K.\n...\n"), "-1\n");
    for search in ["", "--algorithm bfs"] {
        assert_eq!(quietly(search, "3\n#..\n...\n.K.\n"), "-1\n");
    }
    assert_eq!(quietly("--size 3", "a1 b2"), "There is no way to get from a1 to b2.\n");
    assert_eq!(quietly("--size 3 --plain", "a1 b2"), "-1\n");
    assert_eq!(
        quietly("--size 300", "a1 kn300"),
        "To get from a1 to kn300 takes 200 knight moves.\n"
    );
}

#[test]
fn a_bad_line_is_named_and_the_others_are_answered() {
    let ran = run("--plain", "e2 e4\ni9 a1\na1 h8\n");
    assert_eq!(ran.errors, "knight-moves: line 2: \"i9 a1\": i9 is off the 8×8 board\n");
    assert_eq!((ran.out.as_str(), ran.status), ("2\n6\n", 1));
}

#[test]
fn a_title_is_noted_but_is_no_error() {
    let ran = run("--plain", "Sample Input\ne2 e4\n");
    assert_eq!(ran.errors, "knight-moves: line 1: \"Sample Input\": skipped as a title\n");
    assert_eq!((ran.out.as_str(), ran.status), ("2\n", 0));
}

#[test]
fn quoted_input_cannot_drive_the_terminal() {
    let ran = run("", "a1 \x1b[2J\n");
    assert_has(&ran.errors, "a1 \\u{1b}[2J");
    assert!(!ran.errors.contains('\x1b'));
}

#[test]
fn input_comes_from_a_file_or_a_dash() {
    let file = crate::scratch("one pair.txt");
    std::fs::write(&file, "a1 h8").unwrap();
    assert_eq!(crate::command("--plain").arg(&file).output().unwrap().stdout, b"6\n");
    assert_eq!(quietly("--plain -", "a1 h8"), "6\n");
    for unreadable in ["no-such-file", "src"] {
        let ran = run(unreadable, "");
        assert_has(&ran.errors, &format!("cannot read {unreadable}: "));
        assert_eq!(ran.status, 1);
    }
}

#[test]
fn bad_usage_names_the_value_and_exits_with_2() {
    for (arguments, message) in [
        ("--size 5000", "--size=\"5000\": a side of 5000 is outside the limit of 1 to 4096"),
        ("--piece rook", "\"rook\" is not a piece"),
        ("--blocked i9", "--blocked=\"i9\": i9 is off the 8×8 board"),
        ("--algorithm best", "\"best\" is not one of bfs, "),
        ("--algorithm dfs --bound 1001", "from 0 to 1000"),
        ("--format csv", "\"csv\" is not one of pairs, poj1915, map"),
        ("cases --plain", "--plain"),
        ("path a1", "<TO>"),
        ("--encoding klingon", "'klingon' for '--encoding <LABEL>': write a label such as gbk"),
        ("check --timeout 0 --run x", "'0' for '--timeout <SECONDS>'"),
        ("check --timeout nan --run x", "'nan' for '--timeout <SECONDS>'"),
        ("check --timeout 5", "--run"),
        ("check --run", "--run"),
        ("check out.txt --run x", "cannot be used with"),
        ("--size 9 path a1 b2", "put 'path' first"),
        ("e2 e4", "knight-moves path e2 e4"),
    ] {
        let ran = run(arguments, "a1 h8\n");
        assert_has(&ran.errors, message);
        assert_eq!((ran.out.as_str(), ran.status), ("", 2), "{arguments}");
    }
}

#[test]
fn every_true_algorithm_agrees_with_the_fast_solver() {
    let cases = quietly("cases", "");
    let expected = quietly("", &cases);
    for algorithm in ["bfs", "bfs --stop dequeued", "bidirectional", "astar"] {
        assert_eq!(quietly(&format!("--algorithm {algorithm}"), &cases), expected, "{algorithm}");
    }
    assert_eq!(quietly("--algorithm dfs --plain", "a1 h8\nc7 a8\n"), "6\n1\n");
}

#[test]
fn a_search_that_stops_short_never_says_there_is_no_way() {
    assert_eq!(
        quietly("--algorithm dfs --bound 5", "a1 h8"),
        "The search from a1 to h8 stopped at its bound of 5.\n"
    );
    assert_eq!(quietly("--algorithm dfs --bound 5 --plain", "a1 h8\na1 b3"), "beyond-bound\n1\n");
    let ran = run("--algorithm bfs-unmarked --size 40 --plain", "a1 an40");
    assert_eq!(ran.out, "gave-up\n");
    assert_has(&ran.errors, "the mistake gives no number; the true answer is 26");
}

#[test]
fn a_mistake_has_the_true_answer_beside_it() {
    let ran = run("--algorithm bidirectional-wrong-depth", "a1 a2\n");
    assert_eq!(ran.out, "To get from a1 to a2 takes 2 knight moves.\n");
    assert_has(&ran.errors, "bidirectional-wrong-depth is a deliberate mistake");
    assert_has(&ran.errors, "a1 to a2: the mistake says 2; the true answer is 3\n");
}

#[test]
fn an_option_with_no_effect_is_pointed_out() {
    assert_has(&run("--bound 3", "a1 h8").errors, "--bound has no effect");
    assert_has(&run("--stop dequeued", "a1 h8").errors, "--stop has no effect");
}
