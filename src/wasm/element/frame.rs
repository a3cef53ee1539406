//! What the panels show of one search at one step. Its size does not grow with the board.

use serde::Serialize;
use tsify::Tsify;

use super::squares::pack;
use crate::board::Side;
use crate::search::{Counts, Event, Grain, Stepwise};
use crate::timeline::Cursor;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Frame<'a> {
    /// How many events lie behind.
    event_count: u32,
    counts: Counts,
    /// How many of the discovered squares the target's side found.
    from_target: u32,
    /// The events since the current square's step began.
    #[tsify(type = "SearchEvent[]")]
    events: &'a [Event],
    /// The start's side, then the target's.
    queues: [Queue; 2],
}

#[derive(Serialize, Tsify)]
struct Queue {
    /// Next out first. Those in the middle are left out if there are fewer than `length`.
    entries: Vec<QueueEntry>,
    length: u32,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct QueueEntry {
    square: u32,
    depth: u32,
    estimate: Option<u32>,
}

impl<'a> Frame<'a> {
    /// `ends` is how many entries to list from each end of a queue.
    pub(super) fn new(cursor: &'a Cursor, ends: usize) -> Self {
        let search = cursor.search.inner();
        Self {
            event_count: cursor.position.at(Grain::Move),
            counts: cursor.search.counts(),
            from_target: search.state().from_target,
            events: &cursor.recent,
            queues: [Queue::new(search, Side::Start, ends), Queue::new(search, Side::Target, ends)],
        }
    }
}

impl Queue {
    fn new(search: &dyn Stepwise, side: Side, ends: usize) -> Self {
        let waiting = search.waiting(side, ends);
        let entries = waiting.entries.iter().map(|entry| QueueEntry {
            square: pack(entry.square),
            depth: entry.depth,
            estimate: search.estimate(entry.square),
        });
        Self { entries: entries.collect(), length: waiting.length as u32 }
    }
}
