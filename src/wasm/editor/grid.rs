use wasm_bindgen::prelude::*;

use crate::options::grid::writing;
use crate::wasm::figure::checked_problem::CheckedProblem;

#[wasm_bindgen]
impl CheckedProblem {
    /// The board and its ends, as text that reads back as the same.
    #[wasm_bindgen(js_name = writeGrid)]
    pub fn write_grid(&self) -> String {
        let problem = &self.problem;
        writing::write(
            problem.board(),
            problem.start(),
            problem.has_target().then(|| problem.target()),
        )
    }
}
