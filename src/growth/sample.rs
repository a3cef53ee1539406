use crate::board::scatter::hash;
use crate::board::{Board, Square};

/// A start and a target.
pub(super) type Pair = [Square; 2];

/// The problems behind one place on the axis. Any first few of its pairs are a fair sample too.
#[derive(Clone, Debug)]
pub(super) struct Column {
    pub(super) x: u32,
    pub(super) board: Board,
    pub(super) pairs: Vec<Pair>,
}

/// A shuffled sample of all that it is offered, in which each item is as likely as any other.
#[derive(Debug)]
pub(super) struct Reservoir<T> {
    pub(super) items: Vec<T>,
    room: usize,
    offered: u32,
    seed: u32,
}

impl<T> Reservoir<T> {
    pub(super) fn new(room: usize, seed: u32) -> Self {
        Self { items: Vec::new(), room, offered: 0, seed }
    }

    #[inline]
    pub(super) fn offer(&mut self, item: T) {
        self.offered += 1;
        let place = (hash(self.seed, self.offered) % self.offered) as usize;
        let length = self.items.len();
        if length < self.room {
            self.items.push(item);
            self.items.swap(place, length);
        } else if place < length {
            self.items[place] = item;
        }
    }
}
