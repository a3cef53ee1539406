//! Any search, made seekable at three grains.
//!
//! A scout runs ahead to measure the search and leaves clones of itself as checkpoints. Going back
//! is replaying from the nearest one, so no search needs code to undo anything.

mod cursor;
#[cfg(test)]
mod tests;
pub(crate) mod trace;

pub(crate) use cursor::{Cursor, Position};

use crate::board::{Problem, Square};
use crate::search::{Counts, Grain, Search, Strategy};

const FIRST_SPACING: u32 = 1 << 14;
const MOST_CHECKPOINTS: usize = 256;
const CHECKPOINT_BYTES: usize = 80 << 20;
const CHECKPOINT_BYTES_PER_SQUARE: usize = 8;
const MOST_LAYER_MARKS: usize = 48;

/// A search that can be moved to any step, forwards or back.
///
/// Long work is done in slices: each call takes a budget of events and says if it is finished.
///
/// ```
/// # use knight_moves::{Grain, Options, Strategy, Timeline};
/// let mut timeline = Timeline::new(&Options::default().problem()?, Strategy::default());
/// while !timeline.seek(Grain::Layer, 2, 10_000) {}
/// assert_eq!(timeline.search().counts().discovered, 12);
/// assert_eq!(timeline.step(Grain::Square), 3);
/// # Ok::<(), knight_moves::OptionError>(())
/// ```
#[derive(Debug)]
pub struct Timeline {
    shown: Cursor,
    scout: Cursor,
    /// One every `spacing` events, from the first.
    checkpoints: Vec<Cursor>,
    spacing: u32,
    byte_budget: usize,
    /// No less than the bytes that the checkpoints take.
    most_bytes: usize,
    /// Where every `layer_spacing`th layer begins.
    layer_marks: Vec<Position>,
    layer_spacing: u32,
}

impl Timeline {
    /// A timeline at step 0, before any work.
    pub fn new(problem: &Problem, strategy: Strategy) -> Self {
        let first = Cursor::new(problem, strategy);
        Self {
            shown: first.clone(),
            scout: first.clone(),
            checkpoints: vec![first],
            spacing: FIRST_SPACING,
            byte_budget: CHECKPOINT_BYTES
                + CHECKPOINT_BYTES_PER_SQUARE * problem.board().size().area(),
            most_bytes: 0,
            layer_marks: vec![Position::default()],
            layer_spacing: 1,
        }
    }

    /// The search as it stands at the current step.
    pub fn search(&self) -> &Search {
        &self.shown.search
    }

    /// How many whole steps lie behind the current one, so a change of grain rounds down.
    pub fn step(&self, grain: Grain) -> u32 {
        self.shown.position.at(grain)
    }

    /// How many steps the run has, once it is measured.
    pub fn steps(&self, grain: Grain) -> Option<u32> {
        self.scout.is_done().then(|| self.scout.position.at(grain))
    }

    /// Spends up to `budget` events on finding the run's length. Returns whether it is known.
    pub fn measure(&mut self, budget: u32) -> bool {
        let last_event = self.scout.events().saturating_add(budget);
        while !self.scout.is_done() && self.scout.events() < last_event {
            let checkpoint = self.spacing.saturating_mul(self.checkpoints.len() as u32);
            let mark = self.layer_spacing * self.layer_marks.len() as u32;
            self.scout.run_to(Grain::Layer, mark, last_event.min(checkpoint) - self.scout.events());
            if self.scout.position.at(Grain::Layer) == mark {
                self.mark_layer();
            }
            if self.scout.events() == checkpoint {
                self.leave_checkpoint();
            }
        }
        self.scout.is_done()
    }

    /// Spends up to `budget` events on going to `step`. Returns whether it has arrived.
    ///
    /// A step past the end means the end.
    pub fn seek(&mut self, grain: Grain, step: u32, mut budget: u32) -> bool {
        if self.scout.position.at(grain) < step && !self.scout.is_done() {
            self.measure(budget);
            budget = 0;
        }
        let known = self.checkpoints.iter().chain([&self.scout]);
        if let Some(nearest) = known.rev().find(|cursor| !cursor.is_past(grain, step))
            && (self.shown.is_past(grain, step) || self.shown.events() < nearest.events())
        {
            self.shown = nearest.clone();
        }
        if budget > 0 && !self.shown.is_at(grain, step) {
            self.shown.run_to(grain, step, budget);
        }
        self.shown.is_at(grain, step)
    }

    fn mark_layer(&mut self) {
        self.layer_marks.push(self.scout.position);
        if self.layer_marks.len() > MOST_LAYER_MARKS {
            keep_every_other(&mut self.layer_marks);
            self.layer_spacing *= 2;
        }
    }

    fn leave_checkpoint(&mut self) {
        // Counting every checkpoint's bytes is slow, so it waits until this estimate says to.
        self.most_bytes += self.scout.footprint();
        self.checkpoints.push(self.scout.clone());
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            self.thin();
        }
        while self.most_bytes > self.byte_budget && self.checkpoints.len() > 1 {
            self.most_bytes = self.checkpoints.iter().map(Cursor::footprint).sum();
            if self.most_bytes > self.byte_budget / 4 * 3 {
                self.thin();
            }
        }
    }

    fn thin(&mut self) {
        keep_every_other(&mut self.checkpoints);
        self.spacing = self.spacing.saturating_mul(2);
    }
}

/// What the picture reads.
impl Timeline {
    pub(crate) fn shown(&self) -> &Cursor {
        &self.shown
    }

    /// How many steps are known to exist so far.
    pub(crate) fn measured(&self, grain: Grain) -> u32 {
        self.scout.position.at(grain)
    }

    /// The counts as far as the run is measured.
    pub(crate) fn scouted(&self) -> Counts {
        self.scout.search.counts()
    }

    /// The low and the high corner of the squares that the run is known to reach so far.
    pub(crate) fn extent(&self) -> [Square; 2] {
        self.scout.extent
    }

    /// The steps at which layers end: all of them, or an even sample if there are many.
    pub(crate) fn layer_ends(&self, grain: Grain) -> impl Iterator<Item = u32> {
        self.layer_marks.iter().skip(1).map(move |mark| mark.at(grain))
    }
}

fn keep_every_other<T>(items: &mut Vec<T>) {
    let mut keep = false;
    items.retain(|_| {
        keep = !keep;
        keep
    });
}
