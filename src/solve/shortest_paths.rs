//! Every shortest path at once.
//!
//! First a search from the target measures how far each square is from it. Then a sweep from the
//! start follows only the moves that get one nearer, and adds up the ways into each square. Only
//! two layers hold counts at any time.

use std::fmt::{self, Display};

use super::field::Field;
use crate::board::{Problem, Side, Square};

/// Set in the mark of a square that the sweep has reached. The rest is its depth from the start,
/// plus 1.
const ON_PATH: u32 = 1 << 31;
/// Set instead while the square waits in a layer. The rest is its place there.
const WAITING: u32 = 1 << 30;
/// How many squares the search from the target takes between looks at the start.
const SLICE: u32 = 256;

/// How many shortest paths there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PathCount {
    /// This many.
    Exact(u128),
    /// Too many for 128 bits.
    MoreThan(u128),
}

impl Display for PathCount {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(count) => Display::fmt(count, out),
            Self::MoreThan(count) => write!(out, "more than {count}"),
        }
    }
}

/// A square and the number of shortest paths to it.
#[derive(Clone, Copy, Debug)]
struct Tally {
    ways: Ways,
    square: Square,
}

/// Aligned loosely, so that a tally takes 20 bytes and not 32.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
struct Ways(u128);

/// All the shortest paths of a problem: how many, and through which squares. It counts moves,
/// whatever they cost.
///
/// ```
/// # use knight_moves::{Options, PathCount, ShortestPaths};
/// let mut paths = ShortestPaths::new(&Options::default().problem()?);
/// paths.advance(u32::MAX);
/// assert_eq!((paths.moves(), paths.count()), (Some(6), PathCount::Exact(108)));
/// # Ok::<(), knight_moves::OptionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ShortestPaths {
    problem: Problem,
    to_target: Field,
    moves: Option<u32>,
    is_finished: bool,
    /// The squares `depth` moves along a shortest path.
    layer: Vec<Tally>,
    next_layer: Vec<Tally>,
    depth: u32,
    count: PathCount,
}

impl ShortestPaths {
    /// A count that has done no work yet.
    pub fn new(problem: &Problem) -> Self {
        let mut to_target = Field::new(problem.board(), Side::Target);
        to_target.begin(problem.target());
        Self {
            problem: problem.clone(),
            to_target,
            moves: None,
            is_finished: false,
            layer: Vec::new(),
            next_layer: Vec::new(),
            depth: 0,
            count: PathCount::Exact(0),
        }
    }

    /// Does about `budget` squares of work, and says whether it is finished. `u32::MAX` finishes.
    pub fn advance(&mut self, mut budget: u32) -> bool {
        while budget > 0 && !self.is_finished {
            budget = budget.saturating_sub(match self.moves {
                None => self.measure(budget.min(SLICE)),
                Some(moves) => self.sweep(moves),
            });
        }
        self.is_finished
    }

    /// How far the work has got, from 0 to 1,000. It never falls, and is 1,000 only at the end.
    pub fn progress(&self) -> u32 {
        let area = self.problem.board().size().area() as u64;
        let half = |done: u32, whole: u64| (u64::from(done) * 500 / whole) as u32;
        match self.moves {
            _ if self.is_finished => 1000,
            None => half(self.to_target.depths.reached, area),
            Some(moves) => 500 + half(self.depth, u64::from(moves) + 1),
        }
    }

    /// The length of a shortest path, once it is known. `None` at the end if there is no path.
    pub fn moves(&self) -> Option<u32> {
        self.moves
    }

    /// How many shortest paths there are, once finished.
    pub fn count(&self) -> PathCount {
        self.count
    }

    /// The moves from the start to `square`, if a shortest path is known to pass through it.
    #[inline]
    pub fn depth_on_path(&self, square: Square) -> Option<u32> {
        self.to_target.depths.get(square)?.checked_sub(ON_PATH)
    }

    /// Searches from the target until the start is discovered. Returns the work done.
    fn measure(&mut self, budget: u32) -> u32 {
        let before = self.to_target.depths.reached;
        let has_ended = self.to_target.advance(budget);
        self.moves = self.to_target.depths.get(self.problem.start());
        match self.moves {
            Some(_) => self.layer.push(Tally { ways: Ways(1), square: self.problem.start() }),
            None => self.is_finished = has_ended,
        }
        // The knight's search takes whole layers, so it can overrun.
        budget.max(self.to_target.depths.reached - before)
    }

    /// Hands one square's ways on to the squares after it. Returns the work done.
    fn sweep(&mut self, moves: u32) -> u32 {
        let Some(Tally { ways, square }) = self.layer.pop() else {
            std::mem::swap(&mut self.layer, &mut self.next_layer);
            self.depth += 1;
            return 0;
        };
        let depths = &mut self.to_target.depths;
        depths.set_mark(square, ON_PATH + self.depth + 1);
        if self.depth == moves {
            self.is_finished = true;
            if self.count == PathCount::Exact(0) {
                self.count = PathCount::Exact(ways.0);
            }
            return 1;
        }
        for next in self.problem.board().destinations(square) {
            let mark = depths.mark(next);
            // A mark is the distance to the target plus 1, so this one is a move nearer.
            if mark == moves - self.depth {
                depths.set_mark(next, WAITING + self.next_layer.len() as u32);
                // A piece with many long moves has layers of millions, too many to double.
                if self.next_layer.len() == self.next_layer.capacity() {
                    self.next_layer.reserve_exact(self.next_layer.len() / 8 + 64);
                }
                self.next_layer.push(Tally { ways, square: next });
            } else if let Some(waiting) =
                self.next_layer.get_mut(mark.wrapping_sub(WAITING) as usize)
                // A square of this layer may still hold its old place.
                && waiting.square == next
            {
                // Every way counted here goes on to the target, so one overflow settles it.
                match u128::checked_add(ways.0, waiting.ways.0) {
                    Some(total) => waiting.ways = Ways(total),
                    None => self.count = PathCount::MoreThan(u128::MAX),
                }
            }
        }
        1
    }
}
