//! POJ 1915: a count, then for each case the side, the start and the target, as numbers.
//!
//! A contest program reads these as one stream of numbers, so one lost number spoils every later
//! case. Here the line breaks count too, and reading picks up again at the next side.

use super::Oracle;
use super::entry::Sink;
use super::{Case, Cause, Entry};
use crate::board::{Board, Piece, Size, Square};
use crate::contest::lines::Line;
use crate::contest::{Format, Quote};
use crate::options::{Coordinates, text};

const NUMBERS_IN_A_CASE: usize = 5;

pub(super) struct Poj {
    oracle: Oracle,
    has_count: bool,
    is_count_alone: bool,
    /// Until a line holds several numbers, each number may have a line of its own.
    is_grouped: bool,
    /// The numbers of the unfinished case. `None` stands for one that was reported as bad.
    held: Vec<(Option<i64>, Quote)>,
    coordinates: Coordinates,
    /// Whether any square has a 0 in it. `None` before the first case.
    has_zero: Option<bool>,
}

/// The words of a line that should be numbers. A minus sign stays in its word.
pub(super) fn words(plain: &str) -> impl Iterator<Item = &str> {
    plain.split("->").flat_map(|part| text::words(part, b" ,;|()[]"))
}

/// A whole number of either sign.
pub(super) fn integer(word: &str) -> Option<i64> {
    let (sign, digits) = word.strip_prefix('-').map_or((1, word), |digits| (-1, digits));
    Some(sign * i64::try_from(text::number(digits)?).unwrap_or(i64::MAX))
}

impl Poj {
    pub(super) fn new(piece: Piece, coordinates: Coordinates) -> Self {
        let oracle = Oracle::new(Board::open(Size::default(), piece));
        Self {
            oracle,
            has_count: false,
            is_count_alone: false,
            is_grouped: false,
            held: Vec::new(),
            coordinates,
            has_zero: None,
        }
    }

    pub(super) fn read(&mut self, line: Line, plain: &str, out: &mut Sink) {
        let quote = line.quote();
        let is_signed = self.coordinates == Coordinates::Centred;
        let number = |word: &str| integer(word).filter(|_| is_signed || !word.starts_with('-'));
        let mut numbers: Vec<_> = words(plain).map(number).collect();
        let bad_word = numbers.iter().position(Option::is_none).and_then(|at| words(plain).nth(at));
        if let Some(word) = bad_word {
            out.doubt(quote.clone(), Cause::NotANumber { part: text::excerpt(word) });
        }
        if !self.has_count && !numbers.is_empty() {
            self.has_count = true;
            if let Some(count) = numbers.remove(0).and_then(|it| unsigned(it, &quote, out)) {
                out.promise(count, quote.clone());
            }
            if numbers.is_empty() {
                self.is_count_alone = true;
                return;
            }
        }
        self.realign(numbers.len(), out);
        if !self.has_room_for(numbers.len()) {
            let (cause, lost) = match self.held.len() {
                0 => (Cause::ExpectedSide, 0),
                _ => (Cause::ExpectedCoordinates, 2),
            };
            if bad_word.is_none() {
                out.doubt(quote.clone(), cause);
            }
            numbers = vec![None; lost];
        }
        for number in numbers {
            self.held.push((number, quote.clone()));
            if self.held.len() == NUMBERS_IN_A_CASE {
                self.ask(out);
                self.held.clear();
            }
        }
        // A count, a side and a square, each on its own line, are unlike other problems' input.
        if let [(_, side), (_, x), (_, y)] = &self.held[..]
            && self.is_count_alone
            && side.line < x.line
            && x.line == y.line
        {
            out.trust_format();
        }
    }

    /// Notes that a line was lost, which may have been part of the unfinished case.
    pub(super) fn spoil(&mut self) {
        if let Some((side, _)) = self.held.first_mut() {
            *side = None;
        }
    }

    pub(super) fn finish(&mut self, out: &mut Sink) {
        self.abandon(self.held.len(), out);
        if self.has_zero == Some(false) && self.coordinates == Coordinates::Chess {
            (out.take)(Entry::NoZero);
        }
    }

    /// Gives up the unfinished case if a line of this many numbers must begin a new one.
    fn realign(&mut self, numbers: usize, out: &mut Sink) {
        if numbers >= NUMBERS_IN_A_CASE || numbers == 1 && self.is_grouped {
            self.abandon(self.held.len(), out);
        } else if numbers > 1 && !self.is_grouped {
            self.abandon(self.held.len().saturating_sub(1), out);
        }
        self.is_grouped |= numbers > 1;
    }

    /// A line may not end between the two numbers of a square.
    fn has_room_for(&self, numbers: usize) -> bool {
        match (self.held.len(), numbers) {
            (_, 1) | (0, 3) | (1, 2 | 4) | (3, 2) => true,
            (held, _) => held == 0 && numbers > 0 && numbers.is_multiple_of(NUMBERS_IN_A_CASE),
        }
    }

    fn abandon(&mut self, count: usize, out: &mut Sink) {
        let lost: Vec<_> = self.held.drain(..count).collect();
        if let Some((_, quote)) = lost.first()
            && lost.iter().all(|(number, _)| number.is_some())
        {
            out.doubt(quote.clone(), Cause::Incomplete);
        }
    }

    fn ask(&mut self, out: &mut Sink) {
        let numbers: Vec<_> = self.held.iter().filter_map(|(number, _)| *number).collect();
        let [side, a, b, c, d] = numbers[..] else { return };
        out.trust_format();
        *self.has_zero.get_or_insert_default() |= [a, b, c, d].contains(&0);
        let quote = |place: usize| self.held[place].1.clone();
        let Some(side) = unsigned(side, &quote(0), out) else { return };
        let size = match Size::new(side, side) {
            Ok(size) => size,
            Err(fault) => return out.doubt(quote(0), fault.into()),
        };
        let is_chosen = self.coordinates != Coordinates::Chess;
        let system = if is_chosen { self.coordinates } else { Coordinates::Xy0 };
        let square = |pair: [i64; 2]| {
            system.square_at([pair[0].try_into().ok()?, pair[1].try_into().ok()?], size)
        };
        let (Some(start), Some(target)) = (square([a, b]), square([c, d])) else {
            let [bottom_left, top_right] =
                [Square::default(), size.far_corner()].map(|it| system.numbers(it, size)[0]);
            let lowest = i64::from(bottom_left.min(top_right));
            let past = lowest + i64::from(size.files());
            let place = (1..NUMBERS_IN_A_CASE).find(|&at| !(lowest..past).contains(&numbers[at]));
            let place = place.unwrap_or(1);
            let may_count_from_one = !is_chosen && numbers[place] == past;
            let cause = Cause::Coordinate { side: size.files(), lowest, may_count_from_one };
            return out.doubt(quote(place), cause);
        };
        if self.oracle.board.size() != size {
            self.oracle = Oracle::new(Board::open(size, self.oracle.board.piece().clone()));
        }
        let line = self.held[0].1.line;
        out.case(Case::new(line, Format::Poj1915, [start, target], &mut self.oracle));
    }
}

/// A count or a side, which cannot be negative even where a square's numbers can.
fn unsigned(number: i64, quote: &Quote, out: &mut Sink) -> Option<u64> {
    if number < 0 {
        out.doubt(quote.clone(), Cause::NotANumber { part: number.to_string() });
    }
    number.try_into().ok()
}
