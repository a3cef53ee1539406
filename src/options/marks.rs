//! What an author draws on the board: `d4` a ring, `d4=A` a label, `b2>c4:red` an arrow.

use std::fmt::{self, Display};

use super::{Coordinates, text};
use crate::board::{Fault, FaultCode, Size, Square};

const MOST_MARKS: usize = 1000;
const LONGEST_LABEL: usize = 3;
const SEPARATORS: &[u8] = b" ,;\"";

/// The colours of marks. The first is the default.
pub(crate) const COLOURS: [&str; 4] = ["green", "red", "blue", "yellow"];

/// An arrow if its two squares differ, else a label if it has one, else a ring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Annotation {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) label: String,
    /// One of [`COLOURS`].
    pub(crate) colour: &'static str,
}

impl Display for Annotation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.from.fmt(out)?;
        if self.to != self.from {
            write!(out, ">{}", self.to)?;
        } else if !self.label.is_empty() {
            write!(out, "={}", self.label)?;
        }
        if self.colour != COLOURS[0] {
            write!(out, ":{}", self.colour)?;
        }
        Ok(())
    }
}

/// Reads a list of marks. Blank and `none` are no marks.
pub(crate) fn read(
    typed: &str,
    coordinates: Coordinates,
    size: Size,
) -> Result<Vec<Annotation>, Fault> {
    let (mut plain, mut letters) = (String::new(), Vec::new());
    for letter in typed.chars() {
        plain.push(match text::fold(letter) {
            None => continue,
            Some('→') => '>',
            Some(folded) if folded.is_ascii() => folded,
            Some(_) => '?',
        });
        letters.push(letter);
    }
    let mut reader = Reader { rest: &plain, letters: &letters, coordinates, size };
    let (mut marks, mut count) = (Vec::new(), 0);
    loop {
        while reader.skip(SEPARATORS) {}
        if reader.rest.is_empty() || reader.rest.trim_ascii() == "none" {
            break;
        }
        let first = reader.place();
        let Some(mark) = reader.mark() else {
            reader.take(|byte| byte != b' ');
            return Err(Fault::new(FaultCode::NotAMark, reader.typed_since(first)));
        };
        let mark = mark?;
        count += 1;
        if count <= MOST_MARKS {
            marks.push(mark);
        }
    }
    if count > MOST_MARKS {
        return Err(Fault::past(FaultCode::ItemLimit, count, MOST_MARKS));
    }
    Ok(marks)
}

/// Reads folded text, one byte for each of the `letters` that were typed, which labels keep.
struct Reader<'a> {
    rest: &'a str,
    letters: &'a [char],
    coordinates: Coordinates,
    size: Size,
}

impl<'a> Reader<'a> {
    /// The next mark, or `None` if the text has not the shape of one.
    fn mark(&mut self) -> Option<Result<Annotation, Fault>> {
        let from = self.square()?;
        let (mut to, mut label, mut colour) = (from.clone(), String::new(), COLOURS[0]);
        let is_spaced = self.rest.starts_with(' ');
        if self.skip(b"-") {
            self.skip(b">").then_some(())?;
            to = self.square()?;
        } else if self.skip(b">") {
            to = self.square()?;
        } else if self.skip(b"=") {
            // In `d4= e5` the label is missing; in `d4 = e5` it is not.
            self.take(|byte| byte == b'"' || byte == b' ' && is_spaced);
            label = self.label()?;
        }
        if self.skip(b":") {
            let word = self.word();
            colour = COLOURS.iter().find(|&&name| name == word)?;
        }
        let ends = self.rest.is_empty() || text::after(self.rest, SEPARATORS).is_some();
        ends.then(|| Ok(Annotation { from: from?, to: to?, label, colour }))
    }

    fn square(&mut self) -> Option<Result<Square, Fault>> {
        if let Some((pair, rest)) = text::pair(self.rest) {
            self.rest = rest;
            return Some(self.coordinates.read_pair(pair, self.size));
        }
        Some(self.coordinates.on_board(Square::from_plain(self.word())?, self.size))
    }

    fn label(&mut self) -> Option<String> {
        let first = self.place();
        self.take(|byte| !matches!(byte, b' ' | b',' | b';' | b'"' | b':'));
        // An apostrophe folds to a quote, but A' is a fine label.
        while matches!(self.letters.get(self.place()), Some('\'' | '’')) && self.skip(b"\"") {}
        let label = self.typed_since(first);
        let fits = (1..=LONGEST_LABEL).contains(&(self.place() - first));
        self.take(|byte| byte == b'"');
        fits.then_some(label)
    }

    fn word(&mut self) -> &'a str {
        self.take(|byte| byte == b' ');
        self.take(|byte| byte.is_ascii_alphanumeric())
    }

    /// Passes one of `signs` if it comes next, or after spaces.
    fn skip(&mut self, signs: &[u8]) -> bool {
        let after = text::after(self.rest, signs);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn take(&mut self, belongs: impl Fn(u8) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) = text::span(self.rest, belongs);
        taken
    }

    fn place(&self) -> usize {
        self.letters.len() - self.rest.len()
    }

    fn typed_since(&self, first: usize) -> String {
        self.letters[first..self.place()].iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn shown(typed: &str) -> String {
        let show =
            |mark: Annotation| format!("{}>{}={}:{}", mark.from, mark.to, mark.label, mark.colour);
        match read(typed, Coordinates::Centred, Size::default()) {
            Ok(marks) => marks.into_iter().map(show).collect::<Vec<_>>().join(" "),
            Err(fault) => format!("{:?} {}", fault.code, fault.part),
        }
    }

    #[test]
    fn marks_are_read_as_people_type_them() {
        let all = "d4>d4=:green e5>e5=Ab:blue b2>c4=:red";
        for typed in [
            "d4 e5=Ab:blue b2>c4:red",
            " D4，E5＝Ab：Blue；b2→c4:RED\r\n",
            "d4,\ne5 = Ab : blue, b2 -> c4: red",
            "\"d4\u{200b} e5=\"Ab\":blue b2>c4:red\"",
            "(-1,-1) (0, 0)=Ab:blue -3,-3>(-2,-1):red",
        ] {
            assert_eq!(shown(typed), all, "{typed}");
        }
        assert_eq!(
            shown("a1=起点 a2=<b> a3=A'"),
            "a1>a1=起点:green a2>a2=<b>:green a3>a3=A':green"
        );
        assert_eq!(shown("a1=1,0,0=2"), "a1>a1=1:green e5>e5=2:green");
        assert_eq!(shown("None") + &shown("\u{feff} "), "");
    }

    #[test]
    fn a_bad_mark_is_named() {
        for bad in ["d4=Long", "d4=", "d4:pink", "b2>", "b2-c4", "b2>c4=A", "点", "d4!"] {
            assert_eq!(shown(&format!("a1 {bad}")), format!("NotAMark {bad}"));
        }
        assert_eq!(shown("a1>i1"), "OffBoard (4,-4)");
        assert_eq!(shown(&"a1 ".repeat(1001)), "ItemLimit 1001");
        assert_eq!(shown(&"a1 ".repeat(1000)).split(' ').count(), 1000);
    }

    proptest! {
        #[test]
        fn any_text_is_read_or_refused(typed in "([a-c][1-9]|red|[-=>:,() \"'1é→\u{200b}]){0,12}") {
            for mark in read(&typed, Coordinates::Xy0, Size::default()).unwrap_or_default() {
                prop_assert!(Size::default().contains(mark.to) && mark.label.chars().count() <= 3);
            }
        }
    }
}
