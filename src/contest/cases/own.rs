//! Our own cases in each format. They keep to the limits of that format's judge.

use super::aimed::{aimed, towards_obstacles};
use super::asker::ask;
use super::generator::Generator;
use super::pool::count_free;
use super::steps::{Steps, later, up_to};
use super::traps::{hasty_meetings, overestimates, stale_queues, traps};
use super::winding::winding;
use super::{Cases, Question, Recipe};
use crate::board::{Board, OptionError, Painter, Piece, Problem, Rectangle, Size, Square, Walls};
use crate::contest::{Format, Pair};
use crate::options::{Options, text};

const SEED: u32 = 439;
/// A board with more pairs than this is sampled.
const MOST_PAIRS: usize = 100_000;
/// The boards of a sample have about this many squares in all, so that plain Python gets through.
const SAMPLED_SQUARES: usize = 2_000_000;
/// So many more may be sifted for pairs that fool a search that is nearly right.
const SIFTED_SQUARES: usize = 600_000;
const FEWEST_SAMPLED: usize = 12;
const FEWEST_SIFTED: usize = 50;
const MOST_MAPS: usize = 1200;
/// The files and ranks of an open map of which every pair is asked.
const WHOLE_MAP: (u64, u64) = (3, 5);
const MAPS: Recipe = Recipe {
    count: MOST_MAPS,
    winding_side: 26,
    has_costs: false,
    may_estimate: true,
    may_meet: true,
    has_own_moves: true,
};

