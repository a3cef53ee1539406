use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::practice::seed::{Draw, Seed};
use crate::practice::{Practice, Task};
use crate::wasm::convert::to_ts;
use crate::wasm::painter::with_painter;
use crate::wasm::squares::{PackedSquare, pack, pack_all};
use crate::wasm::values::Values;

/// One seed's problem, with an answer to its task.
#[derive(Serialize, Tsify)]
pub struct WorksheetProblem {
    seed: u32,
    start: PackedSquare,
    target: PackedSquare,
    /// Every layer up to the target's.
    layers: Vec<Vec<PackedSquare>>,
    /// Every square that joins the queue: those taken, in one right order, and then the rest.
    joined: Vec<JoinedSquare>,
    /// A cheapest route, or the path that the task's search finds.
    route: Vec<PackedSquare>,
    cost: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct JoinedSquare {
    square: PackedSquare,
    /// In `priority`, the cost so far.
    depth: u32,
    estimate: u32,
    priority: u32,
    is_taken: bool,
}

/// The problems of `count` seeds from `first` on; fewer if there are not so many different ones.
#[wasm_bindgen(js_name = worksheetProblems)]
pub fn worksheet_problems(
    values: &Values,
    first: u32,
    count: u32,
) -> Result<Vec<Ts<WorksheetProblem>>, JsValue> {
    let (task, options) = (values.read("task")?.unwrap_or(Task::Layers), values.options());
    let draw = with_painter(|painter| Draw::for_task(task, &options, painter))?;
    let mut problems = Vec::new();
    for place in 0..count.min(draw.count() as u32) {
        let seed = first.wrapping_add(place);
        let problem = draw.problem(Seed(seed));
        let key = Practice::new(task, &problem, &options)?.key();
        let entries = key.taken.iter().chain(&key.waiting).enumerate();
        let joined = entries.map(|(place, entry)| JoinedSquare {
            square: pack(entry.square),
            depth: entry.cost,
            estimate: entry.estimate,
            priority: entry.priority,
            is_taken: place < key.taken.len(),
        });
        problems.push(WorksheetProblem {
            seed,
            start: pack(problem.start()),
            target: pack(problem.target()),
            layers: key.layers.iter().map(|layer| pack_all(layer)).collect(),
            joined: joined.collect(),
            cost: problem.board().path_cost(&key.route),
            route: pack_all(&key.route),
        });
    }
    Ok(problems.iter().map(to_ts).collect())
}
