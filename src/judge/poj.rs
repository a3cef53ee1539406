//! POJ 1915: a count, then for each case the side, the start and the target, counted from 0.
//!
//! A contest program reads these as one stream of numbers, so one lost number spoils every later
//! case. Here the line breaks count too, and reading picks up again at the next side.

use super::case::Ground;
use super::lines::Line;
use super::output::Output;
use super::{Case, Cause, Format, Quote};
use crate::board::{Board, Piece, Size, Square, text};

const NUMBERS_IN_A_CASE: usize = 5;

pub(super) struct Poj {
    ground: Ground,
    has_count: bool,
    /// Until a line holds several numbers, each number may have a line of its own.
    is_grouped: bool,
    /// The numbers of the unfinished case. `None` stands for one that was reported as bad.
    held: Vec<(Option<u64>, Quote)>,
}

/// The words of a line that should be numbers. A minus sign stays in its word.
pub(super) fn words(plain: &str) -> impl Iterator<Item = &str> {
    plain.split("->").flat_map(|part| text::words(part, b" ,;|()[]"))
}

impl Poj {
    pub(super) fn new(piece: Piece) -> Self {
        let ground = Ground::new(Board::open(Size::default(), piece));
        Self { ground, has_count: false, is_grouped: false, held: Vec::new() }
    }

    pub(super) fn read(&mut self, line: Line, plain: &str, out: &mut Output) {
        let quote = line.quote();
        let mut numbers: Vec<_> = words(plain).map(text::number).collect();
        let bad_word = words(plain).find(|word| text::number(word).is_none());
        if let Some(word) = bad_word {
            out.doubt(quote.clone(), Cause::NotANumber { part: text::excerpt(word) });
        }
        if !self.has_count && !numbers.is_empty() {
            self.has_count = true;
            if let Some(count) = numbers.remove(0) {
                out.promise(count, quote.clone());
            }
            if numbers.is_empty() {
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
    }

    /// Notes that a line was lost, which may have been part of the unfinished case.
    pub(super) fn spoil(&mut self) {
        if let Some((side, _)) = self.held.first_mut() {
            *side = None;
        }
    }

    pub(super) fn finish(&mut self, out: &mut Output) {
        self.abandon(self.held.len(), out);
    }

    /// Gives up the unfinished case if a line of this many numbers must begin a new one.
    fn realign(&mut self, numbers: usize, out: &mut Output) {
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

    fn abandon(&mut self, count: usize, out: &mut Output) {
        let lost: Vec<_> = self.held.drain(..count).collect();
        if let Some((_, quote)) = lost.first()
            && lost.iter().all(|(number, _)| number.is_some())
        {
            out.doubt(quote.clone(), Cause::Incomplete);
        }
    }

    fn ask(&mut self, out: &mut Output) {
        let numbers: Vec<_> = self.held.iter().filter_map(|(number, _)| *number).collect();
        let [side, a, b, c, d] = numbers[..] else { return };
        let quote = |place: usize| self.held[place].1.clone();
        let size = match Size::new(side, side) {
            Ok(size) => size,
            Err(fault) => return out.doubt(quote(0), fault.into()),
        };
        if let Some(place) = (1..NUMBERS_IN_A_CASE).find(|&place| numbers[place] >= side) {
            return out.doubt(quote(place), Cause::Coordinate { side: size.files() });
        }
        if self.ground.board.size() != size {
            self.ground = Ground::new(Board::open(size, self.ground.board.piece().clone()));
        }
        out.case(Case {
            line: self.held[0].1.line,
            format: Format::Poj1915,
            start: Square::new(a as u16, b as u16),
            target: Square::new(c as u16, d as u16),
            ground: &mut self.ground,
        });
    }
}
