//! `--costs`, `--weight`, and searches whose answer may not be the true one.

use crate::{assert_has, quietly, run};

const RIDGE: &str = "--piece wazir --costs d1-e6=5";

#[test]
fn an_answer_has_its_cost() {
    let sentence = "To get from b4 to g4 takes 11 knight moves and costs 11.\n";
    for search in ["", "--algorithm dijkstra", "--algorithm astar"] {
        assert_eq!(quietly(&format!("{RIDGE} {search}"), "b4 g4"), sentence);
        assert_eq!(
            quietly(&format!("{RIDGE} {search} --plain"), "b4 g4\nd4 d4\nc1 d1"),
            "11\n0\n5\n"
        );
    }
    assert_eq!(quietly("distances a1 --size 3x2 --piece wazir --costs b1=9", ""), "1 2 3\n0 9 4\n");
    let no_way = "There is no way to get from a1 to b2.\n";
    assert_eq!(quietly("--size 3 --costs a2=2", "a1 b2"), no_way);
}

#[test]
fn a_search_that_misses_the_true_answer_has_it_beside_its_own() {
    for (search, name) in [("bfs", "bfs"), ("greedy", "greedy"), ("astar --weight 3", "astar:3")] {
        let ran = run(&format!("{RIDGE} --algorithm {search}"), "b4 g4\na1 a2");
        assert_has(&ran.out, "To get from b4 to g4 takes 5 knight moves and costs 13.\n");
        let note =
            format!("knight-moves: b4 to g4: {name} finds a cost of 13; the true answer is 11\n");
        assert_eq!((ran.errors, ran.status), (note, 0));
    }
    for trace in ["", "--trace"] {
        let ran = run(&format!("path a1 c2 --algorithm dfs-marked {trace}"), "");
        assert_has(&ran.errors, "a1 to c2: dfs-marked says ");
        assert_has(&ran.errors, "the true answer is 1\n");
    }
    assert_eq!(quietly("--algorithm iddfs --plain", "b2 g7"), "4\n");
}

#[test]
fn a_diagram_tells_costs_from_the_path() {
    let out = quietly("path a1 c1 --size 3x2 --piece wazir --costs b1=9,b2=2", "");
    assert_has(&out, "takes 4 knight moves and costs 5.\na1 a2 b2 c2 c1\n");
    assert_has(&out, "2   1  3  4\n1   0 +9  5\n");
}

#[test]
fn a_trace_on_costs_is_of_a_search_that_heeds_them() {
    let trace = quietly(&format!("path b4 g4 --trace {RIDGE}"), "");
    assert_eq!(trace, quietly(&format!("path b4 g4 --trace {RIDGE} --algorithm dijkstra"), ""));
    assert_eq!(trace.lines().count(), 2 + 50);
    assert_has(trace.lines().last().unwrap(), "11");
}

#[test]
fn bad_values_are_named() {
    for (arguments, message) in
        [("--costs d4=10", "--costs=\"d4=10\""), ("--algorithm astar --weight 0", "--weight=\"0\"")]
    {
        let ran = run(arguments, "a1 h8");
        assert_has(&ran.errors, message);
        assert_eq!((ran.out.as_str(), ran.status), ("", 2));
    }
    let ran = run("--costs d4=2", "1\n8\n0 0\n1 2\n");
    assert_has(&ran.errors, "costs are not used");
}
