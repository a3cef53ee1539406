use knight_moves::contest::blocked_list;
use knight_moves::{Board, Square};
use proptest::prelude::*;

use crate::support::{any_problem, problem, seeded};

#[test]
fn blocked_squares_are_joined_into_rectangles() {
    let list = |options| blocked_list(problem(options).board());
    assert_eq!(list("").unwrap(), "");
    assert_eq!(list("blocked=c1-d2 c3-d5 h2 a7-h7").unwrap(), "c1-d5 h2 a7-h7");
    assert!(list("size=300&blocked=random:50:1").unwrap().starts_with("a1-kn300:"));
    assert_eq!(list("size=1001x1000&blocked=random:50:1"), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_list_blocks_the_same_squares(options in any_problem(70, Just("knight".to_owned()))) {
        let board = problem(&options).board().clone();
        let (size, list) = (board.size(), blocked_list(&board).unwrap().parse().unwrap());
        let copy = Board::new(size, board.piece().clone(), &list, &[]).unwrap();
        for rank in 0..size.ranks() {
            for square in (0..size.files()).map(|file| Square::new(file, rank)) {
                prop_assert_eq!(copy.is_blocked(square), board.is_blocked(square));
            }
        }
    }
}
