use knight_moves::grading::{Fit, Grader, Misplacement, Pattern, Slip, Standing, Verdict};
use knight_moves::{Board, Move, Problem, Size, Square};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{all_pairs, oracle, seeded};
use crate::{cases_in, grade};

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

#[test]
fn a_constant_miscount_is_named() {
    let verdict = grade_program(|from, to| truth(from, to) + 1);
    assert_eq!(
        (verdict.wrong, verdict.pattern),
        (4096, Some(Pattern::OneTooMany { spares_same_square: false }))
    );
    assert_eq!(verdict.simplest.unwrap().quote.line, 1);

    let verdict = grade_program(|from, to| (truth(from, to) - 1).max(0));
    assert_eq!(
        (verdict.wrong, verdict.pattern),
        (4032, Some(Pattern::OneTooFew { spares_same_square: true }))
    );
    let simplest = verdict.simplest.unwrap();
    assert_eq!((simplest.claimed, simplest.moves), (Some(0), Some(1)));
    assert_eq!(simplest.path, ["a1", "b3"].map(|name| name.parse().unwrap()));
}

#[test]
fn a_pattern_is_only_what_is_seen() {
    let seen = |program: fn(Square, Square) -> i64| {
        let verdict = grade_program(program);
        assert_eq!(verdict.fit, None);
        verdict.pattern
    };
    assert_eq!(seen(|from, to| truth(from, to) * 2), Some(Pattern::TooLong));
    assert_eq!(seen(|from, to| truth(from, to).min(4)), Some(Pattern::TooShort));
    let gives_up = |from, to| Some(truth(from, to)).filter(|&it| it < 5).unwrap_or(-1);
    assert_eq!(seen(gives_up), Some(Pattern::NoWay { lines: 180 }));
    assert_eq!(seen(|_, _| 1), Some(Pattern::Constant { moves: 1 }));
    assert_eq!(seen(|from, to| truth(from, to) ^ 1), None);
    assert_eq!(grade("To get from e2 to e4 takes 3 knight moves.").pattern, None);
}

#[test]
fn a_cause_needs_every_one_of_the_answers() {
    let lame = Board::open(Size::default(), "1,2 2,1 2,-1 1,-2 -1,-2 -2,-1 -2,1".parse().unwrap());
    let answer = |from, to| oracle(&Problem::new(lame.clone(), from, to).unwrap());
    let mut lines: Vec<_> = all_pairs()
        .map(|(from, to)| sentence(from, to, answer(from, to).map_or(-1, i64::from)))
        .collect();
    let Some(Fit::Rules { missing_moves, .. }) = grade(lines.concat()).fit else { panic!() };
    assert_eq!(missing_moves, [Move::new(-1, 2)]);

    let last = lines.pop().unwrap();
    assert_eq!(grade(lines.concat()).fit, None);
    assert_eq!(grade(lines.concat() + &last.replace('0', "2")).fit, None);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn against_cases_only_the_exact_sequence_passes(
        [cases, answered] in [vec(0..4_u16, 1..6), vec(0..4_u16, 1..6)],
    ) {
        let pair = |&code: &u16| [code / 2, code % 2].map(|file| Square::new(file, 0));
        let input = cases.iter().map(pair).map(|[from, to]| format!("{from} {to}\n"));
        let mut grader = Grader::against(cases_in(&input.collect::<Vec<_>>().concat(), ""));
        for [from, to] in answered.iter().map(pair) {
            grader.push(sentence(from, to, truth(from, to)).as_bytes());
        }
        let verdict = grader.finish();
        prop_assert_eq!(verdict.passes(), cases == answered);
        prop_assert_eq!(verdict.lines(), answered.len() as u64);
        let surplus = verdict.misplacements.iter().filter(|misplaced| {
            matches!(misplaced.kind, Misplacement::Repeated | Misplacement::Extra)
        });
        let surplus: u64 = surplus.map(|misplaced| misplaced.lines).sum();
        prop_assert_eq!(verdict.lines() - surplus + verdict.missing, cases.len() as u64);
    }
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
    assert_eq!(verdict.standing, Standing::Partial);
    assert_eq!(verdict.title.unwrap().line, 1);
    assert_eq!((verdict.stray_space, verdict.misplacements[0].line), (Some(3), 3));
    assert_eq!(verdict.missing, 4095);

    let swapped: String =
        all_pairs().map(|(from, to)| sentence(to, from, truth(to, from))).collect();
    assert_eq!(grade(swapped).standing, Standing::Unordered);
    let clean = grade_program(truth);
    assert_eq!(
        clean,
        Verdict { standing: Standing::Accepted, cases: 4096, right: 4096, ..Verdict::default() }
    );
}
