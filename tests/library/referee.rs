//! The referee accepts every breadth-first search, and nothing else.

use std::collections::{BTreeSet, HashMap, VecDeque};

use knight_moves::{Problem, Referee, Refusal, Square};
use proptest::prelude::*;

use crate::support::{any_piece, any_problem, legal_moves, problem, seeded};

/// One plain BFS part of the way through: its queue, and every square that has been in it.
type State = (VecDeque<Square>, BTreeSet<Square>);

fn orders(squares: &[Square]) -> Vec<Vec<Square>> {
    if squares.is_empty() {
        return vec![Vec::new()];
    }
    let beginning_with = |&first: &Square| {
        let rest: Vec<_> = squares.iter().copied().filter(|&other| other != first).collect();
        orders(&rest).into_iter().map(move |order| [vec![first], order].concat())
    };
    squares.iter().flat_map(beginning_with).collect()
}

/// Where the searches that have `square` at the front can be next, under every order of moves.
fn after_taking(problem: &Problem, states: &[State], square: Square) -> Vec<State> {
    let mut next = Vec::new();
    for (queue, seen) in states.iter().filter(|(queue, _)| queue.front() == Some(&square)) {
        let mut new = legal_moves(problem, square);
        new.retain(|to| !seen.contains(to));
        for order in orders(&new) {
            let queue = queue.iter().skip(1).chain(&order).copied().collect();
            next.push((queue, seen.iter().chain(&order).copied().collect()));
        }
    }
    next
}

/// Tries every square after every order that has been accepted, and counts the whole orders.
fn compare(problem: &Problem, referee: &Referee, states: &[State]) -> usize {
    let fronts: BTreeSet<_> =
        states.iter().filter_map(|(queue, _)| queue.front()).copied().collect();
    assert_eq!(referee.allowed().collect::<BTreeSet<_>>(), fronts);
    let size = problem.board().size();
    let mut whole = usize::from(fronts.is_empty());
    for file in 0..=size.files() {
        for square in (0..=size.ranks()).map(|rank| Square::new(file, rank)) {
            assert_eq!(referee.check(square).is_ok(), fronts.contains(&square), "{square}");
            if fronts.contains(&square) {
                let mut referee = referee.clone();
                referee.take(square).unwrap();
                whole += compare(problem, &referee, &after_taking(problem, states, square));
            }
        }
    }
    whole
}

fn count_orders(text: &str) -> usize {
    let problem = problem(text);
    let first = ([problem.start()].into(), [problem.start()].into());
    compare(&problem, &Referee::new(problem.board(), problem.start()), &[first])
}

#[test]
fn on_small_boards_it_accepts_exactly_what_some_order_of_moves_gives() {
    assert_eq!(count_orders("size=3"), 2);
    assert_eq!(count_orders("size=2&piece=king"), 6);
    for text in ["size=4", "size=5x4&piece=horse&blocked=d2", "size=4&piece=1,0 0,1 -1,2"] {
        assert!(count_orders(text) > 10, "{text}");
    }
}

#[test]
fn each_refusal_has_its_reason_and_changes_nothing() {
    let problem = problem("blocked=e3");
    let mut referee = Referee::new(problem.board(), problem.start());
    let mut take = |name: &str| referee.take(name.parse().unwrap());
    assert_eq!(take("b3"), Err(Refusal::NotDiscovered));
    assert_eq!([take("a1"), take("c2")], [Ok(()); 2]);
    assert_eq!(take("e1"), Err(Refusal::TooEarly));
    assert_eq!(take("a1"), Err(Refusal::Taken));
    assert_eq!(take("e3"), Err(Refusal::Blocked));
    // Its file is that of b3, plus 4096.
    assert_eq!(take("fap3"), Err(Refusal::NotDiscovered));
    assert_eq!([take("b3"), take("e1")], [Ok(()); 2]);
    assert_eq!(Referee::new(problem.board(), "e3".parse().unwrap()).allowed().count(), 0);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn on_any_tiny_board_it_accepts_nothing_else(text in any_problem(4, any_piece())) {
        let problem = problem(&text);
        // A king in the middle has 8! orders for its first expansion alone.
        prop_assume!(problem.board().size().area() <= 12 && legal_moves(&problem, problem.start()).len() <= 5);
        prop_assert!(count_orders(&text) > 0);
    }

    #[test]
    fn it_accepts_another_order_of_moves_at_each_square(
        text in any_problem(40, any_piece()),
        luck in prop::collection::vec(any::<u16>(), 97),
    ) {
        let (problem, mut luck) = (problem(&text), luck.into_iter().cycle());
        let mut referee = Referee::new(problem.board(), problem.start());
        let mut queue = VecDeque::from([problem.start()]);
        let mut found = HashMap::from([(problem.start(), (0, None))]);
        while let Some(square) = queue.pop_front() {
            prop_assert_eq!(referee.take(square), Ok(()));
            let (depth, parent) = found[&square];
            prop_assert_eq!((referee.depth(square), referee.parent(square)), (Some(depth), parent));
            let mut moves = legal_moves(&problem, square);
            moves.sort_by_cached_key(|_| luck.next());
            for to in moves {
                found.entry(to).or_insert_with(|| {
                    queue.push_back(to);
                    (depth + 1, Some(square))
                });
            }
        }
        prop_assert_eq!(referee.allowed().next(), None);
    }
}
