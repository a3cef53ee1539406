use std::collections::{HashMap, VecDeque};

use knight_moves::judge::{Pattern, Slip, Verdict};
use knight_moves::{Board, Problem, Square};

use crate::grade;
use crate::support::{all_pairs, oracle};

fn truth(start: Square, target: Square) -> i64 {
    oracle(&Problem::new(Board::default(), start, target).unwrap()).unwrap().into()
}

fn sentence(start: Square, target: Square, moves: i64) -> String {
    format!("To get from {start} to {target} takes {moves} knight moves.\n")
}

/// The verdict on a program that is given all pairs.
fn grade_program(mut program: impl FnMut(Square, Square) -> i64) -> Verdict {
    grade(all_pairs().map(|(from, to)| sentence(from, to, program(from, to))).collect::<String>())
}

/// A student's search, whose faults are in how it is called.
#[derive(Default)]
struct Student {
    depths: HashMap<Square, i64>,
    takes_newest: bool,
    stops_at_target: bool,
}

impl Student {
    fn search(&mut self, start: Square, target: Square) -> Option<i64> {
        let board = Board::default();
        let mut queue = VecDeque::from([start]);
        self.depths.insert(start, 0);
        let mut found = None;
        while let Some(square) =
            if self.takes_newest { queue.pop_back() } else { queue.pop_front() }
        {
            let depth = self.depths[&square];
            if square == target {
                found = Some(depth);
                if self.stops_at_target {
                    break;
                }
            }
            for next in board.destinations(square) {
                self.depths.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    depth + 1
                });
            }
        }
        found
    }
}

#[test]
fn a_constant_miscount_is_named() {
    let verdict = grade_program(|from, to| truth(from, to) + 1);
    assert_eq!((verdict.wrong, verdict.pattern), (4096, Some(Pattern::OneTooMany)));
    assert_eq!(verdict.simplest.unwrap().quote.line, 1);

    let verdict = grade_program(|from, to| (truth(from, to) - 1).max(0));
    assert_eq!((verdict.wrong, verdict.pattern), (4032, Some(Pattern::OneTooFew)));
    let simplest = verdict.simplest.unwrap();
    assert_eq!((simplest.claimed, simplest.moves), (Some(0), 1));
    assert_eq!(simplest.path, ["a1", "b3"].map(|name| name.parse().unwrap()));
    assert_eq!(verdict.before, None);
}

#[test]
fn marks_that_are_never_cleared_are_named_whatever_they_lead_to() {
    for (stops_at_target, reads_table) in [(false, false), (true, false), (false, true)] {
        let mut student = Student { stops_at_target, ..Student::default() };
        let verdict = grade_program(|from, to| {
            let found = student.search(from, to).unwrap_or(-1);
            if reads_table { student.depths[&to] } else { found }
        });
        assert_eq!(verdict.pattern, Some(Pattern::NotCleared), "{stops_at_target} {reads_table}");
        let (before, wrong) = (verdict.before.unwrap(), verdict.simplest.unwrap());
        assert_eq!(before.quote.line + 1, wrong.quote.line);
        assert_eq!(before.claimed, Some(before.moves.into()));
    }
}

#[test]
fn other_faults_are_not_blamed_on_old_marks() {
    let pattern = |program: fn(Square, Square) -> i64| grade_program(program).pattern;
    let stack =
        |from, to| Student { takes_newest: true, ..Student::default() }.search(from, to).unwrap();
    assert_eq!(pattern(stack), Some(Pattern::TooLong));
    assert_eq!(pattern(|from, to| truth(from, to).min(4)), Some(Pattern::TooShort));
    let round_trip = |from, to| if from == to { 2 } else { truth(from, to) };
    assert_eq!(pattern(round_trip), Some(Pattern::SameSquare));
    let king = |from: Square, to: Square| {
        from.file.abs_diff(to.file).max(from.rank.abs_diff(to.rank)).into()
    };
    assert_eq!(pattern(king), None);
    assert_eq!(pattern(|from, to| Some(truth(from, to)).filter(|&it| it < 5).unwrap_or(-1)), None);
    assert_eq!(pattern(|_, _| 3), None);
    assert_eq!(grade("To get from e2 to e4 takes 3 knight moves.").pattern, None);
}

#[test]
fn near_misses_are_malformed_and_named() {
    for (line, slip, is_answered) in [
        ("To get from b1 to c3 takes 1 knight move.", Slip::Singular, true),
        ("To get from b1 to c3 takes 1 knight moves", Slip::NoFullStop, true),
        ("to get from B1 to C3 takes 1 Knight moves.", Slip::Capitals, true),
        ("To get from b1 to c3 takes  1 knight moves .", Slip::Spacing, true),
        ("To get fromb1toc3takes1knight moves.", Slip::Spacing, true),
        ("To get from b1 to c3 takes 1 knight moves。", Slip::Lookalike, true),
        ("Case 1: To get from b1 to c3 takes 1 knight moves.", Slip::ExtraText, true),
        ("To get from b1 to c3 takes 1 moves.", Slip::Wording, true),
        ("To get from b1 to c3 takes 1.0 knight moves.", Slip::Wording, true),
        ("To get from b1 to c3 takes knight moves.", Slip::Wording, false),
        ("To get from b0 to c2 takes 1 knight moves.", Slip::BadSquare, false),
        (&"To get from b1 to c3 takes 1 knight moves.".repeat(4096), Slip::RunTogether, false),
        (&"x".repeat(70_000), Slip::TooLong, false),
        ("1", Slip::NumberOnly, false),
        ("b1 c3", Slip::Input, false),
        ("Enter two squares:", Slip::NotAnAnswer, false),
    ] {
        let verdict = grade(line);
        assert_eq!((verdict.right, verdict.wrong, verdict.malformed), (0, 0, 1), "{slip:?}");
        assert_eq!(verdict.slips[0].slip, slip);
        assert_eq!(verdict.missing, 4096 - u64::from(is_answered), "{slip:?}");
        assert!(!verdict.passes());
    }
}

#[test]
fn any_false_claim_is_wrong_whatever_its_form() {
    for (line, claimed) in [
        ("To get from b1 to c3 takes -1 knight moves.", Some(-1)),
        ("To get from b1 to c3 takes 2147483647 knight moves.", Some(2_147_483_647)),
        ("To get from b1 to c3 takes 3 knight moves", Some(3)),
        ("There is no way to get from b1 to c3.", None),
    ] {
        let verdict = grade(line);
        assert_eq!((verdict.wrong, verdict.malformed), (1, 0));
        assert_eq!(verdict.simplest.unwrap().claimed, claimed);
    }
}

#[test]
fn what_passes_here_but_may_not_pass_a_judge_is_noted() {
    let line = "To get from e2 to e4 takes 2 knight moves.";
    let verdict = grade(format!("Sample Output\n{line}\n{line} \n"));
    assert!(verdict.passes());
    assert_eq!(verdict.title.unwrap().line, 1);
    assert_eq!((verdict.stray_space, verdict.repeated.unwrap().line), (Some(3), 3));
    assert_eq!(verdict.missing, 4095);

    let swapped: String =
        all_pairs().map(|(from, to)| sentence(to, from, truth(to, from))).collect();
    assert!(grade(swapped).is_reordered);
    let clean = grade_program(truth);
    assert_eq!(clean, Verdict { right: 4096, ..Verdict::default() });
}
