use super::sample::Column;
use super::{Over, Point};
use crate::board::{Outcome, Problem, Status};
use crate::search::{Search, Strategy};
use crate::solve::solve;

/// Setting up a search takes about as long as this many events.
const EVENTS_TO_BEGIN: u32 = 100;

/// One search's points, and the pair that it is at work on.
#[derive(Debug)]
pub struct Line {
    strategy: Strategy,
    over: Over,
    /// One for each column, as far as the line goes.
    points: Vec<Point>,
    gave_up_at: Option<u32>,
    /// `None` once every point has all its pairs.
    trial: Option<Trial>,
}

/// The search of the next pair of the point at `place`.
#[derive(Debug)]
struct Trial {
    place: usize,
    problem: Problem,
    search: Search,
}

impl Line {
    pub(super) fn new(strategy: Strategy, over: Over, columns: &[Column]) -> Self {
        let is_bounded = over == Over::Bound && strategy.algorithm.uses_bound();
        let reached =
            columns.iter().filter(|column| !is_bounded || column.x <= strategy.bound.into());
        let points = reached.map(Point::unmeasured).collect();
        let mut line = Self { strategy, over, points, gave_up_at: None, trial: None };
        line.trial = line.next_trial(columns, 0);
        line
    }

    /// Its points from left to right, including those that have no pair measured yet.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The least `x` at which the search gave up on a pair. The line ends before it.
    pub fn gave_up_at(&self) -> Option<u32> {
        self.gave_up_at
    }

    pub(super) fn is_done(&self) -> bool {
        self.trial.is_none()
    }

    /// The search that is under way.
    pub(crate) fn search(&self) -> Option<&Search> {
        self.trial.as_ref().map(|trial| &trial.search)
    }

    pub(super) fn advance(&mut self, columns: &[Column], mut budget: u32) {
        while let Some(Trial { place, problem, search }) = &mut self.trial
            && budget > 0
        {
            search.run_while(|_, _| {
                budget -= 1;
                budget > 0
            });
            let Some(outcome) = search.outcome() else { return };
            let (place, mut spent) = (*place, EVENTS_TO_BEGIN);
            if outcome.status == Status::GaveUp {
                self.gave_up_at = Some(self.points[place].x);
                self.points.truncate(place);
            } else {
                let mut is_right = outcome.status == Status::Found;
                if is_right && !self.strategy.is_exact(problem.board()) {
                    is_right = is_cheapest(problem, outcome);
                    spent += problem.board().size().area() as u32;
                }
                let pair = [problem.start(), problem.target()];
                self.points[place].add(pair, search.counts(), is_right);
            }
            budget = budget.saturating_sub(spent);
            self.trial = self.next_trial(columns, place + 1);
        }
    }

    /// For the first point that lacks a pair, going right from `first` and then round again.
    fn next_trial(&self, columns: &[Column], first: usize) -> Option<Trial> {
        let lacks = |&place: &usize| self.points[place].pairs < self.points[place].planned;
        let place = (first..self.points.len()).chain(0..self.points.len()).find(lacks)?;
        let Column { x, board, pairs } = &columns[place];
        let [start, target] = pairs[self.points[place].pairs as usize];
        let problem = Problem::of_free_squares(board.clone(), start, Some(target));
        let mut strategy = self.strategy;
        if self.over == Over::Bound {
            strategy.bound = *x as u16;
        }
        Some(Trial { place, search: Search::new(&problem, strategy), problem })
    }
}

/// Whether the path that was found is a cheapest one, and has as many moves as the search claims.
fn is_cheapest(problem: &Problem, outcome: &Outcome) -> bool {
    outcome.moves == Some(outcome.path.len() as u32 - 1)
        && outcome.cost(problem.board()) == solve(problem).cost(problem.board())
}
