//! A* search.
//!
//! ```text
//! open ← [start]; depth[start] ← 0
//! while open is not empty:
//!   square ← take the lowest depth + estimate
//!   if square is the target: follow the parents home
//!   for each move from square to next:
//!     if next is blocked, or known at no greater depth: skip it
//!     depth[next] ← depth[square] + 1; parent[next] ← square
//!     add next to open
//! ```
//!
//! The estimate never exceeds the true number of moves left, so when the target is taken no
//! waiting square can lead to a shorter path.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{
    Entry, Event, Grain, Method, PATIENCE, Parent, SkipReason, State, Stepwise, Strategy, Waiting,
};
use crate::board::{Hop, Move, Moves, Problem, Side, Square};

/// The greatest is taken first: the lowest total, then the deeper, then the first queued.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// Depth plus estimate.
    total: Reverse<u32>,
    depth: u32,
    ticket: Reverse<u32>,
    square: Square,
}

impl From<Candidate> for Entry {
    fn from(Candidate { square, depth, .. }: Candidate) -> Self {
        Self { square, depth }
    }
}

#[derive(Clone, Debug)]
pub(super) struct AStar {
    state: State,
    /// A square queued again leaves a stale candidate behind, which is never left on top.
    open: BinaryHeap<Candidate>,
    /// How many candidates are not stale.
    live: usize,
    /// The square that was taken last, and its moves that are still to be tried.
    current: Candidate,
    moves: Moves,
    /// The most files plus ranks that one move crosses.
    stride: u32,
}

impl Method for AStar {
    fn new(problem: &Problem, _: Strategy) -> Self {
        let span = |step: &Move| step.file.unsigned_abs() + step.rank.unsigned_abs();
        let mut search = Self {
            state: State::new(problem),
            open: BinaryHeap::new(),
            live: 0,
            current: Candidate::default(),
            moves: Moves::default(),
            stride: problem.board().piece().moves().iter().map(span).fold(1, u16::max).into(),
        };
        search.discover(problem.start(), 0, Parent::NONE);
        search
    }
}

impl Iterator for AStar {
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

impl AStar {
    fn take_square(&mut self) -> Option<Event> {
        let Some(candidate) = self.open.pop() else {
            return self.state.run_dry();
        };
        while self.open.peek().is_some_and(|&next| self.is_stale(next)) {
            self.open.pop();
        }
        self.live -= 1;
        self.current = candidate;
        self.moves = Moves::new(self.state.board(), candidate.square, Side::Start);
        // Unlike breadth-first search, it must wait: a shorter way to the target may yet turn up.
        if candidate.square == self.state.problem.target() {
            self.state.follow_parents_home();
        }
        Some(self.state.expand(Side::Start, candidate.into()))
    }

    fn try_move(&mut self, hop: Hop) -> Event {
        if let Some(obstacle) = hop.obstacle {
            return Event::skip(Side::Start, hop, obstacle);
        }
        let depth = self.current.depth + 1;
        if self.state.marks.get(hop.to).is_some_and(|mark| mark.depth() <= depth) {
            return Event::skip(Side::Start, hop, SkipReason::Discovered);
        }
        self.discover(hop.to, depth, Parent::before(hop));
        Event::discover(Side::Start, hop, depth)
    }

    fn discover(&mut self, square: Square, depth: u32, parent: Parent) {
        if !self.state.marks.is_discovered(square) {
            self.live += 1;
        }
        self.state.marks.discover(square, Side::Start, depth, parent);
        self.state.count_discovery(self.live);
        self.state.give_up_past(PATIENCE);
        let total = Reverse(depth + self.moves_left(square));
        let ticket = Reverse(self.state.counts.discovered);
        self.open.push(Candidate { total, depth, ticket, square });
    }

    /// The estimate. No path is shorter than the distance divided by the longest move, whether both
    /// are measured along one axis or along the two together.
    fn moves_left(&self, square: Square) -> u32 {
        let (target, piece) = (self.state.problem.target(), self.state.board().piece());
        let files = u32::from(square.file.abs_diff(target.file));
        let ranks = u32::from(square.rank.abs_diff(target.rank));
        files.max(ranks).div_ceil(piece.reach().into()).max((files + ranks).div_ceil(self.stride))
    }

    /// Whether its square has been discovered again since, by a shorter way.
    fn is_stale(&self, candidate: Candidate) -> bool {
        self.state.marks.get(candidate.square).is_some_and(|mark| mark.depth() < candidate.depth)
    }
}

impl Stepwise for AStar {
    fn state(&self) -> &State {
        &self.state
    }

    fn completed(&self) -> Grain {
        match self.open.peek().filter(|_| self.moves.is_empty()) {
            Some(next) if next.total == self.current.total => Grain::Square,
            Some(_) => Grain::Layer,
            None => Grain::Move,
        }
    }

    /// The newest candidates can be anywhere in the order, so they stand in for the far end.
    fn waiting(&self, side: Side, ends: usize) -> Waiting {
        if side == Side::Target {
            return Waiting::default();
        }
        let mut entries = Vec::new();
        let mut rest = self.open.clone();
        let mut is_cut = self.live <= ends.saturating_mul(2);
        while let Some(candidate) = rest.pop() {
            if !self.is_stale(candidate) {
                entries.push(candidate.into());
            }
            if !is_cut && entries.len() >= ends {
                let newest = self.state.counts.discovered.saturating_sub(ends as u32);
                let mut kept = BinaryHeap::new();
                for &candidate in rest.iter().filter(|candidate| candidate.ticket.0 > newest) {
                    kept.push(candidate);
                }
                (rest, is_cut) = (kept, true);
            }
        }
        Waiting { entries, length: self.live }
    }

    fn queue_bytes(&self) -> usize {
        self.open.capacity() * size_of::<Candidate>()
    }

    fn estimate(&self, square: Square) -> Option<u32> {
        Some(self.moves_left(square))
    }
}
