//! Bidirectional breadth-first search.
//!
//! ```text
//! two queues: [start] and [target], both at depth 0
//! while the side whose turn it is has a square waiting:
//!   for each square in that side's layer:
//!     for each move from square to next:
//!       if next is blocked or this side has it: skip it
//!       if the other side has it: join the two halves
//!       add next to this side's queue, at depth[square] + 1
//!   the other side's turn
//! ```
//!
//! A turn is a whole layer. When it begins, each side has every square up to some depth and the
//! two have none in common, so any meeting during the turn makes a shortest path.

use std::collections::VecDeque;

use super::{Entry, Event, Grain, PATIENCE, SkipReason, State, Stepwise, Waiting};
use crate::board::{Hop, Moves, Outcome, Problem, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    /// The start's side queues squares with the other side's latest depth.
    WrongDepth,
    /// A turn is one square instead of one layer.
    BySquare,
}

#[derive(Clone, Debug)]
pub(super) struct Bidirectional {
    state: State,
    queues: [VecDeque<Entry>; 2],
    /// Whose turn it is, and how many more squares that side takes in it.
    side: Side,
    left_in_turn: usize,
    /// The depth of the square being expanded, and its moves that are still to be tried.
    depth: u32,
    moves: Moves,
    mistake: Option<Mistake>,
    /// The depth at which each side last reached a new square. Only `WrongDepth` reads it.
    latest: [u32; 2],
}

impl Bidirectional {
    pub(super) fn new(problem: &Problem, mistake: Option<Mistake>) -> Self {
        let mut state = State::new(problem);
        let mut queues = [VecDeque::new(), VecDeque::new()];
        queues[Side::Start as usize].push_back(state.begin(Side::Start));
        if problem.start() == problem.target() {
            state.decide_found();
        } else {
            queues[Side::Target as usize].push_back(state.begin(Side::Target));
        }
        Self {
            state,
            queues,
            side: Side::Start,
            left_in_turn: 1,
            depth: 0,
            moves: Moves::default(),
            mistake,
            latest: [0; 2],
        }
    }

    fn take_square(&mut self) -> Option<Event> {
        if self.left_in_turn == 0 {
            self.side = self.side.other();
            self.left_in_turn = match self.mistake {
                Some(Mistake::BySquare) => 1,
                _ => self.queues[self.side as usize].len(),
            };
        }
        let Some(entry) = self.queues[self.side as usize].pop_front() else {
            return self.state.run_dry();
        };
        self.left_in_turn -= 1;
        self.depth = entry.depth;
        self.moves = Moves::new(self.state.problem.board(), entry.square, self.side);
        Some(self.state.expand(self.side, entry))
    }

    fn try_move(&mut self, hop: Hop) -> Event {
        let side = self.side;
        if let Some(obstacle) = hop.obstacle {
            return Event::skip(side, hop, obstacle);
        }
        let mark = self.state.marks.get(hop.to);
        if mark.is_some_and(|mark| mark.side() == side) {
            return Event::skip(side, hop, SkipReason::Discovered);
        }
        self.latest[side as usize] = self.depth + 1;
        if mark.is_some() {
            return self.meet(hop);
        }
        let depth = match (self.mistake, side) {
            (Some(Mistake::WrongDepth), Side::Start) => self.latest[Side::Target as usize],
            _ => self.depth + 1,
        };
        self.state.marks.discover(hop.to, side, depth, hop.index);
        self.queues[side as usize].push_back(Entry { square: hop.to, depth });
        self.state.count_discovery(self.queues[0].len() + self.queues[1].len(), PATIENCE);
        Event::discover(side, hop, depth)
    }

    /// Joins this side's path to the other side's.
    fn meet(&mut self, hop: Hop) -> Event {
        let (mut path, mut rest) = (self.state.path_to(hop.from), self.state.path_to(hop.to));
        while let Some(square) = rest.pop() {
            path.push(square);
        }
        if self.side == Side::Target {
            path.reverse();
        }
        let moves = match self.mistake {
            Some(Mistake::WrongDepth) => self.latest[0] + self.latest[1],
            _ => path.len() as u32 - 1,
        };
        self.state.decide(Outcome { moves: Some(moves), ..Outcome::found(path) });
        Event::Meet {
            side: self.side,
            from: hop.from,
            square: hop.to,
            depth: self.depth + 1,
            moves,
        }
    }
}

impl Iterator for Bidirectional {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.state.is_decided() {
            return self.state.announce();
        }
        match self.moves.next(self.state.problem.board()) {
            Some(hop) => Some(self.try_move(hop)),
            None => self.take_square(),
        }
    }
}

impl Stepwise for Bidirectional {
    fn state(&self) -> &State {
        &self.state
    }

    fn completed(&self) -> Grain {
        if !self.moves.is_empty() {
            Grain::Move
        } else if self.left_in_turn > 0 {
            Grain::Square
        } else if self.queues[self.side.other() as usize].is_empty() {
            Grain::Move
        } else {
            Grain::Layer
        }
    }

    fn waiting(&self, side: Side, ends: usize) -> Waiting {
        Waiting::in_queue(&self.queues[side as usize], ends)
    }

    fn queue_bytes(&self) -> usize {
        (self.queues[0].capacity() + self.queues[1].capacity()) * size_of::<Entry>()
    }
}
