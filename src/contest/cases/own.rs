//! Our own cases in each format. They keep to the limits of that format's judge.

use super::generator::{Generator, free_squares, walled_problems};
use super::{Cases, Question};
use crate::board::{Board, OptionError, Painter, Piece, Size};
use crate::contest::input::Oracle;
use crate::contest::{Format, Pair};
use crate::options::{Options, text};

const SEED: u32 = 439;
/// A board with more pairs than this is sampled.
const MOST_PAIRS: usize = 100_000;
/// The boards of a sample have about this many squares in all, so that plain Python gets through.
const SAMPLED_SQUARES: usize = 2_000_000;
const MOST_MAPS: usize = 200;

/// POJ 1915's sides after 4, and how many cases each has.
#[rustfmt::skip]
const POJ_SIDES: [(u64, usize); 14] = [
    (5, 34), (6, 34), (7, 34), (8, 34), (9, 23), (10, 23), (11, 12),
    (16, 12), (21, 12), (33, 12), (50, 12), (100, 5), (199, 2), (300, 3),
];

/// Why no cases can be made.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Unfit {
    /// An option is bad.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// The format has no way to tell a program about an option.
    #[error("{option} cannot be written in the format {format}")]
    Unwritable {
        /// `blocked` or `costs`.
        option: &'static str,
        /// The format.
        format: Format,
    },
    /// POJ 1915 gives one side.
    #[error("size must be square in the format poj1915")]
    NotSquare,
    /// Every square is blocked, or a map has no room for both of its ends.
    #[error("size and blocked leave too few free squares for a case")]
    NoRoom,
}

impl Default for Cases {
    /// UVa 439's 4,096 pairs, `a1 a1` to `h8 h8`.
    fn default() -> Self {
        Self { list: on_one_board(Board::default()), ..Self::none(Board::default()) }
    }
}

impl Cases {
    /// Our own cases in `format`, from small to large. `size`, `blocked` and `costs` put them all
    /// on one board; for maps, a `size` alone leaves the walls to chance.
    ///
    /// # Errors
    ///
    /// If an option is bad, or the format cannot carry it.
    pub fn own(options: &Options, format: Format) -> Result<Self, Unfit> {
        let board = options.board(&mut Painter::default(), &[])?;
        let is_given =
            |value: &Option<String>| value.as_ref().is_some_and(|it| !text::is_blank(it));
        let (has_size, has_walls) = (is_given(&options.size), is_given(&options.blocked));
        let (size, piece) = (board.size(), board.piece());
        let mut list = match format {
            Format::Pairs => on_one_board(board.clone()),
            _ if is_given(&options.costs) => {
                return Err(Unfit::Unwritable { option: "costs", format });
            }
            Format::Poj1915 if has_walls => {
                return Err(Unfit::Unwritable { option: "blocked", format });
            }
            Format::Poj1915 if size.files() != size.ranks() => return Err(Unfit::NotSquare),
            Format::Poj1915 if has_size => on_one_board(board.clone()),
            Format::Poj1915 => poj_cases(piece),
            Format::Map if has_walls => sample(board.clone(), MOST_MAPS),
            Format::Map if has_size => maps_of_size(size, piece),
            Format::Map => maps(piece),
        };
        // One square of a map cannot show both ends.
        list.retain(|Question { pair, .. }| format != Format::Map || pair[0] != pair[1]);
        if list.is_empty() {
            return Err(Unfit::NoRoom);
        }
        Ok(Self { format, coordinates: options.coordinates()?, list, ..Self::none(board) })
    }
}

fn ask(board: Board, pairs: impl IntoIterator<Item = Pair>) -> Vec<Question> {
    let mut oracle = Oracle::new(board);
    pairs.into_iter().map(|pair| Question::new(&mut oracle, pair)).collect()
}

fn on_one_board(board: Board) -> Vec<Question> {
    let free = free_squares(&board);
    if free.len() > MOST_PAIRS.isqrt() {
        return sample(board, MOST_PAIRS);
    }
    ask(board, free.iter().flat_map(|&start| free.iter().map(move |&target| [start, target])))
}

fn sample(board: Board, most: usize) -> Vec<Question> {
    let count = (SAMPLED_SQUARES / board.size().area()).clamp(12, most);
    let pairs = Generator::new(SEED).pairs(&board, count);
    let mut list = ask(board, pairs);
    list.sort_by_key(|question| question.truth.unwrap_or(u32::MAX));
    list
}

fn poj_cases(piece: &Piece) -> Vec<Question> {
    let open = |side| Board::open(Size::new(side, side).unwrap_or_default(), piece.clone());
    let mut generator = Generator::new(SEED);
    // The smallest board has exceptions of its own, so all its pairs are asked.
    let mut list = on_one_board(open(4));
    for (side, count) in POJ_SIDES {
        list.extend(ask(open(side), generator.pairs(&open(side), count)));
    }
    list
}

fn maps(piece: &Piece) -> Vec<Question> {
    let problems = walled_problems(piece, MOST_MAPS, SEED).into_iter();
    problems.flat_map(|it| ask(it.board().clone(), [[it.start(), it.target()]])).collect()
}

fn maps_of_size(size: Size, piece: &Piece) -> Vec<Question> {
    const PAIRS: usize = 4;
    let mut generator = Generator::new(SEED);
    let boards = (SAMPLED_SQUARES / PAIRS / size.area()).clamp(2, MOST_MAPS / PAIRS);
    let next = |_| {
        let board = generator.board(size, piece);
        let pairs = generator.pairs(&board, PAIRS);
        ask(board, pairs)
    };
    (0..boards).flat_map(next).collect()
}