/// POJ 1915's smallest boards have exceptions of their own, so all their pairs are asked.
const POJ_WHOLE_SIDES: [u64; 2] = [4, 5];
/// Its other sides, and how many cases each has.
#[rustfmt::skip]
const POJ_SIDES: [(u64, usize); 13] = [
    (6, 150), (7, 150), (8, 150), (9, 50), (10, 50), (11, 30),
    (16, 30), (21, 12), (33, 12), (50, 12), (100, 5), (199, 2), (300, 3),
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

/// Our own cases as they are made, since a large board makes that long work.
pub struct CaseMaker {
    cases: Cases,
    steps: Steps<Question>,
    /// Whether they are made in the order in which they are given.
    is_in_order: bool,
}

impl Default for Cases {
    /// UVa 439's 4,096 pairs, `a1 a1` to `h8 h8`.
    fn default() -> Self {
        Self {
            list: all_pairs(Board::default()).flatten().collect(),
            ..Self::none(Board::default())
        }
    }
}

impl Cases {
    /// Our own cases in `format`, from small to large. `size`, `blocked` and `costs` put them all
    /// on one board; for maps, a `size` alone leaves the walls to us.
    ///
    /// # Errors
    ///
    /// If an option is bad, or the format cannot carry it.
    pub fn own(options: &Options, format: Format) -> Result<Self, Unfit> {
        CaseMaker::new(options, format, &mut Painter::default())?.finish()
    }
}

impl CaseMaker {
    pub(crate) fn new(
        options: &Options,
        format: Format,
        painter: &mut Painter,
    ) -> Result<Self, Unfit> {
        let board = options.board(painter, &[])?;
        let is_given =
            |value: &Option<String>| value.as_ref().is_some_and(|it| !text::is_blank(it));
        let (has_size, has_walls) = (is_given(&options.size), is_given(&options.blocked));
        let (size, piece) = (board.size(), board.piece().clone());
        let most = match format {
            Format::Pairs => Some(MOST_PAIRS),
            _ if is_given(&options.costs) => {
                return Err(Unfit::Unwritable { option: "costs", format });
            }
            Format::Poj1915 if has_walls => {
                return Err(Unfit::Unwritable { option: "blocked", format });
            }
            Format::Poj1915 if size.files() != size.ranks() => return Err(Unfit::NotSquare),
            Format::Poj1915 => has_size.then_some(MOST_PAIRS),
            Format::Map => has_walls.then_some(MOST_PAIRS / 20),
        };
        let pairs = count_free(&board).pow(2);
        let is_whole = most.is_some_and(|most| pairs <= most as u64);
        let steps = match (most, format) {
            (Some(_), _) if is_whole => all_pairs(board.clone()),
            (Some(most), _) => sample(&board, most),
            (None, Format::Poj1915) => poj_cases(&piece),
            (None, _) if has_size => maps_of_size(size, &piece),
            (None, _) => maps(&piece),
        };
        let sampled_from = (most.is_some() && !is_whole).then_some(pairs);
        let coordinates = options.coordinates()?;
        let cases = Cases { format, coordinates, sampled_from, ..Cases::none(board) };
        Ok(Self { cases, steps, is_in_order: is_whole })
    }

    /// Takes a step, and says whether that was the last.
    pub fn advance(&mut self) -> bool {
        let step = self.steps.next();
        let is_last = step.is_none();
        // One square of a map cannot show both ends.
        let can_be_written = |Question { pair, .. }: &Question| {
            self.cases.format != Format::Map || pair[0] != pair[1]
        };
        let question = step.flatten().filter(can_be_written);
        self.cases.list.extend(question);
        is_last
    }

    /// Takes any steps that are left.
    ///
    /// # Errors
    ///
    /// If there is no case.
    pub fn finish(mut self) -> Result<Cases, Unfit> {
        while !self.advance() {}
        if !self.is_in_order {
            let difficulty = |it: &Question| (it.board.size().area(), it.truth.unwrap_or(u32::MAX));
            self.cases.list.sort_by_key(difficulty);
        }
        if self.cases.is_empty() { Err(Unfit::NoRoom) } else { Ok(self.cases) }
    }
}

fn posed(problems: impl Iterator<Item = Option<Problem>> + 'static) -> Steps<Question> {
    Box::new(problems.flat_map(|step| match step {
        Some(problem) => ask(problem.board().clone(), [[problem.start(), problem.target()]]),
        None => Box::new(std::iter::once(None)),
    }))
}

/// File by file.
fn all_pairs(board: Board) -> Steps<Question> {
    let mut free: Vec<_> = board.size().squares().filter(|&it| !board.is_blocked(it)).collect();
    free.sort_unstable();
    let pairs = free.iter().flat_map(|&start| free.iter().map(move |&target| [start, target]));
    ask(board, pairs.collect::<Vec<_>>())
}

/// Up to half of it is aimed at the walls and the costs.
fn sample(board: &Board, most: usize) -> Steps<Question> {
    let count = (SAMPLED_SQUARES / board.size().area()).min(most);
    let is_open = board.walls().is_none() && !board.has_costs();
    let share = if is_open { count } else { count / 2 }.max(FEWEST_SAMPLED);
    let pairs = Generator::new(SEED, false, board.piece()).pairs(board, share);
    let nearby = ask(board.clone(), towards_obstacles(board, share));
    let aimed = up_to(share, aimed(board, share).chain(nearby));
    Box::new(ask(board.clone(), pairs).chain(aimed).chain(sifted(board, SIFTED_SQUARES)))
}

/// The near ties among as many pairs as take about `squares` of work.
fn sifted(board: &Board, squares: usize) -> Steps<Question> {
    let (board, piece) = (board.clone(), board.piece());
    let mistakes = [overestimates(), stale_queues(), hasty_meetings(piece)].concat();
    let pairs = Generator::new(SEED + 1, false, piece).pairs(&board, squares / board.size().area());
    let problem = move |[start, target]: Pair| Problem::new(board.clone(), start, target).ok();
    // Where there is work for only a few pairs, each is too long a step.
    let pairs = if pairs.len() < FEWEST_SIFTED { Vec::new() } else { pairs };
    posed(traps(mistakes, 3, pairs.into_iter().filter_map(problem)))
}

fn poj_cases(piece: &Piece) -> Steps<Question> {
    let open = |side| Board::open(Size::new(side, side).unwrap_or_default(), piece.clone());
    let mut generator = Generator::new(SEED, false, piece);
    let whole = POJ_WHOLE_SIDES.map(|side| all_pairs(open(side)));
    let some = POJ_SIDES.map(|(side, count)| ask(open(side), generator.pairs(&open(side), count)));
    let near_ties = [8, 26].map(|side| sifted(&open(side), SIFTED_SQUARES / 3));
    Box::new(whole.into_iter().chain(some).chain(near_ties).flatten())
}

fn maps(piece: &Piece) -> Steps<Question> {
    let whole = Board::open(Size::new(WHOLE_MAP.0, WHOLE_MAP.1).unwrap_or_default(), piece.clone());
    Box::new(all_pairs(whole).chain(posed(MAPS.steps(piece))))
}

/// Half have walls by chance. The others are our hard maps, with wall all round to fill the size.
fn maps_of_size(size: Size, piece: &Piece) -> Steps<Question> {
    const PAIRS: usize = 4;
    let share = (SAMPLED_SQUARES / size.area()).clamp(4 * PAIRS, MOST_MAPS) / 2;
    let mut generator = Generator::new(SEED, false, piece);
    let by_chance = move |_| {
        let board = generator.board(size);
        let pairs = generator.pairs(&board, PAIRS);
        std::iter::once(None).chain(ask(board, pairs))
    };
    let (hard, piece) = (MAPS.steps(piece), piece.clone());
    let hard = later(move || Vec::from_iter(longest_way(size, &piece))).chain(hard);
    let hard = up_to(share, hard.map(move |step| walled_in(&step?, size)));
    Box::new((0..share / PAIRS).flat_map(by_chance).chain(posed(hard)))
}

fn longest_way(size: Size, piece: &Piece) -> Option<Problem> {
    const LONGEST_SIDE: u16 = 64;
    let [files, ranks] = [size.files(), size.ranks()].map(|side| side.min(LONGEST_SIDE).into());
    winding(Size::new(files, ranks).ok()?, piece)
}

fn walled_in(problem: &Problem, size: Size) -> Option<Problem> {
    let board = Some(problem.board()).filter(|it| size.contains(it.size().far_corner()))?;
    let mut walls = Walls::none(size);
    walls.fill(Rectangle::between(Square::default(), size.far_corner()), true);
    for square in board.size().squares().filter(|&square| !board.is_blocked(square)) {
        walls.fill(Rectangle::of(square), false);
    }
    Problem::new(Board::with_walls(board.piece().clone(), walls), problem.start(), problem.target())
        .ok()
}
