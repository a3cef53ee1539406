use wasm_bindgen::prelude::*;

use crate::search;

/// How much of a search one step is.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Grain {
    Move = "move",
    Square = "square",
    Layer = "layer",
}

impl From<Grain> for search::Grain {
    fn from(grain: Grain) -> Self {
        match grain {
            Grain::Move => Self::Move,
            Grain::Layer => Self::Layer,
            _ => Self::Square,
        }
    }
}
