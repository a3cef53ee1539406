use std::sync::Arc;

use crate::board::{Board, Outcome, Problem, Side, Square, Status};
use crate::search::{Event, Marks};

/// A search that can discover a square again gives up after this many discoveries.
pub(in crate::search) const MOST_DISCOVERIES: u32 = 50_000_000;

/// How much work and memory a search has used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Counts {
    /// Squares queued, the start included. For depth-first search, squares entered.
    pub discovered: u32,
    /// Squares taken from a queue. Depth-first search has none.
    pub expanded: u32,
    /// The most squares held at once in the queues, or on the stack.
    pub peak: u32,
}

/// A square in a queue or on the stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) square: Square,
    /// From where its side began: in moves or, for a search that uses costs, as the cost so far.
    pub(crate) distance: u32,
}

/// What every search keeps besides its queue: its marks, its counts and how it ended.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub(crate) problem: Problem,
    pub(crate) marks: Marks,
    pub(crate) counts: Counts,
    /// How many of the discovered squares a search from the target found.
    pub(crate) from_target: u32,
    verdict: Option<Arc<Outcome>>,
    is_announced: bool,
}

impl State {
    pub(in crate::search) fn new(problem: &Problem) -> Self {
        Self {
            problem: problem.clone(),
            marks: Marks::new(problem.board().size()),
            counts: Counts::default(),
            from_target: 0,
            verdict: None,
            is_announced: false,
        }
    }

    #[inline]
    pub(in crate::search) fn board(&self) -> &Board {
        self.problem.board()
    }

    /// Counts a discovery that leaves `held` squares waiting.
    #[inline]
    pub(in crate::search) fn count_discovery(&mut self, held: usize) {
        self.counts.discovered += 1;
        self.counts.peak = self.counts.peak.max(held as u32);
    }

    /// Gives up if there have been more discoveries than `limit`, and still no answer.
    #[inline]
    pub(in crate::search) fn give_up_past(&mut self, limit: u32) {
        if self.counts.discovered > limit && !self.is_decided() {
            self.decide(Outcome::without_path(Status::GaveUp));
        }
    }

    /// Marks and counts a square that was taken from a queue.
    #[inline]
    pub(in crate::search) fn expand(
        &mut self,
        side: Side,
        Entry { square, distance: depth }: Entry,
    ) -> Event {
        self.marks.visit(square);
        self.counts.expanded += 1;
        Event::Expand { side, square, depth }
    }

    /// The square that `square` was discovered from, unless it is undiscovered or a side began there.
    pub(crate) fn parent(&self, square: Square) -> Option<Square> {
        let known = self.marks.get(square)?;
        (square != self.root(known.side())).then(|| known.parent(square, self.board().piece()))
    }

    /// The path from where its side began to `square`. Empty if it is undiscovered.
    pub(crate) fn path_to(&self, square: Square) -> Vec<Square> {
        let mut path = Vec::new();
        let mut next = self.marks.is_discovered(square).then_some(square);
        while let Some(square) = next {
            path.push(square);
            next = self.parent(square);
        }
        path.reverse();
        path
    }

    /// Settles the outcome. The next event is `Done`.
    #[cold]
    pub(in crate::search) fn decide(&mut self, outcome: Outcome) {
        self.verdict = Some(Arc::new(outcome));
    }

    /// Settles on the path that the parents give from the start to the target.
    #[cold]
    pub(in crate::search) fn follow_parents_home(&mut self) {
        self.decide(Outcome::found(self.path_to(self.problem.target())));
    }

    /// Makes the settled outcome say that its path has so many `moves`, true or not.
    pub(in crate::search) fn claim(&mut self, moves: u32) {
        if let Some(outcome) = self.verdict.as_mut().and_then(Arc::get_mut) {
            outcome.moves = Some(moves);
        }
    }

    #[inline]
    pub(in crate::search) fn is_decided(&self) -> bool {
        self.verdict.is_some()
    }

    /// `Done`, the first time it is called after the outcome is settled.
    #[inline]
    pub(in crate::search) fn announce(&mut self) -> Option<Event> {
        let outcome = self.verdict.as_ref().filter(|_| !self.is_announced)?;
        self.is_announced = true;
        Some(Event::Done { status: outcome.status, moves: outcome.moves })
    }

    /// Ends at once, because nothing is left to search.
    #[inline]
    pub(in crate::search) fn end_unreachable(&mut self) -> Option<Event> {
        self.decide(Outcome::without_path(Status::Unreachable));
        self.announce()
    }

    /// The outcome, once `Done` has been emitted.
    pub(crate) fn outcome(&self) -> Option<&Outcome> {
        self.verdict.as_deref().filter(|_| self.is_announced)
    }

    fn root(&self, side: Side) -> Square {
        match side {
            Side::Start => self.problem.start(),
            Side::Target => self.problem.target(),
        }
    }
}
