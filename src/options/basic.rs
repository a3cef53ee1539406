use super::{AllOptions, Coordinates, read};
use crate::board::{Blocked, FaultCode, OptionError, Problem, Square};

/// A problem and a strategy as text. An option that is `None` or blank takes its default.
/// [`AllOptions`] has these and the rest.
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
        self.problem_in(Coordinates::Chess).map_err(|error| {
            // The caller has no `coordinates` to set, so a pair is just not a square.
            let value = Some(&error.value);
            let plainer = match (error.fault.code, error.option.as_str()) {
                (FaultCode::NeedsCoordinates, "blocked") => read::<Blocked>("blocked", value).err(),
                (FaultCode::NeedsCoordinates, option) => read::<Square>(option, value).err(),
                _ => None,
            };
            plainer.unwrap_or(error)
        })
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
        AllOptions { coordinates: Some(coordinates.to_string()), ..self.clone().into() }.problem()
    }
}

impl From<Options> for AllOptions {
    fn from(options: Options) -> Self {
        let Options { size, from, to, blocked, piece, algorithm, bound, stop } = options;
        Self { size, from, to, blocked, piece, algorithm, bound, stop, ..Self::default() }
    }
}
