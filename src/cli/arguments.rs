//! The command line's grammar. Values stay text here: the library reads them, as it does links.

use std::path::PathBuf;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Args, Parser, Subcommand};
use knight_moves::judge::Format;
use knight_moves::{Options, Square};

const EXAMPLES: &str = "\
Examples:
  echo e2 e4 | knight-moves
  knight-moves path a1 f1 --blocked c1-d5
  knight-moves cases | ./my-solution | knight-moves check

Exit status: 0; 1 for bad input or wrong answers; 2 for usage.";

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
    /// Print the moves to every square, top rank first, -1 where there is no way
    Distances(DistancesArguments),
    /// Print all 4,096 pairs, a1 a1 to h8 h8
    Cases,
    /// Grade a program's UVa 439 output
    Check {
        /// The program's output [default: standard input]
        file: Option<PathBuf>,
    },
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
    pub board: BoardArguments,
    #[command(flatten)]
    pub search: SearchArguments,
}

#[derive(Args)]
pub struct PathArguments {
    /// The start, such as a1
    #[arg(value_parser = filled)]
    pub from: String,
    /// The target, such as h8
    #[arg(value_parser = filled)]
    pub to: String,
    #[command(flatten)]
    pub board: BoardArguments,
    #[command(flatten)]
    pub search: SearchArguments,
}

#[derive(Args)]
pub struct DistancesArguments {
    /// The start, such as a1
    #[arg(value_parser = filled)]
    pub from: String,
    #[command(flatten)]
    pub board: BoardArguments,
}

#[derive(Args)]
#[command(next_help_heading = "Board")]
pub struct BoardArguments {
    /// 8, or 9x10 for files x ranks; each side 1 to 4096 [default: 8]
    #[arg(long)]
    size: Option<String>,
    /// knight, horse, king, camel, zebra, a leaper 1,4, or moves "1,2 2,-1" [default: knight]
    #[arg(long, allow_hyphen_values = true)]
    piece: Option<String>,
    /// Squares that cannot be landed on, such as "b3 d1-e6 random:20:7 !c4"
    #[arg(long, value_name = "ITEMS")]
    blocked: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArguments {
    /// Use bfs, bidirectional, dfs or astar instead of the fast solver, or a mistake:
    /// bfs-unmarked, bidirectional-wrong-depth, bidirectional-by-square
    #[arg(long, verbatim_doc_comment)]
    pub algorithm: Option<String>,
    /// The most moves that dfs may use, up to 1000 [default: 6]
    #[arg(long, value_name = "MOVES")]
    pub bound: Option<String>,
    /// End bfs once the target is discovered, or once it is dequeued [default: discovered]
    #[arg(long, value_name = "WHEN")]
    pub stop: Option<String>,
}

/// A blank option takes its default, which would hide an unset shell variable here.
fn filled(typed: &str) -> Result<String, &'static str> {
    if typed.trim().is_empty() { Err("write a square, such as e2") } else { Ok(typed.to_owned()) }
}

/// What was probably meant by words that were taken for a file and something more.
fn tip() -> Option<String> {
    let words: Vec<_> = std::env::args_os().filter_map(|word| word.into_string().ok()).collect();
    if let Some(command) = words.iter().skip(2).find(|word| Command::has_subcommand(word)) {
        return Some(format!("put '{command}' first, and its options after it"));
    }
    let square = |place: usize| words.get(place)?.parse::<Square>().ok();
    Some(format!("for one pair, run 'knight-moves path {} {}'", square(1)?, square(2)?))
}

impl Arguments {
    /// Reads the process's arguments, or exits with the help or a usage error.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|mut error| {
            if let Some(tip) = tip().filter(|_| error.kind() == ErrorKind::ArgumentConflict) {
                error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
            }
            error.exit()
        })
    }
}

impl BoardArguments {
    pub fn options(&self) -> Options {
        Options {
            size: self.size.clone(),
            piece: self.piece.clone(),
            blocked: self.blocked.clone(),
            ..Options::default()
        }
    }
}
