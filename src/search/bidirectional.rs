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

use super::{Entry, Event, Grain, Inspect, Parent, SkipReason, State, Strategy, Waiting};
use crate::board::{Hop, Moves, Outcome, Problem, Side, Square};

#[derive(Clone, Debug)]
pub(super) struct Bidirectional {
    /// Holds the side, depth and parent of each discovered square.
    pub(super) state: State,
    /// The start's, then the target's.
    pub(super) queues: [VecDeque<Entry>; 2],
    /// Whose turn it is, and how many more squares that side takes in it.
    side: Side,
    pub(super) left_in_turn: usize,
    /// The depth of the square that was taken last, and its moves that are still to be tried.
    depth: u32,
    moves: Moves,
}

impl Bidirectional {
    pub(super) fn new(problem: &Problem, _: Strategy) -> Self {
        let mut search = Self {
            state: State::new(problem),
            queues: [VecDeque::new(), VecDeque::new()],
            side: Side::Start,
            left_in_turn: 1,
            depth: 0,
            moves: Moves::default(),
        };
        search.discover(Side::Start, problem.start(), 0, Parent::NONE);
        if problem.start() == problem.target() {
            search.state.follow_parents_home();
        } else {
            search.discover(Side::Target, problem.target(), 0, Parent::NONE);
        }
        search
    }
}

impl Iterator for Bidirectional {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.state.is_decided() {
            return self.state.announce();
        }
        match self.moves.next(self.state.board()) {
            Some(hop) => Some(self.try_move(hop)),
            None => self.take_square(),
        }
    }
}

impl Bidirectional {
    fn take_square(&mut self) -> Option<Event> {
        if self.left_in_turn == 0 {
            // Between turns, a side's queue holds exactly its next layer.
            self.side = self.side.other();
            self.left_in_turn = self.queues[self.side as usize].len();
        }
        let Some(entry) = self.queues[self.side as usize].pop_front() else {
            return self.state.end_unreachable();
        };
        self.left_in_turn -= 1;
        self.depth = entry.distance;
        self.moves = Moves::new(self.state.board(), entry.square, self.side);
        Some(self.state.expand(self.side, entry))
    }

    fn try_move(&mut self, hop: Hop) -> Event {
        let (side, depth) = (self.side, self.depth + 1);
        if let Some(obstacle) = hop.obstacle {
            return Event::skip(side, hop, obstacle);
        }
        match self.state.marks.get(hop.to) {
            Some(known) if known.side() == side => Event::skip(side, hop, SkipReason::Discovered),
            Some(_) => self.meet(hop, depth),
            None => {
                self.discover(side, hop.to, depth, Parent::before(hop));
                Event::discover(side, hop, depth)
            }
        }
    }

    fn discover(&mut self, side: Side, square: Square, depth: u32, parent: Parent) {
        self.state.marks.discover(square, side, depth, parent);
        self.queues[side as usize].push_back(Entry { square, distance: depth });
        self.state.count_discovery(self.queues[0].len() + self.queues[1].len());
        self.state.from_target += u32::from(side == Side::Target);
    }

    /// Follows the parents home from both ends of `hop`, and joins the two halves.
    fn meet(&mut self, hop: Hop, depth: u32) -> Event {
        let mut path = self.state.path_to(hop.from);
        path.extend(self.state.path_to(hop.to).iter().rev());
        if self.side == Side::Target {
            path.reverse();
        }
        let moves = path.len() as u32 - 1;
        self.state.decide(Outcome::found(path));
        Event::Meet { side: self.side, from: hop.from, square: hop.to, depth, moves }
    }
}

impl Inspect for Bidirectional {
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
