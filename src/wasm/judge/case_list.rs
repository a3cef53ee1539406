use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::board::Painter;
use crate::contest::{CaseMaker, Cases, Format, Unfit};
use crate::options::Options;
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

/// Our own cases on a board, made a step at a time.
#[wasm_bindgen]
pub struct OurCases {
    options: Options,
    format: Format,
    painter: Painter,
    /// `None` while the walls are being laid.
    maker: Option<Result<CaseMaker, Unfit>>,
}

#[wasm_bindgen]
impl OurCases {
    #[wasm_bindgen(constructor)]
    pub fn new(values: &Values, format: &str) -> Result<Self, JsValue> {
        let format = format.parse::<Format>().map_err(|fault| fault.in_option("format", format))?;
        Ok(Self { options: values.options(), format, painter: Painter::default(), maker: None })
    }

    /// Takes a step, and says whether that was the last.
    pub fn advance(&mut self) -> bool {
        if let Some(maker) = &mut self.maker {
            return maker.as_mut().map_or(true, CaseMaker::advance);
        }
        if self.lay_walls() != Some(false) {
            self.maker = Some(CaseMaker::new(&self.options, self.format, &mut self.painter));
        }
        false
    }

    /// Gives the cases, and frees this.
    #[wasm_bindgen(unchecked_return_type = "CaseList | Unwritable")]
    pub fn finish(self) -> Result<JsValue, JsValue> {
        let made = match self.maker {
            Some(maker) => maker.and_then(CaseMaker::finish),
            None => Cases::own(&self.options, self.format),
        };
        let unfit = match made {
            Ok(cases) => return Ok(CaseList(cases).into()),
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

    /// Lays a slice of them, and says whether all are laid. The maker reports a bad option.
    fn lay_walls(&mut self) -> Option<bool> {
        let (size, coordinates) =
            (self.options.board_size().ok()?, self.options.coordinates().ok()?);
        let list = coordinates.read_blocked(self.options.blocked.as_ref()?, size).ok()?;
        self.painter.advance(size, &list).ok()
    }
}

#[wasm_bindgen]
impl CaseList {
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
