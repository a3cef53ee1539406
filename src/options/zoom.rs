use super::{Coordinates, text};
use crate::board::{Fault, FaultCode, Rectangle, Size};

/// The part of the board that a figure shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zoom {
    /// On a large board, the part that the search covers.
    Auto,
    All,
    Frame(Rectangle),
}

impl Zoom {
    /// Reads `auto`, `all` or a rectangle such as `c3-h8`. Blank is `auto`.
    pub(crate) fn read(typed: &str, coordinates: Coordinates, size: Size) -> Result<Self, Fault> {
        let named = coordinates.with_names_for_pairs(&text::tidy(typed), size)?;
        match text::close_up(&named, b"-").as_str() {
            "" | "auto" => Ok(Self::Auto),
            "all" => Ok(Self::All),
            corners => {
                let frame = Rectangle::from_plain(corners)
                    .ok_or_else(|| Fault::new(FaultCode::NotAZoom, typed))?;
                coordinates.on_board(frame.high, size)?;
                Ok(Self::Frame(frame))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zoom_is_a_word_or_a_rectangle_on_the_board() {
        let read = |typed| Zoom::read(typed, Coordinates::Centred, Size::default());
        assert_eq!(read(" ALL\u{200b}"), Ok(Zoom::All));
        assert_eq!((read("Auto"), read("\u{200b}")), (Ok(Zoom::Auto), Ok(Zoom::Auto)));
        for typed in ["c3-h8", "H3 – c8", "(-2,-2)-(3,3)", "-2,-2-h8", "3,3--2,-2"] {
            assert_eq!(read(typed), Ok(Zoom::Frame(Rectangle::from_plain("c3-h8").unwrap())));
        }
        assert_eq!(read("c3-i8").unwrap_err().to_string(), "(4,3) is off the 8×8 board");
        for typed in ["2", "c3-", "c3 h8", "c3-d4-e5", "near"] {
            assert_eq!(read(typed).unwrap_err().code, FaultCode::NotAZoom, "{typed}");
        }
    }

    proptest::proptest! {
        #[test]
        fn any_text_is_on_the_board_or_refused(typed in "([a-j][0-9]|-?[0-5],-?[0-5]|[-,() é]){0,6}") {
            if let Ok(Zoom::Frame(frame)) = Zoom::read(&typed, Coordinates::Centred, Size::default()) {
                proptest::prop_assert!(Size::default().contains(frame.high));
            }
        }
    }
}
