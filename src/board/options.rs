//! The one set of options behind attributes, links, the JavaScript engine and the command line.

use std::str::FromStr;

use super::{Blocked, Board, Fault, OptionError, Painter, Problem, Size, Square};

/// A problem and a strategy as text. An option that is `None` or blank takes its default.
///
/// ```
/// # use knight_moves::{Options, solve};
/// let options = Options { to: Some("f1".into()), blocked: Some("c1-d5".into()), ..Options::default() };
/// assert_eq!(solve(&options.problem()?).moves, Some(7));
/// # Ok::<(), knight_moves::OptionError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

    pub(crate) fn problem_painted_by(&self, painter: &mut Painter) -> Result<Problem, OptionError> {
        let size: Size = read("size", self.size.as_ref())?.unwrap_or_default();
        let start = read("from", self.from.as_ref())?.unwrap_or(Square::new(0, 0));
        let target = read("to", self.to.as_ref())?.unwrap_or(size.far_corner());
        let piece = read("piece", self.piece.as_ref())?.unwrap_or_default();
        let walls =
            painter.paint(size, &self.blocked_list()?, &[start, target]).map_err(|fault| {
                fault.in_option("blocked", self.blocked.as_deref().unwrap_or_default())
            })?;
        Problem::new(Board::with_walls(piece, walls), start, target).map_err(|mut error| {
            let given = if error.option == "from" { &self.from } else { &self.to };
            if let Some(given) = given {
                error.value.clone_from(given);
            }
            error
        })
    }

    pub(crate) fn blocked_list(&self) -> Result<Blocked, OptionError> {
        Ok(read("blocked", self.blocked.as_ref())?.unwrap_or_default())
    }
}

pub(crate) fn read<T: FromStr<Err = Fault>>(
    option: &str,
    value: Option<&String>,
) -> Result<Option<T>, OptionError> {
    match value {
        Some(value) if !value.trim_ascii().is_empty() => {
            value.parse().map(Some).map_err(|fault: Fault| fault.in_option(option, value))
        }
        _ => Ok(None),
    }
}
