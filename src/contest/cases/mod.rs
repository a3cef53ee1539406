//! The cases that a program is given: ours or the user's, with their true answers.

mod aimed;
mod asker;
mod dice;
mod generator;
mod hard;
mod own;
mod pool;
mod roads;
mod steps;
mod traps;
mod winding;
mod writing;

use std::sync::Arc;

use dice::Dice;
pub(crate) use generator::corner_diagonals;
pub use hard::Recipe;
pub use own::{CaseMaker, Unfit};

use super::input::{MapSigns, Oracle};
use super::{Case, Format, Pair};
use crate::board::{Board, OptionError, Painter};
use crate::options::{Coordinates, Options};

/// The answers to this many cases are within [`MOST_OUTPUT`](crate::grading::MOST_OUTPUT).
pub const MOST_CASES: usize = 1_000_000;

/// A shuffled input has at most this many of the cases, besides those that come back.
const MOST_SHUFFLED: usize = 10_000;
const MOST_COMEBACKS: usize = 16;

/// A whole input, and the form that its answers must have.
#[derive(Clone, Debug)]
pub struct Cases {
    format: Format,
    coordinates: Coordinates,
    wants_numbers: bool,
    /// Whether pairs come after a line with their count.
    has_count: bool,
    sampled_from: Option<u64>,
    /// The board of a line that names a pair for which there is no case.
    pub(crate) board: Board,
    pub(crate) list: Vec<Question>,
}

/// A case that is kept, with its answer.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub(crate) board: Arc<Board>,
    pub(crate) pair: Pair,
    /// The least cost, or `None` if there is no way.
    pub(crate) truth: Option<u32>,
    signs: MapSigns,
}

impl Question {
    pub(crate) fn new(oracle: &mut Oracle, pair: Pair) -> Self {
        Self::answered(oracle.board.clone(), pair, oracle.answer(pair))
    }

    fn answered(board: Arc<Board>, pair: Pair, truth: Option<u32>) -> Self {
        Self { board, pair, truth, signs: MapSigns::OURS }
    }
}

/// Boards cannot be compared, so their sizes and the answers stand in for them.
impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        (self.pair, self.truth, self.board.size()) == (other.pair, other.truth, other.board.size())
    }
}

impl Eq for Question {}

impl Cases {
    fn none(board: Board) -> Self {
        let (format, coordinates) = (Format::Pairs, Coordinates::Chess);
        Self {
            format,
            coordinates,
            wants_numbers: false,
            has_count: false,
            sampled_from: None,
            board,
            list: Vec::new(),
        }
    }

    /// No cases yet. [`Self::add`] takes those of a [`Reader`](super::Reader) with these `options`.
    ///
    /// # Errors
    ///
    /// If an option is bad.
    pub fn empty(options: &Options) -> Result<Self, OptionError> {
        let board = options.board(&mut Painter::default(), &[])?;
        Ok(Self { coordinates: options.coordinates()?, ..Self::none(board) })
    }

    /// Keeps a case that was read. The input is in the format of its cases.
    pub fn add(&mut self, case: &mut Case) {
        (self.format, self.has_count) = (case.format, case.is_counted);
        let question = Question::new(case.oracle, [case.start, case.target]);
        self.list.push(Question { signs: case.signs, ..question });
    }

    /// The same cases, to be answered with bare numbers.
    #[must_use]
    pub fn plain(self) -> Self {
        Self { wants_numbers: true, ..self }
    }

    /// The same maps, drawn with `.#KT`.
    ///
    /// # Errors
    ///
    /// With the place of a map whose target was left to be a wall or the start.
    pub fn in_our_signs(mut self) -> Result<Self, usize> {
        for (place, Question { board, pair: [start, target], signs, .. }) in
            self.list.iter_mut().enumerate()
        {
            if start == target || board.is_blocked(*target) {
                return Err(place);
            }
            *signs = MapSigns::OURS;
        }
        Ok(self)
    }

    /// How many pairs their board has, if they are our sample of those.
    pub fn sampled_from(&self) -> Option<u64> {
        self.sampled_from
    }

    /// Whether answers are bare numbers. Only pairs without costs have a sentence.
    pub fn is_plain(&self) -> bool {
        self.wants_numbers || self.format != Format::Pairs || self.board.has_costs()
    }

    /// How they are written.
    pub fn format(&self) -> Format {
        self.format
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Other cases, written and answered in the same way.
    pub(crate) fn with(&self, list: &[Question]) -> Self {
        Self { board: self.board.clone(), list: list.to_vec(), ..*self }
    }

    /// The cases in another order, after some that come back at once or after another.
    pub(crate) fn shuffled(&self) -> Self {
        let mut shuffled = self.list.clone();
        Dice::new(1915).shuffle(&mut shuffled);
        shuffled.truncate(MOST_SHUFFLED);
        // A large board is long work, so cases on the smaller ones come back.
        let mut areas: Vec<_> = shuffled.iter().map(|it| it.board.size().area()).collect();
        areas.sort_unstable();
        let small = shuffled.iter().filter(|it| it.board.size().area() <= areas[areas.len() / 2]);
        let small: Vec<_> = small.take(MOST_COMEBACKS + 1).collect();
        let comebacks = small.windows(2).flat_map(|two| [two[0], two[1], two[0], two[0]]);
        self.with(&comebacks.chain(&shuffled).cloned().collect::<Vec<_>>())
    }
}
