//! Whether squares come in an order that a breadth-first search could take them in.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::board::{Board, Side, Square};

/// Follows someone else's breadth-first search, and knows which squares it may take next.
///
/// Programs list their moves differently, so the squares that one expansion discovers may come in
/// any order. They all come before the squares that a later expansion discovers. Time and memory
/// are in proportion to the squares taken, whatever the size of the board.
///
/// ```
/// # use knight_moves::{Board, Referee, Refusal};
/// let mut referee = Referee::new(&Board::default(), "a1".parse()?);
/// for name in ["a1", "c2", "b3"] {
///     referee.take(name.parse()?)?;
/// }
/// let allowed: Vec<_> = referee.allowed().map(|square| square.to_string()).collect();
/// assert_eq!(allowed, ["d4", "e3", "e1", "a3", "b4"]);
/// assert_eq!(referee.take("c5".parse()?), Err(Refusal::TooEarly));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Referee {
    board: Board,
    side: Side,
    /// In the order of discovery, so the squares of one expansion lie together.
    discovered: Vec<Discovery>,
    /// Where each square is in `discovered`.
    places: FxHashMap<Square, usize>,
    /// The first place whose square is still waiting.
    front: usize,
    /// Whether the squares of a layer may come in any order.
    is_by_layers: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Discovery {
    pub(crate) square: Square,
    /// The start is its own parent.
    pub(crate) parent: Square,
    pub(crate) depth: u32,
    pub(crate) is_taken: bool,
}

/// Why a breadth-first search cannot take a square next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The square is blocked.
    #[error("the square is blocked")]
    Blocked,
    /// No square taken so far has a move to it.
    #[error("the square has not been discovered")]
    NotDiscovered,
    /// It has been taken before.
    #[error("the square has already been taken")]
    Taken,
    /// A square from an earlier expansion is still waiting.
    #[error("a square that was discovered earlier is still waiting")]
    TooEarly,
}

impl Referee {
    /// A referee whose queue holds `start`, or nothing if that is blocked or off the board.
    pub fn new(board: &Board, start: Square) -> Self {
        Self::for_side(board, start, Side::Start)
    }

    /// Like [`Self::new`], but the target's side walks the moves backwards.
    pub(crate) fn for_side(board: &Board, first: Square, side: Side) -> Self {
        let (discovered, places) = (Vec::new(), FxHashMap::default());
        let mut referee =
            Self { board: board.clone(), side, discovered, places, front: 0, is_by_layers: false };
        if board.check(first).is_ok() {
            referee.discover(first, first, 0);
        }
        referee
    }

    /// Also allows a search that keeps no queue, and takes each layer in an order of its own.
    #[cfg(feature = "judge")]
    pub(crate) fn by_layers(self) -> Self {
        Self { is_by_layers: true, ..self }
    }

    /// Takes `square` from the queue, and discovers the new squares one move from it.
    ///
    /// # Errors
    ///
    /// If no breadth-first search could take it now. Nothing changes then.
    pub fn take(&mut self, square: Square) -> Result<(), Refusal> {
        let place = self.place_if_allowed(square)?;
        self.discovered[place].is_taken = true;
        let (board, depth) = (self.board.clone(), self.discovered[place].depth);
        for next in board.neighbours(square, self.side) {
            self.discover(next, square, depth + 1);
        }
        while self.first_waiting().is_some_and(|first| first.is_taken) {
            self.front += 1;
        }
        Ok(())
    }

    /// Says whether [`Self::take`] would accept `square`, without taking it.
    ///
    /// # Errors
    ///
    /// If no breadth-first search could take it now.
    pub fn check(&self, square: Square) -> Result<(), Refusal> {
        self.place_if_allowed(square).map(|_| ())
    }

    /// The squares that may be taken next, in the piece's order. None once the queue is empty.
    pub fn allowed(&self) -> impl Iterator<Item = Square> {
        let due = self.discovered[self.front..].iter().take_while(|found| self.is_due(found));
        due.filter(|found| !found.is_taken).map(|found| found.square)
    }

    /// The fewest moves to `square`, if it has been discovered.
    pub fn depth(&self, square: Square) -> Option<u32> {
        self.discovery(square).map(|found| found.depth)
    }

    /// The square whose expansion discovered `square`. The start has none.
    pub fn parent(&self, square: Square) -> Option<Square> {
        self.discovery(square).map(|found| found.parent).filter(|&parent| parent != square)
    }

    pub(crate) fn discovery(&self, square: Square) -> Option<Discovery> {
        self.discovered.get(*self.places.get(&square)?).copied()
    }

    /// Every square discovered so far, in order.
    pub(crate) fn discovered(&self) -> &[Discovery] {
        &self.discovered
    }

    pub(crate) fn first_waiting(&self) -> Option<Discovery> {
        self.discovered.get(self.front).copied()
    }

    /// Takes all the squares that are left, in the piece's order.
    pub(crate) fn finished(mut self) -> Self {
        while self.first_waiting().is_some_and(|first| self.take(first.square).is_ok()) {}
        self
    }

    fn place_if_allowed(&self, square: Square) -> Result<usize, Refusal> {
        match self.places.get(&square).copied() {
            None if self.board.is_blocked(square) => Err(Refusal::Blocked),
            None => Err(Refusal::NotDiscovered),
            Some(place) if self.discovered[place].is_taken => Err(Refusal::Taken),
            Some(place) if !self.is_due(&self.discovered[place]) => Err(Refusal::TooEarly),
            Some(place) => Ok(place),
        }
    }

    /// Whether it may come before the first square that is waiting.
    fn is_due(&self, found: &Discovery) -> bool {
        let first = &self.discovered[self.front];
        if self.is_by_layers { found.depth == first.depth } else { found.parent == first.parent }
    }

    fn discover(&mut self, square: Square, parent: Square, depth: u32) {
        if let Entry::Vacant(place) = self.places.entry(square) {
            place.insert(self.discovered.len());
            self.discovered.push(Discovery { square, parent, depth, is_taken: false });
        }
    }
}
