//! What the panels show of one search at one step. Its size does not grow with the board.

use wasm_bindgen::prelude::*;

use crate::search::{Event, Grain};
use crate::timeline::Cursor;
use crate::wasm::record::{Record, list};
use crate::wasm::squares::pack;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
type WithNumbers<Event> = {
  [Key in keyof Event]: Key extends "square" | "from" ? number | Extract<Event[Key], null> : Event[Key];
};
/** A search's event, with its squares as numbers. */
export type StepEvent = WithNumbers<SearchEvent>;
export interface Frame {
  /** How many events lie behind. */
  eventCount: number;
  counts: Counts;
  /** How many of the discovered squares the target's side found. */
  fromTarget: number;
  /** The events since the current square's step began. */
  events: StepEvent[];
}
"#;

pub(super) fn frame(cursor: &Cursor) -> Record {
    let (search, counts) = (cursor.search.inner(), cursor.search.counts());
    let counts = Record::new()
        .number("discovered", counts.discovered)
        .number("expanded", counts.expanded)
        .number("peak", counts.peak);
    Record::new()
        .number("eventCount", cursor.position.at(Grain::Move))
        .with("counts", counts)
        .number("fromTarget", search.state().from_target)
        .with("events", list(cursor.recent.iter().copied().map(step_event)))
}

fn or_null(number: Option<u32>) -> JsValue {
    number.map_or(JsValue::NULL, JsValue::from)
}

pub(super) fn step_event(event: Event) -> Record {
    use Event::{Discover, Done, Enter, Expand, Improve, Leave, Meet, Skip};
    let record = Record::new().text("kind", event.into());
    let (side, from, square, depth) = match event {
        Done { status, moves } => {
            return record.text("status", status.into()).with("moves", or_null(moves));
        }
        Expand { side, square, depth }
        | Improve { side, square, depth }
        | Leave { side, square, depth } => (side, None, square, depth),
        Discover { side, from, square, depth } | Meet { side, from, square, depth, .. } => {
            (side, Some(Some(from)), square, depth)
        }
        Enter { side, from, square, depth } => (side, Some(from), square, depth),
        Skip { side, from, square, .. } => (side, Some(Some(from)), square, 0),
    };
    let mut record = record.text("side", side.into());
    if let Some(from) = from {
        record = record.with("from", or_null(from.map(pack)));
    }
    let record = record.number("square", pack(square));
    match event {
        Skip { reason, .. } => record.text("reason", reason.into()),
        Meet { moves, .. } => record.number("depth", depth).number("moves", moves),
        _ => record.number("depth", depth),
    }
}
