use crate::board::{Board, Problem, Square};
use crate::contest::cases::Question;
use crate::contest::{Cases, Quote};
use crate::options::Coordinates;
use crate::solve::solve;

/// A wrong line beside the true answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Answer {
    /// The line.
    pub quote: Quote,
    /// How many answers come before it.
    pub place: usize,
    /// Its case in a few English words.
    pub name: String,
    /// Where the piece starts.
    pub start: Square,
    /// Where it must get to.
    pub target: Square,
    /// How the input spells squares.
    pub coordinates: Coordinates,
    /// The number that the line claims, if it has one.
    pub claimed: Option<i64>,
    /// The true answer, or `None` if there is no way. Where there are costs, it is the least cost.
    pub moves: Option<u32>,
    /// A path that gives the true answer.
    pub path: Vec<Square>,
    #[cfg_attr(feature = "wasm", serde(skip))]
    pub(crate) question: Question,
}

impl Answer {
    /// Most wrong answers are never shown, so the name and the path wait for [`Self::complete`].
    pub(super) fn new(
        quote: Quote,
        place: usize,
        claimed: Option<i64>,
        question: Question,
    ) -> Self {
        let Question { pair: [start, target], truth: moves, .. } = question;
        let (name, coordinates, path) = Default::default();
        Self { quote, place, name, start, target, coordinates, claimed, moves, path, question }
    }

    pub(super) fn complete(&mut self, cases: &Cases) {
        (self.name, self.coordinates) = (cases.name(&self.question), cases.coordinates());
        if let Ok(problem) = Problem::new(self.board().clone(), self.start, self.target) {
            self.path = solve(&problem).path;
        }
    }

    /// The board of its case.
    pub fn board(&self) -> &Board {
        &self.question.board
    }
}
