use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::practice::seed::{Draw, Seed};
use crate::practice::{Practice, Task};
use crate::wasm::convert::to_ts;
use crate::wasm::painter::with_painter;
use crate::wasm::squares::{PackedSquare, pack, pack_all};
use crate::wasm::values::Values;

/// One seed's problem, with an answer to each of the tasks.
#[derive(Serialize, Tsify)]
pub struct WorksheetProblem {
    seed: u32,
    start: PackedSquare,
    target: PackedSquare,
    /// Every layer up to the target's.
    layers: Vec<Vec<PackedSquare>>,
    /// One order in which BFS may take squares.
    queue: Vec<PackedSquare>,
    /// One shortest path.
    route: Vec<PackedSquare>,
}

/// The problems of `count` seeds from `first` on; fewer if there are not so many different ones.
#[wasm_bindgen(js_name = worksheetProblems)]
pub fn worksheet_problems(
    values: &Values,
    first: u32,
    count: u32,
) -> Result<Vec<Ts<WorksheetProblem>>, JsValue> {
    let (task, coordinates) = (values.read("task")?, values.coordinates()?);
    let task = task.unwrap_or(Task::Layers);
    let draw = with_painter(|painter| Draw::for_task(task, &values.options(), painter))?;
    let mut problems = Vec::new();
    for place in 0..count.min(draw.count() as u32) {
        let seed = first.wrapping_add(place);
        let problem = draw.problem(Seed(seed));
        let key = Practice::new(task, &problem, coordinates)?.key();
        problems.push(WorksheetProblem {
            seed,
            start: pack(problem.start()),
            target: pack(problem.target()),
            layers: key.layers.iter().map(|layer| pack_all(layer)).collect(),
            queue: pack_all(&key.queue),
            route: pack_all(&key.route),
        });
    }
    Ok(problems.iter().map(to_ts).collect())
}
