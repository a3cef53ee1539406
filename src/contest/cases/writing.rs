//! Cases as a judge gives them to a program, and as a report names them.

use std::fmt::{self, Display};

use super::{Cases, Question};
use crate::contest::Format;
use crate::options::Coordinates;
use crate::options::grid::writing::write_rows;

/// The whole input.
impl Display for Cases {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.begins_with_count() {
            writeln!(out, "{}", self.len())?;
        }
        self.list.iter().try_for_each(|question| match self.format {
            Format::Pairs => writeln!(out, "{} {}", question.pair[0], question.pair[1]),
            Format::Poj1915 => {
                let size = question.board.size();
                let [[a, b], [c, d]] =
                    question.pair.map(|end| self.coordinates().numbers(end, size));
                writeln!(out, "{}\n{a} {b}\n{c} {d}", size.files())
            }
            Format::Map => write_map(question, out),
        })
    }
}

fn write_map(question: &Question, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let Question { board, pair, signs, .. } = question;
    writeln!(out, "{} {}", board.size().ranks(), board.size().files())?;
    out.write_str(&write_rows(board, *pair, *signs))
}

impl Cases {
    /// UVa 439 never has a count, but SPOJ NAKANJ, which wants bare numbers, does.
    pub(crate) fn begins_with_count(&self) -> bool {
        self.format == Format::Poj1915 || self.has_count && self.is_plain()
    }

    /// How the input spells a square.
    pub fn coordinates(&self) -> Coordinates {
        match (self.format, self.coordinates) {
            (Format::Poj1915, Coordinates::Chess) => Coordinates::Xy0,
            (Format::Poj1915, chosen) => chosen,
            _ => Coordinates::Chess,
        }
    }

    /// A case in a few words.
    pub(crate) fn name(&self, Question { board, pair, .. }: &Question) -> String {
        let size = board.size();
        let [start, target] = pair.map(|end| self.coordinates().write_square(end, size));
        let (files, ranks) = (size.files(), size.ranks());
        match self.format {
            Format::Pairs => format!("{start} {target}"),
            Format::Poj1915 => format!("{start} to {target} on a side of {files}"),
            Format::Map => format!("{start} to {target} on a map {files} wide and {ranks} high"),
        }
    }
}
