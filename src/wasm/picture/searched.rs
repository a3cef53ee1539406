use super::{Look, Overestimates, Subject};
use crate::board::{Board, Side, Square};
use crate::search::{Grid, Marks, Search, State};
use crate::timeline::Cursor;

/// How many squares from each end of a queue are sure to show on a board of tiny squares.
const HIGHLIGHTED: usize = 1 << 14;

const LOOKS: [Look; 5] =
    [Look::Empty, Look::Frontier, Look::Visited, Look::TargetFrontier, Look::TargetVisited];

/// A search as something to draw.
pub(crate) struct Searched<'a> {
    search: &'a Search,
    /// How often each square was queued or entered, if that was counted.
    tally: Option<&'a Grid>,
    overestimates: Option<&'a Overestimates>,
}

impl<'a> From<&'a Search> for Searched<'a> {
    fn from(search: &'a Search) -> Self {
        Self { search, tally: None, overestimates: None }
    }
}

impl<'a> From<&'a Cursor> for Searched<'a> {
    fn from(cursor: &'a Cursor) -> Self {
        Self { search: &cursor.search, tally: cursor.tally.as_ref(), overestimates: None }
    }
}

impl<'a> Searched<'a> {
    pub(crate) fn showing(self, overestimates: Option<&'a Overestimates>) -> Self {
        Self { overestimates, ..self }
    }

    fn state(&self) -> &State {
        self.search.inner().state()
    }
}

impl Subject for Searched<'_> {
    fn board(&self) -> &Board {
        self.state().problem.board()
    }

    fn read(&self, rank: u16, row: &mut [u32]) {
        let tally = self.tally.map(|tally| {
            let mut times = row.to_vec();
            tally.read(rank, &mut times);
            times
        });
        self.state().marks.read(rank, row, LOOKS.map(|look| look.at(0)));
        // Depth-first search forgets a square when it turns back; the tally does not.
        for (place, times) in row.iter_mut().zip(tally.unwrap_or_default()) {
            if *place == Look::Empty.at(0) && times > 0 {
                *place = Look::Visited.at(0);
            }
        }
    }

    fn marks(&self) -> Option<&Marks> {
        Some(&self.state().marks)
    }

    fn note(&self, square: Square) -> u32 {
        let times = self.tally.map(|tally| tally.get(square));
        times.or_else(|| self.search.inner().estimate(square)).unwrap_or(0)
    }

    fn truth_below_estimate(&self, square: Square) -> Option<u32> {
        self.overestimates?.truth(square, self.search.inner().estimate(square)?)
    }

    fn highlights(&self, visit: &mut dyn FnMut(Square, Look)) {
        for (side, look) in [(Side::Start, Look::Frontier), (Side::Target, Look::TargetFrontier)] {
            for entry in &self.search.inner().waiting(side, HIGHLIGHTED).entries {
                visit(entry.square, look);
            }
        }
    }
}
