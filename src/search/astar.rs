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

use super::{Entry, Event, Grain, PATIENCE, SkipReason, State, Stepwise, Waiting};
use crate::board::{Hop, Moves, Problem, Side, Square};

/// The greatest is taken first: the lowest total, then the deeper, then the first queued.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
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
    /// The square being expanded, and its moves that are still to be tried.
    current: Candidate,
    moves: Moves,
    /// The most files plus ranks that one move crosses.
    stride: u32,
}

impl AStar {
    pub(super) fn new(problem: &Problem) -> Self {
        let mut state = State::new(problem);
        let Entry { square, depth } = state.begin(Side::Start);
        let strides = problem.board().piece().moves().iter();
        let stride = strides
            .fold(1, |most, step| most.max(step.file.unsigned_abs() + step.rank.unsigned_abs()));
        let current = Candidate { total: Reverse(0), depth, ticket: Reverse(0), square };
        let mut search = Self {
            state,
            open: BinaryHeap::new(),
            live: 1,
            current,
            moves: Moves::default(),
            stride: stride.into(),
        };
        search.add(square, depth);
        search
    }

    /// No path is shorter than the distance divided by the longest move, by either measure.
    fn moves_left(&self, square: Square) -> u32 {
        let (target, piece) = (self.state.problem.target(), self.state.problem.board().piece());
        let files = u32::from(square.file.abs_diff(target.file));
        let ranks = u32::from(square.rank.abs_diff(target.rank));
        files.max(ranks).div_ceil(piece.reach().into()).max((files + ranks).div_ceil(self.stride))
    }

    fn add(&mut self, square: Square, depth: u32) {
        let total = Reverse(depth + self.moves_left(square));
        self.open.push(Candidate {
            total,
            depth,
            ticket: Reverse(self.state.counts.discovered),
            square,
        });
    }

    fn is_stale(&self, candidate: Candidate) -> bool {
        self.state.marks.get(candidate.square).is_some_and(|mark| mark.depth() < candidate.depth)
    }

    fn take_square(&mut self) -> Option<Event> {
        let Some(candidate) = self.open.pop() else {
            return self.state.run_dry();
        };
        while self.open.peek().is_some_and(|&next| self.is_stale(next)) {
            self.open.pop();
        }
        self.live -= 1;
        self.current = candidate;
        self.moves = Moves::new(self.state.problem.board(), candidate.square, Side::Start);
        if candidate.square == self.state.problem.target() {
            self.state.decide_found();
        }
        Some(self.state.expand(Side::Start, candidate.into()))
    }

    fn try_move(&mut self, hop: Hop) -> Event {
        if let Some(obstacle) = hop.obstacle {
            return Event::skip(Side::Start, hop, obstacle);
        }
        let depth = self.current.depth + 1;
        match self.state.marks.get(hop.to) {
            Some(mark) if mark.depth() <= depth => {
                return Event::skip(Side::Start, hop, SkipReason::Discovered);
            }
            Some(_) => {}
            None => self.live += 1,
        }
        self.state.marks.discover(hop.to, Side::Start, depth, hop.index);
        self.state.count_discovery(self.live, PATIENCE);
        self.add(hop.to, depth);
        Event::discover(Side::Start, hop, depth)
    }
}

impl Iterator for AStar {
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
