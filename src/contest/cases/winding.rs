//! A long way for any piece, to catch a search that gives up or a number that overflows.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::roads::{carved, leg};
use crate::board::{Move, Piece, Problem, Size, Square};

/// How many steps forward and back the search for it may take, for each square of the board.
const STEPS_A_SQUARE: usize = 12;
const BESIDE: [Move; 5] =
    [Move::new(0, 0), Move::new(0, 1), Move::new(1, 0), Move::new(0, -1), Move::new(-1, 0)];

/// One road with no shortcut. It keeps as near a1 as it can, and so fills the board tightly.
pub(super) fn winding(size: Size, piece: &Piece) -> Option<Problem> {
    let mut road =
        Road { piece, squares: Vec::new(), places: Map::default(), uses: Map::default() };
    let (mut longest, mut untried) = (Vec::new(), vec![vec![Square::default()]]);
    for _ in 0..STEPS_A_SQUARE * size.area() {
        let Some(choices) = untried.last_mut() else { break };
        let Some(square) = choices.pop() else {
            if road.squares.len() > longest.len() {
                longest.clone_from(&road.squares);
            }
            untried.pop();
            road.retreat();
            continue;
        };
        road.advance(square);
        if road.has_new_shortcut() {
            road.retreat();
        } else {
            untried.push(road.ways_on(size));
        }
    }
    let longest = if road.squares.len() > longest.len() { road.squares } else { longest };
    Problem::new(carved(size, piece, &[&longest]), *longest.first()?, *longest.last()?).ok()
}

type Map = FxHashMap<Square, usize>;

struct Road<'a> {
    piece: &'a Piece,
    squares: Vec<Square>,
    /// Where each of them comes on the road.
    places: Map,
    /// How many moves need a square to be free.
    uses: Map,
}

impl Road<'_> {
    /// The last square, and the leg of the move to it.
    fn newest(&self) -> Vec<Square> {
        match self.squares[..] {
            [.., from, to] => vec![to, leg(self.piece, from, from.move_to(to))],
            _ => self.squares.clone(),
        }
    }

    fn advance(&mut self, square: Square) {
        self.places.insert(square, self.squares.len());
        self.squares.push(square);
        for square in self.newest() {
            *self.uses.entry(square).or_default() += 1;
        }
    }

    fn retreat(&mut self) {
        for square in self.newest() {
            *self.uses.entry(square).or_default() -= 1;
        }
        if let Some(square) = self.squares.pop() {
            self.places.remove(&square);
        }
    }

    /// The best choice comes last.
    fn ways_on(&self, size: Size) -> Vec<Square> {
        let here = self.squares[self.squares.len() - 1];
        let mut ways: Vec<_> = self.piece.moves().iter().map(|&step| here.plus(step)).collect();
        ways.retain(|&to| size.contains(to) && !self.places.contains_key(&to));
        ways.sort_by_key(|to| Reverse(to.file + to.rank));
        ways
    }

    /// Only a square that can land on a newly freed one, or has it for a leg, can have gained a move.
    fn has_new_shortcut(&self) -> bool {
        let near = |square: Square| {
            self.piece.moves().iter().chain(&BESIDE).map(move |&step| square.plus(-step))
        };
        self.newest().into_iter().flat_map(near).any(|from| self.can_leave_road(from))
    }

    fn can_leave_road(&self, from: Square) -> bool {
        let Some(&place) = self.places.get(&from) else { return false };
        let is_free = |square| self.uses.get(&square).is_some_and(|&uses| uses > 0);
        self.piece.moves().iter().any(|&step| {
            let to = from.plus(step);
            is_free(to)
                && is_free(leg(self.piece, from, step))
                && self.places.get(&to).is_none_or(|&there| there > place + 1)
        })
    }
}
