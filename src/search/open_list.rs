use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Entry, Marks, Waiting};

/// Where an entry stands in the list: the fields are compared in this order, and the least is next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    priority: u32,
    precedence: Reverse<u32>,
    ticket: u32,
}

/// The priority queue of a best-first search. It is a sorted map, not a heap, so that it can be
/// shown in order.
///
/// A square that is queued again leaves a stale entry behind, which is never left at the front.
#[derive(Clone, Debug, Default)]
pub(super) struct OpenList {
    entries: BTreeMap<Place, Entry>,
    stale: usize,
    tickets: u32,
}

impl OpenList {
    /// How many squares wait.
    pub(super) fn len(&self) -> usize {
        self.entries.len() - self.stale
    }

    /// Queues a square, before `marks` is told of it.
    pub(super) fn add(&mut self, entry: Entry, priority: u32, precedence: u32, marks: &Marks) {
        self.stale += usize::from(marks.get(entry.square).is_some_and(|it| !it.is_visited()));
        self.tickets += 1;
        let place = Place { priority, precedence: Reverse(precedence), ticket: self.tickets };
        self.entries.insert(place, entry);
    }

    /// Removes the next entry, and gives it with its priority.
    pub(super) fn take(&mut self, marks: &Marks) -> Option<(u32, Entry)> {
        let (place, entry) = self.entries.pop_first()?;
        if self.stale > self.len() {
            self.entries.retain(|_, entry| !is_stale(*entry, marks));
            self.stale = 0;
        }
        while self.stale > 0
            && let Some(next) = self.entries.first_entry()
            && is_stale(*next.get(), marks)
        {
            next.remove();
            self.stale -= 1;
        }
        Some((place.priority, entry))
    }

    pub(super) fn least_priority(&self) -> Option<u32> {
        self.entries.first_key_value().map(|(place, _)| place.priority)
    }

    pub(super) fn waiting(&self, ends: usize, marks: &Marks) -> Waiting {
        let mut live = self.entries.values().copied().filter(|&entry| !is_stale(entry, marks));
        let mut entries: Vec<_> = live.by_ref().take(ends).collect();
        let last: Vec<_> = live.rev().take(ends).collect();
        entries.extend(last.iter().rev());
        Waiting { entries, length: self.len() }
    }

    /// About what it takes: a node of the map may be half empty.
    pub(super) fn bytes(&self) -> usize {
        2 * self.entries.len() * size_of::<(Place, Entry)>()
    }
}

/// Whether its square has been discovered again since, by a cheaper way.
fn is_stale(entry: Entry, marks: &Marks) -> bool {
    marks.get(entry.square).is_some_and(|known| known.depth() < entry.depth)
}
