//! Shell sessions kept as text, which must still run as written.

use std::process::Command;

/// Runs each `$` line of `session`, and compares what it prints with the lines below it.
fn replay(session: &str, script: impl Fn(&str) -> String) -> usize {
    let path = crate::search_path();
    let session = format!("\n{session}");
    let steps = session.split("\n$ ").skip(1);
    // A student's own program is not at hand.
    let steps: Vec<_> = steps.filter(|step| !step.contains("./solution")).collect();
    for step in &steps {
        let (line, expected) = step.split_once('\n').unwrap_or((step, ""));
        let mut shell = Command::new("sh");
        let output = shell.args(["-c", &script(line)]).env("PATH", &path).output().unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stdout).trim_end(),
            expected.trim_end(),
            "{line}"
        );
    }
    steps.len()
}

#[test]
fn the_release_keeps_its_flags_its_output_and_its_exit_statuses() {
    let script = |line: &str| format!("exec 2>/dev/null; {line}; echo \"[exit $?]\"");
    assert!(replay(include_str!("../released/command.txt"), script) > 100);
}

#[test]
fn the_manual_shows_real_output() {
    let pages = [include_str!("../../docs/command-line.md"), include_str!("../../docs/judge.md")];
    let blocks = pages.into_iter().flat_map(|page| page.split("```console\n").skip(1));
    let sessions = blocks.map(|block| block.split_once("```").unwrap().0);
    let script = |line: &str| format!("exec 2>&1; {line}");
    assert!(sessions.map(|session| replay(session, script)).sum::<usize>() > 10);
}
