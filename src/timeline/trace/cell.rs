use crate::board::Square;
use crate::search::Waiting;

/// How many squares a cell lists before it only counts the rest.
pub(super) const MOST_LISTED: usize = 200;

/// The first squares of a list, and its whole length.
#[derive(Debug, Default)]
pub(super) struct Listing {
    first: Vec<Square>,
    length: usize,
}

impl Listing {
    #[inline]
    pub(super) fn push(&mut self, square: Square) {
        if self.length < MOST_LISTED {
            self.first.push(square);
        }
        self.length += 1;
    }

    /// A `word` for each square. Empty if the squares have none.
    pub(super) fn written(&self, word: &dyn Fn(Square) -> Option<String>) -> String {
        self.joined(self.first.iter().map_while(|&square| word(square)).collect())
    }

    /// The `words` of its first squares, and a count of the rest.
    pub(super) fn joined(&self, mut words: Vec<String>) -> String {
        if !words.is_empty() && self.length > words.len() {
            words.push(format!("…+{}", self.length - words.len()));
        }
        words.join(" ")
    }
}

impl From<Waiting> for Listing {
    fn from(Waiting { entries, length }: Waiting) -> Self {
        Self { first: entries.iter().take(MOST_LISTED).map(|entry| entry.square).collect(), length }
    }
}

/// Ends a lone `(2,3)` or `dec3` with an invisible word joiner, since a spreadsheet trims every
/// kind of space. It could otherwise read the one as an accountant's −2.3 and the other as a date.
pub(super) fn keep_as_text(cell: &mut String) {
    // No file of the widest board comes after `fan`.
    let is_at_risk = ["(", "apr", "aug", "dec"].iter().any(|start| cell.starts_with(start));
    if is_at_risk && !cell.contains(' ') {
        cell.push('\u{2060}');
    }
}
