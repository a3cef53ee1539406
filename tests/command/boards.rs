use crate::{assert_has, quietly, run};

#[test]
fn path_is_numbered_on_a_board_with_its_blocked_squares() {
    assert_eq!(
        quietly("path A1 c5 --size 4x5 --blocked c2,a4-b4", ""),
        "To get from a1 to c5 takes 2 knight moves.\na1 b3 c5\n\n\
         5  . . 2 .\n\
         4  # # . .\n\
         3  . 1 . .\n\
         2  . . # .\n\
         1  0 . . .\n   a b c d\n"
    );
    assert_eq!(quietly("path a1 b2 --size 3", ""), "There is no way to get from a1 to b2.\n");
}

#[test]
fn a_large_board_is_drawn_only_near_the_path() {
    let out = quietly("path aa100 ab102 --size 1000", "");
    assert_has(&out, "\n100   .  .  0  .  .  .\n");
    assert!(out.ends_with("      y  z aa ab ac ad\n"), "{out}");

    let ran = run("path a1 kn300 --size 300", "");
    assert_eq!(ran.out.lines().nth(1).unwrap().split(' ').count(), 201);
    assert_has(&ran.errors, "too many squares to draw");
    assert_eq!(ran.status, 0);
}

#[test]
fn path_takes_a_piece_and_an_algorithm() {
    assert_has(&quietly("path a1 b3 --piece horse --blocked a2", ""), "takes 3 ");
    assert_has(&quietly("path c1 a5 --piece -1,2;2,1 --algorithm astar", ""), "\nc1 b3 a5\n");
    assert_has(&quietly("path a1 h8 --algorithm dfs --bound 5", ""), "bound of 5");
}

#[test]
fn a_bad_square_is_bad_input() {
    for (arguments, message) in [
        ("path i9 a1", "FROM: i9 is off the 8×8 board"),
        ("path a1 b3 --blocked b3", "TO: b3 is blocked"),
        ("distances 11", "FROM: \"11\" is not a square"),
    ] {
        let ran = run(arguments, "");
        assert_has(&ran.errors, message);
        assert_eq!((ran.out.as_str(), ran.status), ("", 1));
    }
}

#[test]
fn distances_run_from_the_top_rank_down() {
    assert_eq!(quietly("distances a1 --size 3", ""), "2 1 4\n3 -1 1\n0 3 2\n");
    assert_eq!(quietly("distances a1 --size 3x2 --piece king --blocked c2", ""), "1 1 -1\n0 1 2\n");
    let large = quietly("distances a1 --size 300", "");
    assert_eq!(large.lines().count(), 300);
    assert!(large.lines().next().unwrap().ends_with(" 200"));
}

#[test]
fn random_blocking_spares_the_ends_of_each_pair() {
    assert_eq!(quietly("--plain --blocked random:100:1", "a1 b3\nb3 c5\na1 c5\n"), "1\n1\n-1\n");
    assert_eq!(
        quietly("distances a1 --size 3x2 --blocked random:100:1", ""),
        "-1 -1 -1\n0 -1 -1\n"
    );
}

#[test]
fn a_trace_has_a_step_a_line_and_nothing_else() {
    assert_eq!(
        quietly("path a1 c5 --trace", ""),
        "step\tside\tsquare taken\testimate\tsquares added\tqueue after\tmeeting\tresult\n\
         0\t\t\t\t\ta1\t\t\n\
         1\tstart\ta1\t\tb3 c2\tb3 c2\t\t\n\
         2\tstart\tb3\t\tc5\tc2 c5\t\tfound: 2\n"
    );
    assert_eq!(quietly("path a1 c5 --trace --stop dequeued", "").lines().count(), 6);
    let ran = run("path a1 a2 --trace --algorithm bidirectional-wrong-depth", "");
    assert!(ran.out.ends_with("\tclaims: 2\n"));
    assert_has(&ran.errors, "the true answer is 3");
}
