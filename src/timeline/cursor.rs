use crate::board::{Problem, Square};
use crate::search::{Event, Grain, Grid, Search, Strategy};

/// A depth-first search's way back can cross the whole board in one step.
const MOST_RECENT: usize = 512;

/// How many whole steps have been taken, at each grain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position([u32; 3]);

impl Position {
    pub(crate) fn at(self, grain: Grain) -> u32 {
        self.0[grain as usize]
    }
}

/// A search at some point of its run, with what its picture needs from the events so far.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    pub(crate) search: Search,
    pub(crate) position: Position,
    /// The number of events at which each grain's last whole step ended.
    step_ends: [u32; 3],
    /// The events since the current square's step began, or the last few hundred of them.
    pub(crate) recent: Vec<Event>,
    /// Whether a square has been queued since the current layer's step began.
    pub(crate) has_layer_added: bool,
    /// How often each square was queued or entered, for searches that repeat themselves.
    pub(crate) tally: Option<Grid>,
    /// The low and the high corner of all the squares that it has discovered or entered.
    pub(super) extent: [Square; 2],
}

impl Cursor {
    pub(super) fn new(problem: &Problem, strategy: Strategy) -> Self {
        let search = Search::new(problem, strategy);
        let mut tally = None;
        if strategy.algorithm.nature().repeats_squares {
            // A search either has the start before its first event, or reports it in one.
            let grid = tally.insert(Grid::new(problem.board().size()));
            *grid.get_mut(problem.start()) = search.counts().discovered;
        }
        let mut extent = [problem.start(); 2];
        if strategy.algorithm.nature().has_two_sides {
            widen(&mut extent, problem.target());
        }
        Self {
            extent,
            search,
            position: Position::default(),
            step_ends: [0; 3],
            recent: Vec::new(),
            has_layer_added: false,
            tally,
        }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.search.outcome().is_some()
    }

    /// Whether it stands exactly at the end of `step`, or at the end of a shorter run.
    pub(super) fn is_at(&self, grain: Grain, step: u32) -> bool {
        !self.is_past(grain, step) && (self.position.at(grain) == step || self.is_done())
    }

    pub(super) fn is_past(&self, grain: Grain, step: u32) -> bool {
        let is_within_a_step = self.step_ends[grain as usize] != self.events();
        self.position.at(grain) > step || (self.position.at(grain) == step && is_within_a_step)
    }

    pub(super) fn events(&self) -> u32 {
        self.position.at(Grain::Move)
    }

    /// Runs until `step` is complete, but for no more than `most` events, which is at least one.
    pub(super) fn run_to(&mut self, grain: Grain, step: u32, most: u32) {
        let Self {
            search,
            position: Position(steps),
            step_ends,
            recent,
            has_layer_added,
            tally,
            extent,
        } = self;
        let last_event = steps[0].saturating_add(most);
        search.run_while(|event, completed| {
            if step_ends[1] == steps[0] {
                recent.clear();
            } else if recent.len() == MOST_RECENT {
                recent.drain(..MOST_RECENT / 2);
            }
            recent.push(event);
            *has_layer_added &= step_ends[2] != steps[0];
            *has_layer_added |= matches!(event, Event::Discover { .. });
            if let Event::Discover { square, .. } | Event::Enter { square, .. } = event {
                widen(extent, square);
                if let Some(tally) = tally {
                    *tally.get_mut(square) += 1;
                }
            }
            steps[0] += 1;
            step_ends[0] = steps[0];
            if Grain::Square.ends_with(event, completed) {
                steps[1] += 1;
                step_ends[1] = steps[0];
            }
            if Grain::Layer.ends_with(event, completed) {
                steps[2] += 1;
                step_ends[2] = steps[0];
            }
            steps[grain as usize] < step && steps[0] < last_event
        });
    }

    pub(super) fn footprint(&self) -> usize {
        self.search.footprint() + self.tally.as_ref().map_or(0, Grid::footprint)
    }
}

fn widen([low, high]: &mut [Square; 2], Square { file, rank }: Square) {
    *low = Square::new(low.file.min(file), low.rank.min(rank));
    *high = Square::new(high.file.max(file), high.rank.max(rank));
}
