use knight_moves::contest::Recipe;
use knight_moves::{Problem, Square};

use crate::support::oracle;

const RECIPE: Recipe = Recipe {
    count: 400,
    winding_side: 26,
    has_costs: false,
    may_estimate: true,
    may_meet: true,
    has_own_moves: true,
};

fn ends(problem: &Problem) -> [Square; 2] {
    [problem.start(), problem.target()]
}

#[test]
fn problems_are_mostly_tiny_and_have_every_kind_for_any_piece() {
    for (piece, long_way) in [
        ("knight", 200),
        ("horse", 150),
        ("king", 300),
        ("wazir", 350),
        ("camel", 100),
        ("1,2 2,-1 -1,-1", 50),
    ] {
        let problems = RECIPE.problems(&piece.parse().unwrap());
        let sizes: Vec<_> = problems.iter().map(|it| it.board().size()).collect();
        assert_eq!(problems.len(), RECIPE.count);
        assert!(sizes.iter().all(|size| size.files().max(size.ranks()) <= 26));
        assert!(sizes.iter().filter(|size| size.area() <= 81).count() > 300, "{piece}");
        assert!(sizes.iter().any(|size| size.files().min(size.ranks()) <= 2));

        let answers: Vec<_> = problems.iter().map(oracle).collect();
        for wanted in [Some(0), Some(1), None] {
            assert!(answers.contains(&wanted), "{piece}: {wanted:?}");
        }
        assert!(answers.iter().any(|&moves| moves > Some(long_way)), "{piece}");
        let comes_back = |three: &[Problem]| {
            let [first, second, third] = [0, 1, 2].map(|at| ends(&three[at])[0]);
            first == third && first != second
        };
        assert!(problems.windows(3).any(comes_back), "{piece}");
    }
}

#[test]
fn a_piece_too_large_for_the_boards_still_gets_its_problems() {
    for piece in ["13,14", "4095,1", "4095,4095 -4095,0"] {
        assert_eq!(RECIPE.problems(&piece.parse().unwrap()).len(), RECIPE.count);
    }
}
