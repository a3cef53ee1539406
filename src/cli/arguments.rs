//! The command line's grammar. Values stay text here: the library reads them, as it does links.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::contest::Format;
use crate::{Coordinates, OptionError, Options, Problem, Square};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgAction, Args, Parser, Subcommand};
use encoding_rs::Encoding;

const EXAMPLES: &str = "\
Examples:
  echo e2 e4 | knight-moves
  knight-moves path a1 f1 --blocked c1-d5
  knight-moves check --run ./my-solution
  knight-moves check --format map --json --run python3 solution.py
  knight-moves check --log a1 h8 log.txt

Exit status: 0; 1 for bad input, a wrong answer or a bad step; 2 for usage.";

/// Answers contest input about a knight's shortest path, and checks your own program's answers
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub answer: AnswerArguments,
}

#[derive(Subcommand)]
pub enum Command {
    /// Draw one shortest path on a text board
    Path(PathArguments),
    /// Print the moves or the cost to every square, top rank first, -1 where there is no way
    Distances(DistancesArguments),
    /// Print the cases that check uses: by default all 4,096 pairs, a1 a1 to h8 h8
    Cases(CasesArguments),
    /// Grade a program or its output, or referee its log
    Check(CheckArguments),
}

#[derive(Args)]
pub struct CasesArguments {
    /// pairs, poj1915 or map [default: pairs]
    #[arg(long)]
    pub format: Option<Format>,
    #[command(flatten)]
    pub board: BoardArguments,
}

#[derive(Args)]
pub struct CheckArguments {
    /// The program's output, or its log [default: standard input]
    pub file: Option<PathBuf>,
    /// Run the program, with no shell, and find a short input that it fails on. This comes last
    #[arg(long, num_args = 1.., allow_hyphen_values = true, conflicts_with = "file")]
    #[arg(value_names = ["PROGRAM", "ARG"])]
    pub run: Vec<OsString>,
    /// Grade against these cases, in any format [default: those of knight-moves cases]
    #[arg(long, value_name = "FILE")]
    pub cases: Option<PathBuf>,
    /// What the program reads: pairs, poj1915 or map [default: pairs, or that of --cases]
    #[arg(long)]
    pub format: Option<Format>,
    /// Answers are numbers only, -1 where there is no way; implied by poj1915, map and --costs
    #[arg(long)]
    pub plain: bool,
    /// Print the verdict as one JSON object
    #[arg(long)]
    pub json: bool,
    /// How long each run may take [default: 10, or more for many or large boards]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "run")]
    pub timeout: Option<Duration>,
    /// Referee the squares that a search took from its queue, one a line
    #[arg(long, value_names = ["FROM", "TO"], value_parser = square, allow_hyphen_values = true)]
    #[arg(action = ArgAction::Set)]
    #[arg(conflicts_with_all = ["run", "cases", "format", "plain", "json", "timeout", "costs"])]
    pub log: Vec<String>,
    #[command(flatten)]
    pub encoding: EncodingArgument,
    #[command(flatten)]
    pub board: BoardArguments,
}

