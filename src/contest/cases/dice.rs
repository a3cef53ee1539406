use crate::board::scatter::hash;

/// Numbers that look random, and are the same on every machine.
pub(super) struct Dice {
    seed: u32,
    rolls: u32,
}

impl Dice {
    pub(super) fn new(seed: u32) -> Self {
        Self { seed, rolls: 0 }
    }

    pub(super) fn roll(&mut self) -> u32 {
        self.rolls += 1;
        hash(self.seed, self.rolls)
    }

    pub(super) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get((self.roll() as usize).checked_rem(items.len())?)
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        items.sort_by_cached_key(|_| self.roll());
    }
}
