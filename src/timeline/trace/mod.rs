//! A search as a table with a row for each step, to check by hand or paste into a spreadsheet.

mod cell;

use std::fmt::{self, Display};

use cell::{Listing, MOST_LISTED};

use crate::board::{Problem, Side, Square, Status};
use crate::options::Coordinates;
use crate::search::{Algorithm, Event, Grain, Search, SkipReason, Strategy};

/// The rows of a search, from step 0. A row costs the events of its step, whatever the board's size.
///
/// ```
/// # use knight_moves::{Coordinates, Grain, Options, Strategy, Trace};
/// let problem = Options { to: Some("c5".into()), ..Options::default() }.problem()?;
/// let trace = Trace::new(&problem, Strategy::default(), Grain::Square, Coordinates::Chess);
/// assert_eq!(trace.last().unwrap().to_string(), "2\tstart\tb3\t\tc5\tc2 c5\t\tfound: 2");
/// # Ok::<(), knight_moves::OptionError>(())
/// ```
#[derive(Debug)]
pub struct Trace {
    search: Search,
    algorithm: Algorithm,
    grain: Grain,
    coordinates: Coordinates,
    /// The number of the step in hand, and what has happened in it so far.
    number: u32,
    step: Step,
}

/// A row's cells, in the order of [`Trace::headings`]. It is displayed with tabs between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TraceRow(pub Vec<String>);

#[derive(Debug, Default)]
struct Step {
    side: Option<Side>,
    taken: Listing,
    /// The depth of each square that `taken` lists.
    depths: Vec<u32>,
    added: Listing,
    skipped: Option<(Square, SkipReason)>,
    meeting: Option<Square>,
    best: Option<u32>,
    has_begun_round: bool,
}

impl Trace {
    /// A trace that has done no work yet.
    pub fn new(
        problem: &Problem,
        strategy: Strategy,
        grain: Grain,
        coordinates: Coordinates,
    ) -> Self {
        let (search, algorithm) = (Search::new(problem, strategy), strategy.algorithm);
        Self { search, algorithm, grain, coordinates, number: 0, step: Step::default() }
    }

    /// The names of the columns. A search that adds up a board's costs also has `cost so far`, and
    /// the finest grain `skipped`.
    pub fn headings(&self) -> TraceRow {
        let [taken, added, waiting] = if self.algorithm.nature().has_stack {
            ["squares left", "square entered", "stack after, top first"]
        } else {
            ["square taken", "squares added", "queue after"]
        };
        let names = ["step", "side", taken, "estimate", added, waiting, "meeting", "result"];
        let cost = self.shows_costs().then_some("cost so far");
        let skipped = (self.grain == Grain::Move).then_some("skipped");
        TraceRow(names.into_iter().chain(cost).chain(skipped).map(str::to_owned).collect())
    }

    /// Whether the last row has been given.
    pub fn is_finished(&self) -> bool {
        self.search.outcome().is_some()
    }

    /// Spends up to `budget` events on the next row, and gives it if that was enough.
    pub fn advance(&mut self, mut budget: u32) -> Option<TraceRow> {
        let mut is_whole = self.number == 0;
        if !is_whole && budget > 0 {
            self.search.run_while(|event, completed| {
                self.step.note(event);
                is_whole = self.grain.ends_with(event, completed);
                budget -= 1;
                !is_whole && budget > 0
            });
        }
        is_whole.then(|| self.take_row())
    }

    fn take_row(&mut self) -> TraceRow {
        let step = std::mem::take(&mut self.step);
        let name = |square| Some(self.name(square));
        let estimate = |square| Some(self.search.inner().estimate(square)?.to_string());
        let mut cells = vec![
            self.number.to_string(),
            step.side.map(|side| side.to_string()).unwrap_or_default(),
            step.taken.written(&name),
            step.taken.written(&estimate),
            step.added.written(&name),
            self.waiting(),
            step.meeting.and_then(name).unwrap_or_default(),
            self.result().or_else(|| self.progress(&step)).unwrap_or_default(),
        ];
        if self.shows_costs() {
            cells.push(step.taken.joined(step.depths.iter().map(u32::to_string).collect()));
        }
        if self.grain == Grain::Move {
            let skipped = step.skipped.map(|(square, why)| format!("{}: {why}", self.name(square)));
            cells.push(skipped.unwrap_or_default());
        }
        cells.iter_mut().for_each(cell::keep_as_text);
        self.number += 1;
        TraceRow(cells)
    }

    fn waiting(&self) -> String {
        let queue = |side| {
            let waiting = self.search.inner().waiting(side, MOST_LISTED);
            Listing::from(waiting).written(&|square| Some(self.name(square)))
        };
        if self.algorithm.nature().has_two_sides {
            format!("{} | {}", queue(Side::Start), queue(Side::Target)).trim_ascii().to_owned()
        } else {
            queue(Side::Start)
        }
    }

    fn shows_costs(&self) -> bool {
        self.algorithm.uses_costs() && self.problem().board().has_costs()
    }

    /// The better path that the step found, or the round that it began.
    fn progress(&self, step: &Step) -> Option<String> {
        let limit = self.search.inner().limit().filter(|_| step.has_begun_round);
        let best = step.best.map(|moves| format!("best: {moves}"));
        best.or(limit.map(|limit| format!("limit: {limit}")))
    }

    fn result(&self) -> Option<String> {
        let outcome = self.search.outcome()?;
        let board = self.problem().board();
        let cost = outcome.cost(board).filter(|_| board.has_costs());
        let cost = cost.map(|cost| format!(", cost {cost}")).unwrap_or_default();
        Some(match (outcome.moves, outcome.status) {
            (Some(moves), _) if self.algorithm.is_mistake() => format!("claims: {moves}"),
            (Some(moves), _) => format!("found: {moves}{cost}"),
            (None, Status::Unreachable) if !self.problem().has_target() => "explored".to_owned(),
            (None, status) => status.to_string(),
        })
    }

    fn name(&self, square: Square) -> String {
        self.coordinates.write_square(square, self.problem().board().size())
    }

    fn problem(&self) -> &Problem {
        &self.search.inner().state().problem
    }
}

impl Step {
    #[inline]
    fn note(&mut self, event: Event) {
        self.side = Some(match event {
            Event::Expand { side, square, depth } | Event::Leave { side, square, depth } => {
                self.taken.push(square);
                if self.depths.len() < MOST_LISTED {
                    self.depths.push(depth);
                }
                side
            }
            Event::Discover { side, square, .. } | Event::Enter { side, square, .. } => {
                self.added.push(square);
                self.has_begun_round |= matches!(event, Event::Enter { from: None, .. });
                side
            }
            Event::Skip { side, square, reason, .. } => {
                self.skipped = Some((square, reason));
                side
            }
            Event::Meet { side, square, .. } => {
                self.meeting = Some(square);
                side
            }
            Event::Improve { side, depth, .. } => {
                self.best = Some(depth);
                side
            }
            Event::Done { .. } => return,
        });
    }
}

impl Iterator for Trace {
    type Item = TraceRow;

    /// No search has as many events as this budget.
    fn next(&mut self) -> Option<TraceRow> {
        self.advance(u32::MAX)
    }
}

impl Display for TraceRow {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.join("\t"))
    }
}
