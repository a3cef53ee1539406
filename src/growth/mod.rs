//! How the work of a search grows: the searches that the page animates, run on many pairs.
//!
//! First the pairs are chosen, the same for every search. Then each search runs one pair for every
//! point, then a second, and so on, so that its line is rough at once and gets finer.

mod census;
mod draws;
mod line;
mod plan;
mod point;
mod sample;

use census::Census;
use draws::Draws;
pub use line::Line;
pub use plan::{Over, Pairs, Plan};
pub use point::{Point, Spread};

use crate::board::{Board, OptionError};
use crate::search::Strategy;
use sample::Column;

/// A measurement of several searches, done a slice at a time. The slices do not affect its result.
///
/// ```
/// # use knight_moves::growth::{Growth, Plan};
/// # use knight_moves::{Board, Strategy};
/// let mut growth = Growth::new(&Board::default(), &[Strategy::default()], Plan::default())?;
/// while !growth.advance(10_000) {}
/// let corners = &growth.lines()[0].points()[6];
/// assert_eq!((corners.x, corners.pairs, corners.discovered.most), (6, 4, 64));
/// # Ok::<(), knight_moves::OptionError>(())
/// ```
#[derive(Debug)]
pub struct Growth {
    over: Over,
    strategies: Vec<Strategy>,
    /// Until the pairs are chosen, there are no columns and no lines.
    chooser: Option<Chooser>,
    columns: Vec<Column>,
    lines: Vec<Line>,
}

#[derive(Debug)]
enum Chooser {
    Census(Box<Census>),
    Draws(Box<Draws>),
}

impl Growth {
    /// A measurement that has done no work yet.
    ///
    /// # Errors
    ///
    /// If the board is too large for the plan, or it goes over bounds and no search has one.
    pub fn new(board: &Board, strategies: &[Strategy], plan: Plan) -> Result<Self, OptionError> {
        plan.check(board.size(), strategies)?;
        let draws = |boards| Chooser::Draws(Box::new(Draws::new(boards, plan.pairs)));
        let chooser = match plan.over {
            Over::Distance => Chooser::Census(Box::new(Census::new(board, plan.pairs))),
            Over::Size => draws(plan::open_boards(board)),
            Over::Bound => draws(vec![board.clone()]),
        };
        Ok(Self {
            over: plan.over,
            strategies: strategies.to_vec(),
            chooser: Some(chooser),
            columns: Vec::new(),
            lines: Vec::new(),
        })
    }

    /// Spends about `budget` events, and says whether everything is measured.
    ///
    /// The unfinished lines share it equally, so that a slow search holds up no other.
    pub fn advance(&mut self, budget: u32) -> bool {
        if let Some(chooser) = &mut self.chooser {
            let chosen = match chooser {
                Chooser::Census(census) => census.advance(budget),
                Chooser::Draws(draws) => draws.advance(budget),
            };
            if let Some(columns) = chosen {
                self.begin(columns);
            }
            return false;
        }
        let unfinished = self.lines.iter().filter(|line| !line.is_done()).count() as u32;
        for line in &mut self.lines {
            line.advance(&self.columns, budget.div_ceil(unfinished.max(1)));
        }
        self.lines.iter().all(Line::is_done)
    }

    /// One for each search, once the pairs are chosen.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    fn begin(&mut self, mut columns: Vec<Column>) {
        // Every bound gets the same pairs.
        if self.over == Over::Bound
            && let Some(column) = columns.pop()
        {
            columns =
                plan::bounds(&self.strategies).map(|x| Column { x, ..column.clone() }).collect();
        }
        let line = |&strategy: &Strategy| Line::new(strategy, self.over, &columns);
        self.lines = self.strategies.iter().map(line).collect();
        (self.chooser, self.columns) = (None, columns);
    }
}
