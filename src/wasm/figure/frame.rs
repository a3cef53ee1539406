//! What the panels show of one search at one step. Its size does not grow with the board.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Outcome, Problem, Side, Status};
use crate::search::{Algorithm, Counts, Event, Grain, Nature, SkipReason, Strategy};
use crate::timeline::Cursor;
use crate::wasm::picture::{Cell, Subject};
use crate::wasm::squares::{PackedSquare, pack};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Frame {
    algorithm: Algorithm,
    strategy: Strategy,
    nature: Nature,
    /// Whether a path that it finds on this board, with these settings, is sure to be a cheapest.
    is_exact: bool,
    /// Whether its estimate, times its weight, may be above the true cost from some square.
    may_overestimate: bool,
    /// The most moves that this round may use, if it goes in rounds.
    limit: Option<u32>,
    /// How many events lie behind.
    event_count: u32,
    counts: Counts,
    /// How many of the discovered squares the target's side found.
    from_target: u32,
    /// The events since the current square's step began.
    events: Vec<StepEvent>,
    /// Whether a square has been queued since the current layer's step began.
    has_layer_added: bool,
    /// The last square that the current one has queued.
    #[serde(skip_serializing_if = "Option::is_none")]
    newest: Option<Cell>,
    /// The square being expanded, or the top of the stack.
    #[serde(skip_serializing_if = "Option::is_none")]
    current: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<Cell>,
    /// The squares that horses' blocked legs stand on, as `[horse, leg]`.
    legs: Vec<[PackedSquare; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Ending {
    /// A search with no target ends `explored`.
    #[tsify(type = "Status | \"explored\"")]
    status: String,
    moves: Option<u32>,
    /// That of its path. Without costs, that is the moves that the path really has.
    cost: Option<u32>,
}

impl Frame {
    pub(super) fn new(strategy: Strategy, cursor: &Cursor, subject: &dyn Subject) -> Self {
        let (algorithm, search) = (strategy.algorithm, cursor.search.inner());
        let problem = &search.state().problem;
        let current = if algorithm.nature().has_stack {
            search.waiting(Side::Start, 1).entries.first().map(|top| top.square)
        } else {
            cursor.recent.iter().find_map(|event| match *event {
                Event::Expand { square, .. } => Some(square),
                _ => None,
            })
        };
        let newest = cursor.recent.iter().rev().find_map(|event| match *event {
            Event::Discover { square, .. } => Some(square),
            _ => None,
        });
        Self {
            algorithm,
            strategy,
            nature: *algorithm.nature(),
            is_exact: strategy.is_exact(problem.board()),
            may_overestimate: strategy.may_overestimate(problem.board()),
            limit: search.limit(),
            event_count: cursor.position.at(Grain::Move),
            counts: cursor.search.counts(),
            from_target: search.state().from_target,
            events: cursor.recent.iter().copied().map(StepEvent::from).collect(),
            has_layer_added: cursor.has_layer_added,
            newest: newest.map(|square| Cell::of(subject, square)),
            current: current.map(|square| Cell::of(subject, square)),
            target: problem.has_target().then(|| Cell::of(subject, problem.target())),
            legs: cursor.recent.iter().copied().filter_map(blocked_leg).collect(),
            ending: cursor.search.outcome().map(|end| Ending::new(end, problem)),
        }
    }
}

impl Ending {
    fn new(outcome: &Outcome, problem: &Problem) -> Self {
        let status = match outcome.status {
            Status::Unreachable if !problem.has_target() => "explored".to_owned(),
            status => status.to_string(),
        };
        Self { status, moves: outcome.moves, cost: outcome.cost(problem.board()) }
    }
}

fn blocked_leg(event: Event) -> Option<[PackedSquare; 2]> {
    let Event::Skip { side, from, square, reason: SkipReason::Leg } = event else { return None };
    // The target's side walks backwards, so the horse really sets off from the other end.
    let (horse, landing) = if side == Side::Start { (from, square) } else { (square, from) };
    Some([horse, horse.plus(horse.move_to(landing).leg())].map(pack))
}

/// A search's event, with its squares packed.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[tsify(missing_as_null)]
pub enum StepEvent {
    Expand { side: Side, square: PackedSquare, depth: u32 },
    Discover { side: Side, from: PackedSquare, square: PackedSquare, depth: u32 },
    Skip { side: Side, from: PackedSquare, square: PackedSquare, reason: SkipReason },
    Meet { side: Side, from: PackedSquare, square: PackedSquare, depth: u32, moves: u32 },
    Enter { side: Side, from: Option<PackedSquare>, square: PackedSquare, depth: u32 },
    Improve { side: Side, square: PackedSquare, depth: u32 },
    Leave { side: Side, square: PackedSquare, depth: u32 },
    Done { status: Status, moves: Option<u32> },
}

impl From<Event> for StepEvent {
    fn from(event: Event) -> Self {
        match event {
            Event::Expand { side, square, depth } => {
                Self::Expand { side, square: pack(square), depth }
            }
            Event::Discover { side, from, square, depth } => {
                Self::Discover { side, from: pack(from), square: pack(square), depth }
            }
            Event::Skip { side, from, square, reason } => {
                Self::Skip { side, from: pack(from), square: pack(square), reason }
            }
            Event::Meet { side, from, square, depth, moves } => {
                Self::Meet { side, from: pack(from), square: pack(square), depth, moves }
            }
            Event::Enter { side, from, square, depth } => {
                Self::Enter { side, from: from.map(pack), square: pack(square), depth }
            }
            Event::Improve { side, square, depth } => {
                Self::Improve { side, square: pack(square), depth }
            }
            Event::Leave { side, square, depth } => {
                Self::Leave { side, square: pack(square), depth }
            }
            Event::Done { status, moves } => Self::Done { status, moves },
        }
    }
}
