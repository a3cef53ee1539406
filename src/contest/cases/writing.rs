//! Cases as a judge gives them to a program, and as a report names them.

use std::fmt::{self, Display};

use super::{Cases, Question};
use crate::board::Square;
use crate::contest::Format;
use crate::options::Coordinates;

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
    let Question { board, pair: [start, target], signs, .. } = question;
    let sign = |square: Square| match signs.target {
        _ if square == *start => 'K',
        Some(sign) if square == *target => sign,
        _ if board.is_blocked(square) => signs.wall,
        _ => '.',
    };
    let (files, ranks) = (board.size().files(), board.size().ranks());
    writeln!(out, "{ranks} {files}")?;
    (0..ranks).rev().try_for_each(|rank| {
        let row: String = (0..files).map(|file| sign(Square::new(file, rank))).collect();
        writeln!(out, "{row}")
    })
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
