use knight_moves::contest::walled_problems;
use knight_moves::{Problem, Square};

use crate::support::oracle;

fn ends(problem: &Problem) -> [Square; 2] {
    [problem.start(), problem.target()]
}

#[test]
fn problems_grow_and_have_every_kind_for_any_piece() {
    for piece in ["knight", "horse", "king", "0,1", "1,2 2,-1 -1,-1"] {
        for count in [50, 200] {
            let problems = walled_problems(&piece.parse().unwrap(), count, 7);
            let sizes: Vec<_> = problems.iter().map(|it| it.board().size()).collect();
            assert_eq!(problems.len(), count);
            assert!(sizes.is_sorted_by_key(|size| size.area()));
            assert!(sizes.iter().all(|size| size.files().max(size.ranks()) <= 26));
            assert_eq!(sizes[count - 1].to_string(), "26");
            assert!(sizes.iter().any(|size| size.files().min(size.ranks()) <= 2));

            let answers: Vec<_> = problems.iter().map(oracle).collect();
            for wanted in [Some(0), Some(1), None] {
                assert!(answers.contains(&wanted), "{piece}, {count}: {wanted:?}");
            }
            assert!(answers.iter().any(|&moves| moves > Some(5)), "{piece}");
            let comes_back = |three: &[Problem]| {
                let [first, second, third] = [0, 1, 2].map(|at| ends(&three[at])[0]);
                first == third && first != second
            };
            assert!(problems.windows(3).any(comes_back), "{piece}, {count}");
        }
    }
}

#[test]
fn a_seed_decides_the_problems() {
    let of = |seed| -> Vec<_> {
        walled_problems(&"knight".parse().unwrap(), 23, seed).iter().map(ends).collect()
    };
    assert_eq!(of(1), of(1));
    assert_ne!(of(1), of(2));
    assert_eq!(of(1).len(), 23);
}