#[derive(Args)]
pub struct EncodingArgument {
    /// For input that is neither UTF-8 nor marked UTF-16: gbk, big5, windows-1252, utf-16le...
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

#[derive(Args)]
pub struct AnswerArguments {
    /// Pairs such as "e2 e4", POJ 1915 cases, or a map [default: standard input]
    pub file: Option<PathBuf>,
    /// Print numbers only, -1 where there is no way
    #[arg(long)]
    pub plain: bool,
    /// pairs, poj1915 or map [default: recognised from the content]
    #[arg(long)]
    pub format: Option<Format>,
    #[command(flatten)]
    pub encoding: EncodingArgument,
    #[command(flatten)]
    pub board: BoardArguments,
    #[command(flatten)]
    pub search: SearchArguments,
}

#[derive(Args)]
pub struct PathArguments {
    /// The start, such as a1
    #[arg(value_parser = square, allow_hyphen_values = true)]
    pub from: String,
    /// The target, such as h8
    #[arg(value_parser = square, allow_hyphen_values = true)]
    pub to: String,
    /// Print the search instead, a step a line, as tab-separated text
    #[arg(long)]
    pub trace: bool,
    #[command(flatten)]
    pub board: BoardArguments,
    #[command(flatten)]
    pub search: SearchArguments,
}

#[derive(Args)]
pub struct DistancesArguments {
    /// The start, such as a1
    #[arg(value_parser = square, allow_hyphen_values = true)]
    pub from: String,
    #[command(flatten)]
    pub board: BoardArguments,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Board")]
pub struct BoardArguments {
    /// 8, or 9x10 for files x ranks; each side 1 to 4096 [default: 8]
    #[arg(long)]
    size: Option<String>,
    /// knight, horse, king, camel, zebra, wazir, a leaper 1,4, or moves "1,2 2,-1" [default: knight]
    #[arg(long, allow_hyphen_values = true)]
    piece: Option<String>,
    /// Squares that cannot be landed on, such as "b3 d1-e6 random:20:7 !c4"
    #[arg(long, value_name = "ITEMS", allow_hyphen_values = true)]
    blocked: Option<String>,
    /// What landing on a square costs, 1 to 9, such as "d4=3 d1-e6=5" [default: 1]
    #[arg(long, value_name = "ITEMS", allow_hyphen_values = true)]
    costs: Option<String>,
    /// How numbers name squares and moves: xy0, xy1, yx0 or yx1 from the bottom left, rc0 or rc1
    /// (row, column) from the top left, or centred [default: chess]
    #[arg(long, value_name = "SYSTEM")]
    coordinates: Option<Coordinates>,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Search")]
pub struct SearchArguments {
    /// Use bfs, bidirectional, dijkstra, astar, greedy, dfs-marked, iddfs or dfs instead of the
    /// fast solver, or a mistake: bfs-unmarked, bidirectional-wrong-depth, bidirectional-by-square
    /// It may carry its setting: dfs:5, bfs:dequeued, astar:3, astar:manhattan, greedy:euclidean
    #[arg(long, verbatim_doc_comment)]
    pub algorithm: Option<String>,
    /// The most moves that dfs may use, up to 1000 [default: 6]
    #[arg(long, value_name = "MOVES")]
    pub bound: Option<String>,
    /// End bfs once the target is discovered, or once it is dequeued [default: discovered]
    #[arg(long, value_name = "WHEN")]
    pub stop: Option<String>,
    /// How many times astar counts its estimate, 1 to 9 [default: 1]
    #[arg(long)]
    pub weight: Option<String>,
}

/// A square may begin with a minus sign, but an unknown flag is not one. Nor is a blank, which
/// would take its default and so hide an unset shell variable.
fn square(typed: &str) -> Result<String, &'static str> {
    match typed.trim().as_bytes() {
        [b'-', b'0'..=b'9', ..] => Ok(typed.to_owned()),
        [] => Err("write a square, such as e2"),
        [b'-', ..] => Err("this is neither a square nor a known option"),
        _ => Ok(typed.to_owned()),
    }
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let seconds = typed.trim().parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("write seconds from 0.001 to 86400, such as 2.5")
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("write a label such as gbk, big5, shift_jis, windows-1252 or utf-16le")
}

/// What was probably meant by words that were taken for a file and something more.
fn tip() -> Option<String> {
    let words: Vec<_> = std::env::args_os().filter_map(|word| word.into_string().ok()).collect();
    if words.get(1).is_some_and(|word| Command::has_subcommand(word)) {
        return None;
    }
    if let Some(command) = words.iter().skip(2).find(|word| Command::has_subcommand(word)) {
        return Some(format!("put '{command}' first, and its options after it"));
    }
    let square = |place: usize| words.get(place)?.parse::<Square>().ok();
    Some(format!("for one pair, run 'knight-moves path {} {}'", square(1)?, square(2)?))
}

impl Arguments {
    /// Reads the process's arguments, or gives the help or a usage error to print.
    pub fn read() -> Result<Self, clap::Error> {
        Self::try_parse().map_err(|mut error| {
            if let Some(tip) = tip().filter(|_| error.kind() == ErrorKind::ArgumentConflict) {
                error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
            }
            error
        })
    }
}

impl BoardArguments {
    pub fn coordinates(&self) -> Coordinates {
        self.coordinates.unwrap_or_default()
    }

    /// Whether a system of numbers is chosen, though no other option has a number for it to read.
    pub fn has_idle_coordinates(&self) -> bool {
        let is_number = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
        let has_pair =
            |value: &String| value.contains(',') || value.split([' ', '(', '!']).any(is_number);
        let mut values = [&self.piece, &self.blocked, &self.costs].into_iter().flatten();
        self.coordinates() != Coordinates::Chess && !values.any(has_pair)
    }

    pub fn options(&self) -> Options {
        let Self { size, piece, blocked, costs, coordinates } = self.clone();
        let coordinates = coordinates.map(|system| system.to_string());
        Options { size, blocked, piece, costs, coordinates, ..Options::default() }
    }

    pub fn problem(&self, from: &str, to: &str) -> Result<Problem, OptionError> {
        let (from, to) = (Some(from.to_owned()), Some(to.to_owned()));
        Options { from, to, ..self.options() }.problem()
    }
}

impl SearchArguments {
    pub fn options(&self) -> Options {
        let Self { algorithm, bound, stop, weight } = self.clone();
        Options { algorithm, bound, stop, weight, ..Options::default() }
    }
}
