use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use crate::search::{Entry, Marks, Waiting};

/// The priority queue of a best-first search: a plain queue for each priority and precedence. A
/// heap would serve the search as well, but could not be shown in order.
///
/// A square that is queued again leaves a stale entry behind, which is never left at the front.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct OpenList {
    /// None of them is empty.
    queues: BTreeMap<(u32, Reverse<u32>), VecDeque<Entry>>,
    live: usize,
    stale: usize,
}

impl OpenList {
    /// How many squares wait.
    pub(in crate::search) fn len(&self) -> usize {
        self.live
    }

    /// Queues a square, before `marks` is told of it.
    pub(in crate::search) fn add(
        &mut self,
        entry: Entry,
        priority: u32,
        precedence: u32,
        marks: &Marks,
    ) {
        match marks.get(entry.square) {
            Some(known) if !known.is_visited() => self.stale += 1,
            _ => self.live += 1,
        }
        self.queues.entry((priority, Reverse(precedence))).or_default().push_back(entry);
    }

    /// Removes the next entry, and gives it with its priority.
    pub(in crate::search) fn take(&mut self, marks: &Marks) -> Option<(u32, Entry)> {
        let taken = self.pop()?;
        self.live -= 1;
        if self.stale > self.live {
            self.sweep(marks);
        }
        while self.stale > 0 && self.entries().next().is_some_and(|next| is_stale(next, marks)) {
            self.pop();
            self.stale -= 1;
        }
        Some(taken)
    }

    pub(in crate::search) fn least_priority(&self) -> Option<u32> {
        self.queues.first_key_value().map(|(&(priority, _), _)| priority)
    }

    pub(in crate::search) fn waiting(&self, ends: usize, marks: &Marks) -> Waiting {
        let mut live = self.entries().filter(|&entry| !is_stale(entry, marks));
        let mut entries: Vec<_> = live.by_ref().take(ends).collect();
        let last: Vec<_> = live.rev().take(ends).collect();
        entries.extend(last.iter().rev());
        Waiting { entries, length: self.live }
    }

    /// About what it takes: the map's nodes, like the queues, may be half empty.
    pub(in crate::search) fn bytes(&self) -> usize {
        let queues = self.queues.len() * size_of::<(u64, VecDeque<Entry>)>();
        2 * (queues + (self.live + self.stale) * size_of::<Entry>())
    }

    fn entries(&self) -> impl DoubleEndedIterator<Item = Entry> {
        self.queues.values().flatten().copied()
    }

    fn pop(&mut self) -> Option<(u32, Entry)> {
        let mut queue = self.queues.first_entry()?;
        let (priority, _) = *queue.key();
        let entry = queue.get_mut().pop_front()?;
        if queue.get().is_empty() {
            queue.remove();
        }
        Some((priority, entry))
    }

    /// Drops every stale entry, so that they cannot pile up.
    fn sweep(&mut self, marks: &Marks) {
        self.queues.retain(|_, queue| {
            queue.retain(|&entry| !is_stale(entry, marks));
            !queue.is_empty()
        });
        self.stale = 0;
    }
}

/// Whether its square has been discovered again since, by a cheaper way.
fn is_stale(entry: Entry, marks: &Marks) -> bool {
    marks.get(entry.square).is_some_and(|known| known.distance() < entry.distance)
}
