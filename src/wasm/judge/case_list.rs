use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::contest::{Cases, Format, Unfit};
use crate::wasm::convert::to_js;
use crate::wasm::values::Values;

/// Why we have no cases for a board in a format.
#[derive(Serialize, Tsify)]
struct Unwritable {
    #[tsify(type = r#""blocked" | "costs" | "not-square" | "no-room""#)]
    code: &'static str,
    english: String,
}

/// The cases that an output is graded against.
#[wasm_bindgen]
pub struct CaseList(pub(super) Cases);

#[wasm_bindgen]
impl CaseList {
    /// Our own cases on the board of `values`.
    #[wasm_bindgen(unchecked_return_type = "CaseList | Unwritable")]
    pub fn ours(values: &Values, format: &str) -> Result<JsValue, JsValue> {
        let format = format.parse::<Format>().map_err(|fault| fault.in_option("format", format))?;
        let unfit = match Cases::own(&values.options(), format) {
            Ok(cases) => return Ok(Self(cases).into()),
            Err(unfit) => unfit,
        };
        let english = unfit.to_string();
        let code = match unfit {
            Unfit::Option(error) => return Err(error.into()),
            Unfit::Unwritable { option, .. } => option,
            Unfit::NotSquare => "not-square",
            Unfit::NoRoom => "no-room",
        };
        Ok(to_js(&Unwritable { code, english }))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Whether they can only be answered with bare numbers.
    #[wasm_bindgen(js_name = isPlain)]
    pub fn is_plain(&self) -> bool {
        self.0.is_plain()
    }

    /// The input to run a program on.
    pub fn text(&self) -> String {
        self.0.to_string()
    }
}
