use crate::board::{Outcome, Problem, Side, Square};
use crate::search::{Any, Counts, Discovery, Event, Grain, Inspect, Strategy, dispatch};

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

impl Search {
    /// A search that has done no work yet.
    pub fn new(problem: &Problem, strategy: Strategy) -> Self {
        Self(Any::new(problem, strategy))
    }

    /// The squares that wait on `side`, the next to be taken first.
    ///
    /// Only a bidirectional search has any on the target's side. For depth-first search they are
    /// its stack, from the top.
    ///
    /// ```
    /// # use knight_moves::{Options, Search, Side, Strategy};
    /// let mut search = Search::new(&Options::default().problem()?, Strategy::default());
    /// search.nth(2);
    /// let (a1, b3, c2) = ("a1".parse()?, "b3".parse()?, "c2".parse()?);
    /// assert_eq!(search.frontier(Side::Start), [b3, c2]);
    /// assert_eq!((search.depth(c2), search.path_to(c2)), (Some(1), Some(vec![a1, c2])));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn frontier(&self, side: Side) -> Vec<Square> {
        self.inner().waiting(side, usize::MAX).entries.iter().map(|entry| entry.square).collect()
    }

    /// The moves to `square` from where its side began, if it has been discovered.
    ///
    /// For an algorithm that [uses costs](crate::Algorithm::uses_costs) it is the cost so far, which A*
    /// may yet lower. Branch and bound and iterative deepening know only the squares of their
    /// current path. For a mistake it is what the mistake claims.
    pub fn depth(&self, square: Square) -> Option<u32> {
        self.discovery(square).map(Discovery::distance)
    }

    /// The path that reached `square` from where its side began, if it has a [`Self::depth`].
    pub fn path_to(&self, square: Square) -> Option<Vec<Square>> {
        self.discovery(square).map(|_| self.inner().state().path_to(square))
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

    fn discovery(&self, square: Square) -> Option<Discovery> {
        let state = self.inner().state();
        state.board().size().contains(square).then(|| state.marks.get(square))?
    }

    pub(crate) fn inner(&self) -> &dyn Inspect {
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
