//! The searches, one file each. Every one is an iterator that does one small thing per `next`.

mod astar;
mod bfs;
mod bidirectional;
mod dfs;
mod event;
mod grid;
mod marks;
mod state;
mod stepwise;
mod strategy;

use astar::AStar;
use bfs::{Bfs, Remembers};
use bidirectional::{Bidirectional, Mistake};
use dfs::Dfs;
pub use event::{Event, SkipReason};
pub(crate) use grid::Grid;
use marks::Marks;
pub use state::Counts;
use state::PATIENCE;
pub(crate) use state::{Entry, State};
pub use stepwise::Grain;
pub(crate) use stepwise::{Stepwise, Waiting};
pub use strategy::{Algorithm, Stop, Strategy};

use crate::board::{Outcome, Problem};

/// A search in progress: an iterator of [`Event`]s that can pause anywhere and be cloned.
///
/// It is deterministic and always ends, with [`Event::Done`].
///
/// ```
/// # use knight_moves::{Event, Options, Search, Strategy};
/// let search = Search::new(&Options::default().problem()?, Strategy::default());
/// let expansions = search.filter(|event| matches!(event, Event::Expand { .. }));
/// assert_eq!(expansions.count(), 55);
/// # Ok::<(), knight_moves::OptionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search(Any);

#[derive(Clone, Debug)]
enum Any {
    Bfs(Bfs),
    Bidirectional(Bidirectional),
    Dfs(Dfs),
    AStar(AStar),
}

/// Runs `$body` on the algorithm's own type, so that a loop in it chooses once, not per event.
macro_rules! dispatch {
    ($any:expr, $search:ident => $body:expr) => {
        match $any {
            Any::Bfs($search) => $body,
            Any::Bidirectional($search) => $body,
            Any::Dfs($search) => $body,
            Any::AStar($search) => $body,
        }
    };
}

impl Search {
    /// A search that has done no work yet.
    pub fn new(problem: &Problem, Strategy { algorithm, bound, stop }: Strategy) -> Self {
        let bfs = |remembers| Any::Bfs(Bfs::new(problem, stop, remembers));
        let bidirectional = |mistake| Any::Bidirectional(Bidirectional::new(problem, mistake));
        Self(match algorithm {
            Algorithm::Bfs => bfs(Remembers::EverySquare),
            Algorithm::Bidirectional => bidirectional(None),
            Algorithm::Dfs => Any::Dfs(Dfs::new(problem, bound)),
            Algorithm::Astar => Any::AStar(AStar::new(problem)),
            Algorithm::BfsUnmarked => bfs(Remembers::OnlyTheStart),
            Algorithm::BidirectionalWrongDepth => bidirectional(Some(Mistake::WrongDepth)),
            Algorithm::BidirectionalBySquare => bidirectional(Some(Mistake::BySquare)),
        })
    }

    /// The work and memory used so far.
    pub fn counts(&self) -> Counts {
        self.inner().state().counts
    }

    /// The answer, once the search has emitted [`Event::Done`].
    pub fn outcome(&self) -> Option<&Outcome> {
        self.inner().state().outcome()
    }

    /// Runs to the end and gives the answer.
    pub fn finish(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome() {
                return outcome.clone();
            }
            self.run_while(|_, _| true);
        }
    }

    /// Hands each event to `observe`, with the coarsest grain whose step it completes, until
    /// that returns `false` or the search ends.
    #[inline]
    pub(crate) fn run_while(&mut self, mut observe: impl FnMut(Event, Grain) -> bool) {
        dispatch!(&mut self.0, search => while let Some(event) = search.next() {
            let completed = match event {
                Event::Done { .. } => Grain::Layer,
                _ if search.state().is_decided() => Grain::Move,
                _ => search.completed(),
            };
            if !observe(event, completed) {
                break;
            }
        });
    }

    pub(crate) fn inner(&self) -> &dyn Stepwise {
        dispatch!(&self.0, search => search)
    }

    /// Its bytes, with what it shares with clones divided among them.
    pub(crate) fn footprint(&self) -> usize {
        self.inner().state().marks.footprint() + self.inner().queue_bytes()
    }
}

impl Iterator for Search {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        dispatch!(&mut self.0, search => search.next())
    }

    #[inline]
    fn fold<B, F: FnMut(B, Event) -> B>(self, first: B, combine: F) -> B {
        dispatch!(self.0, search => search.fold(first, combine))
    }
}

impl std::iter::FusedIterator for Search {}
