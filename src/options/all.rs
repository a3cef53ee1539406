use super::{Coordinates, read, read_by, text};
use crate::board::{Board, OptionError, Painter, Problem, Size, Square};

/// The one set of options behind attributes, links, the JavaScript engine and the command line.
///
/// An option that is `None` or blank takes its default.
///
/// ```
/// # use knight_moves::Options;
/// let (coordinates, costs) = (Some("xy0".into()), Some("(3,0)-(4,5)=5".into()));
/// let options = Options { coordinates, costs, ..Options::default() };
/// assert_eq!(options.problem()?.board().cost("e4".parse()?), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
    /// An algorithm or a mistake, perhaps with its own setting, as in `dfs:5`. The default is `bfs`.
    pub algorithm: Option<String>,
    /// The most moves that `dfs` may use, up to 1,000. The default is 6.
    pub bound: Option<String>,
    /// When `bfs` ends: `discovered`, the default, or `dequeued`.
    pub stop: Option<String>,
    /// What landing on squares costs, such as `d4=5 d1-e6=2`. The default is 1 everywhere.
    pub costs: Option<String>,
    /// How many times `astar` counts its estimate, 1 to 9. The default is 1.
    pub weight: Option<String>,
    /// How pairs of numbers and lists of moves are read. The default is `chess`.
    pub coordinates: Option<String>,
}

impl Options {
    pub(crate) const NAMES: [&str; 11] = [
        "size",
        "from",
        "to",
        "blocked",
        "piece",
        "algorithm",
        "bound",
        "stop",
        "costs",
        "weight",
        "coordinates",
    ];

    /// The problem that `size`, `from`, `to`, `blocked`, `costs` and `piece` describe.
    ///
    /// # Errors
    ///
    /// If one of them is bad. The error names the option and its value.
    pub fn problem(&self) -> Result<Problem, OptionError> {
        self.problem_painted_by(&mut Painter::default())
    }

    /// The system that `coordinates` names.
    ///
    /// # Errors
    ///
    /// If it names none.
    pub fn coordinates(&self) -> Result<Coordinates, OptionError> {
        Ok(read("coordinates", self.coordinates.as_ref())?.unwrap_or_default())
    }

    pub(crate) fn problem_painted_by(&self, painter: &mut Painter) -> Result<Problem, OptionError> {
        self.read_problem(painter, true)
    }

    /// The problem that a figure shows, whose `to` may be `none`.
    pub(crate) fn figure_problem(&self, painter: &mut Painter) -> Result<Problem, OptionError> {
        self.read_problem(painter, self.has_target())
    }

    /// Whether `to` is anything but `none`.
    pub(crate) fn has_target(&self) -> bool {
        self.to.as_ref().is_none_or(|to| text::tidy(to) != "none")
    }

    pub(crate) fn board_size(&self) -> Result<Size, OptionError> {
        Ok(read("size", self.size.as_ref())?.unwrap_or_default())
    }

    /// The square that `option` has as its `value`, if it has one.
    pub(crate) fn square(
        &self,
        option: &str,
        value: Option<&String>,
    ) -> Result<Option<Square>, OptionError> {
        let (coordinates, size) = (self.coordinates()?, self.board_size()?);
        read_by(option, value, |typed| coordinates.read_square(typed, size))
    }

    /// The board of `size`, `piece`, `blocked` and `costs`, whose random items leave `spared` free.
    pub(crate) fn board(
        &self,
        painter: &mut Painter,
        spared: &[Square],
    ) -> Result<Board, OptionError> {
        let (coordinates, size) = (self.coordinates()?, self.board_size()?);
        let piece = read_by("piece", self.piece.as_ref(), |typed| coordinates.read_piece(typed))?;
        let blocked = self.blocked.as_deref().unwrap_or_default();
        let walls = coordinates
            .read_blocked(blocked, size)
            .and_then(|list| painter.paint(size, &list, spared))
            .map_err(|fault| fault.in_option("blocked", blocked))?;
        let costs = self.costs.as_deref().unwrap_or_default();
        coordinates
            .read_costs(costs, size)
            .and_then(|list| Board::with_walls(piece.unwrap_or_default(), walls).with_costs(&list))
            .map_err(|fault| fault.in_option("costs", costs))
    }

    fn read_problem(
        &self,
        painter: &mut Painter,
        has_target: bool,
    ) -> Result<Problem, OptionError> {
        let (coordinates, size) = (self.coordinates()?, self.board_size()?);
        let (from, to) = (self.from.as_ref(), self.to.as_ref().filter(|_| has_target));
        let start = self.square("from", from)?.unwrap_or_default();
        let target = self.square("to", to)?.unwrap_or(size.far_corner());
        let ends = &[start, target][..=usize::from(has_target)];
        let board = self.board(painter, ends)?;
        for (&square, (option, given)) in ends.iter().zip([("from", from), ("to", to)]) {
            coordinates.free(square, &board).map_err(|fault| {
                let value = given.unwrap_or(&fault.part).clone();
                fault.in_option(option, &value)
            })?;
        }
        Ok(Problem::of_free_squares(board, start, has_target.then_some(target)))
    }
}
