use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::practice::seed::{Draw, Seed};
use crate::practice::{Practice, Task};
use crate::wasm::attributes::Attributes;
use crate::wasm::convert::{to_js, with_painter};
use crate::wasm::squares::{pack, pack_all};

/// One seed's problem, with an answer to each of the tasks.
#[derive(Serialize, Tsify)]
struct WorksheetProblem {
    seed: u32,
    start: u32,
    target: u32,
    /// Every layer up to the target's.
    layers: Vec<Vec<u32>>,
    /// One order in which BFS may take squares.
    queue: Vec<u32>,
    /// One shortest path.
    route: Vec<u32>,
}

/// The problems of `count` seeds from `first` on; fewer if there are not so many different ones.
#[wasm_bindgen(js_name = worksheetProblems, unchecked_return_type = "WorksheetProblem[]")]
pub fn worksheet_problems(values: &JsValue, first: u32, count: u32) -> Result<JsValue, JsValue> {
    let attributes = Attributes(values);
    let (task, coordinates) = (attributes.read("task")?, attributes.coordinates()?);
    let task = task.unwrap_or(Task::Layers);
    let draw =
        with_painter(|painter| Draw::new(task, &attributes.options(), coordinates, painter))?;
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
    Ok(to_js(&problems))
}
