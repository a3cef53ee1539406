//! The one set of options behind attributes, links, the JavaScript engine and the command line.

mod coordinates;
mod edits;
pub(crate) mod marks;
pub(crate) mod pasted;
pub(crate) mod zoom;

use std::str::FromStr;

use crate::board::{
    Blocked, Board, Fault, FaultCode, OptionError, Painter, Problem, Size, Square, text,
};
pub use coordinates::Coordinates;

/// A problem and a strategy as text. An option that is `None` or blank takes its default.
///
/// ```
/// # use knight_moves::{Options, solve};
/// let options = Options { to: Some("f1".into()), blocked: Some("c1-d5".into()), ..Options::default() };
/// assert_eq!(solve(&options.problem()?).moves, Some(7));
/// # Ok::<(), knight_moves::OptionError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize, tsify::Tsify))]
pub struct Options {
    /// `8`, or `9x10` for files × ranks. Each side is 1 to 4,096. The default is 8.
    pub size: Option<String>,
    /// The start. The default is a1.
    pub from: Option<String>,
    /// The target. The default is the far corner.
    pub to: Option<String>,
    /// Blocked squares, such as `b3 d1-e6 random:20:7 !c4`. The default is none.
    pub blocked: Option<String>,
    /// A name, a leaper such as `1,4`, or a list of moves. The default is `knight`.
    pub piece: Option<String>,
    /// `bfs`, `bidirectional`, `dfs`, `astar` or a mistake. The default is `bfs`.
    pub algorithm: Option<String>,
    /// The most moves that `dfs` may use, up to 1,000. The default is 6.
    pub bound: Option<String>,
    /// When `bfs` ends: `discovered`, the default, or `dequeued`.
    pub stop: Option<String>,
}

impl Options {
    /// The problem that `size`, `from`, `to`, `blocked` and `piece` describe.
    ///
    /// # Errors
    ///
    /// If one of them is bad. The error names the option and its value.
    pub fn problem(&self) -> Result<Problem, OptionError> {
        self.problem_painted_by(&mut Painter::default())
    }

    /// Like [`Self::problem`], with pairs and lists of moves read in `coordinates`, which errors
    /// use too.
    ///
    /// ```
    /// # use knight_moves::{Coordinates, Options};
    /// let options = Options { from: Some("0,1".into()), ..Options::default() };
    /// assert_eq!(options.problem_in(Coordinates::Rc0)?.start().to_string(), "b8");
    /// # Ok::<(), knight_moves::OptionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an option is bad. The error names it and its value.
    pub fn problem_in(&self, coordinates: Coordinates) -> Result<Problem, OptionError> {
        self.read_problem(coordinates, &mut Painter::default(), true)
    }

    pub(crate) fn problem_painted_by(&self, painter: &mut Painter) -> Result<Problem, OptionError> {
        self.read_problem(Coordinates::Chess, painter, true).map_err(|error| {
            // The caller has no `coordinates` to set, so a pair is just not a square.
            let plainer = match (error.fault.code, error.option.as_str()) {
                (FaultCode::NeedsCoordinates, "blocked") => self.blocked_list().err(),
                (FaultCode::NeedsCoordinates, option) => {
                    read::<Square>(option, Some(&error.value)).err()
                }
                _ => None,
            };
            plainer.unwrap_or(error)
        })
    }

    /// The problem that a figure shows, whose `to` may be `none`.
    pub(crate) fn figure_problem(
        &self,
        coordinates: Coordinates,
        painter: &mut Painter,
    ) -> Result<Problem, OptionError> {
        self.read_problem(coordinates, painter, self.has_target())
    }

    /// Whether `to` is anything but `none`.
    pub(crate) fn has_target(&self) -> bool {
        self.to.as_ref().is_none_or(|to| text::tidy(to) != "none")
    }

    fn read_problem(
        &self,
        coordinates: Coordinates,
        painter: &mut Painter,
        has_target: bool,
    ) -> Result<Problem, OptionError> {
        let size = self.board_size()?;
        let (from, to) = (self.from.as_ref(), self.to.as_ref().filter(|_| has_target));
        let start = read_square("from", from, coordinates, size)?.unwrap_or_default();
        let target = read_square("to", to, coordinates, size)?.unwrap_or(size.far_corner());
        let ends = &[start, target][..=usize::from(has_target)];
        let board = self.board(coordinates, painter, ends)?;
        for (&square, (option, given)) in ends.iter().zip([("from", from), ("to", to)]) {
            coordinates.free(square, &board).map_err(|fault| {
                let value = given.unwrap_or(&fault.part).clone();
                fault.in_option(option, &value)
            })?;
        }
        Ok(Problem::of_free_squares(board, start, has_target.then_some(target)))
    }

    pub(crate) fn board_size(&self) -> Result<Size, OptionError> {
        Ok(read("size", self.size.as_ref())?.unwrap_or_default())
    }

    /// The board of `size`, `piece` and `blocked`, whose random items leave `spared` free.
    pub(crate) fn board(
        &self,
        coordinates: Coordinates,
        painter: &mut Painter,
        spared: &[Square],
    ) -> Result<Board, OptionError> {
        let size = self.board_size()?;
        let piece = read_by("piece", self.piece.as_ref(), |typed| coordinates.read_piece(typed))?;
        let list = self.blocked.as_deref().unwrap_or_default();
        let walls = coordinates
            .read_blocked(list, size)
            .and_then(|blocked| painter.paint(size, &blocked, spared))
            .map_err(|fault| fault.in_option("blocked", list))?;
        Ok(Board::with_walls(piece.unwrap_or_default(), walls))
    }

    pub(crate) fn blocked_list(&self) -> Result<Blocked, OptionError> {
        Ok(read("blocked", self.blocked.as_ref())?.unwrap_or_default())
    }
}

/// The value of an option, or `None` if it is absent or blank.
pub(crate) fn read<T: FromStr<Err = Fault>>(
    option: &str,
    value: Option<&String>,
) -> Result<Option<T>, OptionError> {
    read_by(option, value, str::parse)
}

pub(crate) fn read_square(
    option: &str,
    value: Option<&String>,
    coordinates: Coordinates,
    size: Size,
) -> Result<Option<Square>, OptionError> {
    read_by(option, value, |typed| coordinates.read_square(typed, size))
}

fn read_by<T>(
    option: &str,
    value: Option<&String>,
    parse: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<Option<T>, OptionError> {
    match value {
        Some(value) if !text::is_blank(value) => {
            parse(value).map(Some).map_err(|fault| fault.in_option(option, value))
        }
        _ => Ok(None),
    }
}
