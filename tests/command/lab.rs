//! The manual's lab, run as it is written.

use std::path::Path;
use std::process::Command;

use crate::{Ran, assert_has, scratch, search_path};

fn blocks(language: &str) -> Vec<&'static str> {
    let fenced = include_str!("../../docs/lab.md").split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

pub fn model_answer() -> String {
    let [starter, answer] = blocks("python")[..] else { panic!() };
    let gap = starter.lines().find(|line| line.contains("Replace this line")).unwrap();
    starter.replace(gap, answer)
}

fn shell(line: &str, folder: &Path) -> Ran {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(folder).env("PATH", search_path());
    shell.env("GITHUB_STEP_SUMMARY", "summary.md").output().unwrap().into()
}

#[test]
fn the_starter_fails_and_the_model_answer_passes_by_hand_and_in_ci() {
    let steps = blocks("yaml")[0].lines().filter_map(|line| Some(line.split_once("run: ")?.1));
    let [install, mark, summarise] = steps.collect::<Vec<_>>()[..] else { panic!() };
    // A template repository's variables and secrets are not copied with it.
    assert!(!install.contains('$'));
    let folder = scratch("lab");
    for (program, status, said) in [
        (
            blocks("python")[0].to_owned(),
            1,
            "It is wrong when run alone, with this input:\n    2 3\n",
        ),
        (model_answer(), 0, "Every line is right."),
    ] {
        _ = std::fs::remove_dir_all(&folder);
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(folder.join("solution.py"), program).unwrap();
        let by_hand = shell(blocks("sh")[0], &folder);
        assert_has(&by_hand.out, said);
        assert_eq!([by_hand.status, shell(mark, &folder).status], [status; 2]);
        assert_eq!(shell(summarise, &folder).status, 0);
        assert_has(&std::fs::read_to_string(folder.join("summary.md")).unwrap(), &by_hand.out);
    }
}
