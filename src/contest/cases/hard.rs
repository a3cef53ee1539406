//! The one recipe for cases that bring their own boards: `check`'s maps, and Write's tests.

use super::dice::Dice;
use super::generator::Generator;
use super::roads::rings;
use super::steps::{Steps, later, up_to};
use super::traps::{hasty_meetings, lagging_estimates, overestimates, stale_queues, traps};
use super::winding::winding;
use crate::board::{Board, Move, Piece, Problem, Size, Square, Walls};

/// How many tiny boards are sifted for traps.
const CANDIDATES: usize = 3000;
/// How many more files and ranks the roomier ones have, and the mazes.
const ROOM: u32 = 5;
const MAZE_ROOM: u32 = 13;
/// One case in so many is a maze, and one is on a wide open board.
const RARELY: usize = 60;

/// What the cases are for.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "each is independent of the others")]
pub struct Recipe {
    /// How many to make.
    pub count: usize,
    /// The side of the board with the longest way.
    pub winding_side: u64,
    /// Whether squares cost more than 1.
    pub has_costs: bool,
    /// Whether the program may have an estimate.
    pub may_estimate: bool,
    /// Whether it may search from both ends.
    pub may_meet: bool,
    /// Whether it has its own table of moves.
    pub has_own_moves: bool,
}

impl Recipe {
    /// Cases for `piece`. Most are tiny, and those that are hardest to come by are first.
    pub fn problems(self, piece: &Piece) -> Vec<Problem> {
        self.steps(piece).flatten().collect()
    }

    pub(super) fn steps(self, piece: &Piece) -> Steps<Problem> {
        let generator = |seed| Generator::new(seed, self.has_costs, piece);
        let with_piece = |make: fn(Self, &Piece) -> Vec<Problem>| {
            let piece = piece.clone();
            later(move || make(self, &piece))
        };
        let mut growing = generator(1);
        let all = with_piece(Self::long_ways)
            .chain(self.near_ties(piece))
            .chain(with_piece(Self::straight_lines))
            .chain(with_piece(Self::long_queues))
            .chain(generator(4).far_problems(MAZE_ROOM).take(self.count / RARELY).map(Some))
            .chain(later(move || growing.growing_problems(self.count / 3)))
            .chain(generator(2).far_problems(0).map(Some));
        up_to(self.count, all)
    }

    fn long_ways(self, piece: &Piece) -> Vec<Problem> {
        let side = self.winding_side;
        let sizes = [(side, side), (14, 12), (8, 8), (5, 5)].into_iter();
        let ways = sizes.filter_map(|(files, ranks)| winding(Size::new(files, ranks).ok()?, piece));
        if self.has_costs { ways.filter_map(|way| dearest(&way)).collect() } else { ways.collect() }
    }

    fn near_ties(self, piece: &Piece) -> Steps<Problem> {
        let if_so = |is_so, mistakes: Vec<_>| if is_so { mistakes } else { Vec::new() };
        let far =
            |room, count| Generator::new(3, self.has_costs, piece).far_problems(room).take(count);
        let stale = if_so(self.may_estimate, stale_queues());
        let hasty = if_so(self.may_meet, hasty_meetings(piece));
        let piece = piece.clone();
        let rings = later(move || rings(&piece, self.has_costs)).flatten();
        let rings = traps(if_so(self.may_estimate, overestimates()), 1, rings);
        // Without costs, ways differ only by going round walls, which takes room.
        let roomy = traps(if_so(!self.has_costs, stale.clone()), 2, far(ROOM, CANDIDATES / 3));
        let lagging = if_so(self.may_estimate && !self.has_costs, lagging_estimates());
        let roomy = roomy.chain(traps(lagging, 3, far(MAZE_ROOM, CANDIDATES / 5)));
        let tiny = traps([stale, hasty].concat(), 3, far(0, CANDIDATES));
        Box::new(in_images(rings, 2).chain(in_images(tiny.chain(roomy), 4)))
    }

    /// From the middle of an open board, each move once and three times over: there is no other
    /// way as short. A program with its own moves is also sent where a mistyped one might land, so
    /// that its answers give its moves away.
    fn straight_lines(self, piece: &Piece) -> Vec<Problem> {
        let around = |radius: u16, is_target: &dyn Fn(Move) -> bool| -> Vec<Problem> {
            let radius = radius.min(12);
            let size = Size::new((2 * radius + 1).into(), (2 * radius + 1).into());
            let board = Board::open(size.unwrap_or_default(), piece.clone());
            let middle = Square::new(radius, radius);
            let targets =
                board.size().squares().filter(|&to| to != middle && is_target(middle.move_to(to)));
            targets.flat_map(|target| Problem::new(board.clone(), middle, target)).collect()
        };
        let thrice = |step: &Move| Move::new(3 * step.file, 3 * step.rank);
        let once = if self.has_own_moves && piece.reach() <= 3 {
            around(piece.reach() + 1, &|_| true)
        } else {
            around(piece.reach(), &|way| piece.moves().contains(&way))
        };
        [
            once,
            around(3 * piece.reach(), &|way| piece.moves().iter().any(|step| thrice(step) == way)),
        ]
        .concat()
    }

    /// From the middle of a wide open board, where the most squares wait at once.
    fn long_queues(self, piece: &Piece) -> Vec<Problem> {
        let board = Board::open(Size::new(17, 17).unwrap_or_default(), piece.clone());
        let mut targets: Vec<_> = board.size().squares().collect();
        Dice::new(0).shuffle(&mut targets);
        let problem = |target| Problem::new(board.clone(), Square::new(8, 8), target);
        targets.into_iter().take(self.count / RARELY).flat_map(problem).collect()
    }
}

fn in_images(
    steps: impl Iterator<Item = Option<Problem>>,
    count: usize,
) -> impl Iterator<Item = Option<Problem>> {
    steps.flat_map(move |step| match step {
        Some(problem) => images(&problem).take(count).map(Some).collect(),
        None => vec![None],
    })
}

fn dearest(problem: &Problem) -> Option<Problem> {
    let board = problem.board().clone().with_costs_by(|_| 9).ok()?;
    Problem::new(board, problem.start(), problem.target()).ok()
}

/// The problem, and the same mirrored or turned. Programs break ties in different orders.
fn images(problem: &Problem) -> impl Iterator<Item = Problem> {
    let ways = [(false, false), (true, true), (true, false), (false, true)];
    ways.into_iter().filter_map(|(is_mirrored, is_turned)| {
        let (board, far) = (problem.board(), problem.board().size().far_corner());
        let mirror = |at: Square| {
            Square::new(if is_mirrored { far.file - at.file } else { at.file }, at.rank)
        };
        let turn = |at: Square| if is_turned { Square::new(at.rank, at.file) } else { at };
        let size = Size::new(u64::from(turn(far).file) + 1, u64::from(turn(far).rank) + 1).ok()?;
        let mut walls = Walls::none(size);
        walls.block_where(|square| board.is_blocked(mirror(turn(square))));
        let image = Board::with_walls(board.piece().clone(), walls);
        let image = image.with_costs_by(|square| board.cost(mirror(turn(square)))).ok()?;
        Problem::new(image, turn(mirror(problem.start())), turn(mirror(problem.target()))).ok()
    })
}
