//! The crate's documented exports. Most of this is checked by compiling it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::Neg;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use knight_moves::{
    Algorithm, Blocked, Board, Coordinates, Costs, Counts, Distances, Event, Fault, FaultCode,
    Grain, Move, OptionError, Options, Outcome, PathCount, Piece, Problem, Referee, Refusal,
    Search, ShortestPaths, Side, Size, SkipReason, Solver, Square, Status, Stop, Strategy,
    Timeline, Weight, solve,
};

/// Compiles only if each type has all the traits.
macro_rules! implement {
    ([$($type:ty),+]: $($traits:tt)+) => {
        const _: () = {
            const fn check<T: $($traits)+>() {}
            $(check::<$type>();)+
        };
    };
}

trait Owned: Debug + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Debug + Unpin + UnwindSafe + RefUnwindSafe + 'static> Owned for T {}

implement!([Timeline]: Owned);
implement!([Search]: Owned + Clone + FusedIterator<Item = Event>);
implement!([Board, Distances, Problem, Referee, ShortestPaths, Solver]: Owned + Send + Sync + Clone);
implement!([Blocked, Fault, OptionError, Options, Outcome, Piece]: Owned + Send + Sync + Clone + Eq + Hash);
implement!([
    Algorithm, Coordinates, Counts, Event, FaultCode, Grain, Move, PathCount, Refusal, Side, Size,
    SkipReason, Square, Status, Stop, Strategy, Weight
]: Owned + Send + Sync + Copy + Eq + Hash);
implement!([
    Algorithm, Blocked, Board, Coordinates, Costs, Counts, Options, Piece, Side, Size, Square, Stop,
    Strategy, Weight
]: Default);
implement!([Algorithm, Blocked, Coordinates, Piece, Size, Square, Stop]: FromStr<Err = Fault> + Display);
implement!([Grain, Move, PathCount, Side, SkipReason, Status]: Display);
implement!([Fault, OptionError, Refusal]: Error);
implement!([Blocked]: FromIterator<Square>);
implement!([Grain, Square]: Ord);
implement!([Move]: Neg<Output = Move>);

const _: fn(Size, Piece) -> Board = Board::open;
const _: fn(Size, Piece, &Blocked, &[Square]) -> Result<Board, Fault> = Board::new;
const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board) -> &Piece = Board::piece;
const _: fn(&Board, Square) -> bool = Board::is_blocked;
const _: fn(&Board, Square) -> Result<(), Fault> = Board::check;
const _: fn(&Board, Square) -> Vec<Square> = |board, square| board.destinations(square).collect();
const _: fn(&Piece) -> &[Move] = Piece::moves;
const _: fn(u64, u64) -> Result<Size, Fault> = Size::new;
const _: fn(u16, u16) -> Square = Square::new;
const _: fn(&Options) -> Result<Problem, OptionError> = Options::problem;
const _: fn(&Options) -> Result<Strategy, OptionError> = Options::strategy;
const _: fn(Board, Square, Square) -> Result<Problem, OptionError> = Problem::new;
const _: fn(&Problem) -> &Board = Problem::board;
const _: [fn(&Problem) -> Square; 2] = [Problem::start, Problem::target];
const _: fn(Algorithm) -> bool = Algorithm::is_mistake;
const _: fn(&Problem, Strategy) -> Search = Search::new;
const _: fn(&Search) -> Counts = Search::counts;
const _: fn(&Search) -> Option<&Outcome> = Search::outcome;
const _: fn(&mut Search) -> Outcome = Search::finish;
const _: fn(&Problem, Strategy) -> Timeline = Timeline::new;
const _: fn(&Timeline) -> &Search = Timeline::search;
const _: fn(&Timeline, Grain) -> u32 = Timeline::step;
const _: fn(&Timeline, Grain) -> Option<u32> = Timeline::steps;
const _: fn(&mut Timeline, u32) -> bool = Timeline::measure;
const _: fn(&mut Timeline, Grain, u32, u32) -> bool = Timeline::seek;
const _: fn(&Problem) -> Outcome = solve;
const _: fn(&Board) -> Solver = Solver::new;
const _: fn(&mut Solver, Square, Square) -> Option<u32> = Solver::distance;
const _: fn(&Board, Square) -> Distances = Distances::new;
const _: fn(&mut Distances, u32) -> bool = Distances::advance;
const _: fn(&Distances, Square) -> Option<u32> = Distances::get;
const _: [fn(&Distances) -> u32; 2] = [Distances::farthest, Distances::reached];
const _: fn(&Problem) -> ShortestPaths = ShortestPaths::new;
const _: fn(&mut ShortestPaths, u32) -> bool = ShortestPaths::advance;
const _: fn(&ShortestPaths) -> u32 = ShortestPaths::progress;
const _: fn(&ShortestPaths) -> Option<u32> = ShortestPaths::moves;
const _: fn(&ShortestPaths) -> PathCount = ShortestPaths::count;
const _: fn(&ShortestPaths, Square) -> Option<u32> = ShortestPaths::depth_on_path;
const _: &[Coordinates] = Coordinates::ALL;
const _: fn(Coordinates, Square, Size) -> String = Coordinates::write_square;
const _: fn(Coordinates, u16, Size) -> String = Coordinates::file_label;
const _: fn(Coordinates, u16, Size) -> String = Coordinates::rank_label;
const _: fn(Coordinates, &Piece) -> String = Coordinates::write_piece;
const _: fn(Coordinates, &str, Size) -> Result<Square, Fault> = Coordinates::read_square;
const _: fn(Coordinates, &str) -> Result<Piece, Fault> = Coordinates::read_piece;
const _: fn(Coordinates, &str, Size) -> Result<Blocked, Fault> = Coordinates::read_blocked;
const _: [fn(Algorithm) -> bool; 2] = [Algorithm::uses_bound, Algorithm::uses_stop];
const _: fn(&Search, Side) -> Vec<Square> = Search::frontier;
const _: fn(&Search, Square) -> Option<u32> = Search::depth;
const _: fn(&Search, Square) -> Option<Vec<Square>> = Search::path_to;
const _: fn(&Board, Square) -> Referee = Referee::new;
const _: fn(&mut Referee, Square) -> Result<(), Refusal> = Referee::take;
const _: fn(&Referee, Square) -> Result<(), Refusal> = Referee::check;
const _: fn(&Referee) -> Vec<Square> = |referee| referee.allowed().collect();
const _: fn(&Referee, Square) -> Option<u32> = Referee::depth;
const _: fn(&Referee, Square) -> Option<Square> = Referee::parent;
const _: fn(Board, &Costs) -> Result<Board, Fault> = Board::with_costs;
const _: fn(Board) -> Result<Board, Fault> = |board| board.with_costs_by(|_: Square| 1_u32);
const _: fn(&Board, Square) -> u32 = Board::cost;
const _: fn(&Board, &[Square]) -> u32 = Board::path_cost;
const _: fn(&Outcome, &Board) -> Option<u32> = Outcome::cost;
const _: fn(&Board, Square) -> Distances = Distances::by_cost;
const _: fn(&[Move]) -> Result<Piece, Fault> = Piece::new;
const _: fn(i16, i16) -> Move = Move::new;
const _: fn(Coordinates, &str, Size) -> Result<Costs, Fault> = Coordinates::read_costs;

// The fields of the structs that may grow.
const _: fn(Strategy) -> (Algorithm, u16, Stop) = |it| (it.algorithm, it.bound, it.stop);
const _: fn(Counts) -> [u32; 3] = |it| [it.discovered, it.expanded, it.peak];
const _: fn(Fault) -> (FaultCode, String, String) = |it| (it.code, it.part, it.limit);
const _: fn(OptionError) -> (String, String, Fault) = |it| (it.option, it.value, it.fault);
const _: fn(Outcome) -> (Status, Option<u32>) = |it| (it.status, it.moves);
const _: fn(Outcome) -> Vec<Square> = |it| it.path;

// The enums that may not grow: a match needs no other arm.
const _: fn(Grain) = |(Grain::Move | Grain::Square | Grain::Layer)| ();
const _: fn(Side) = |(Side::Start | Side::Target)| ();
const _: fn(Stop) = |(Stop::Discovered | Stop::Dequeued)| ();
const _: fn(Status) =
    |(Status::Found | Status::Unreachable | Status::BeyondBound | Status::GaveUp)| ();
const _: fn(PathCount) -> u128 = |(PathCount::Exact(count) | PathCount::MoreThan(count))| count;

// The variants of those that may.
const _: fn(Side, Square, u32) -> [Event; 8] = |side, square, depth| {
    let (from, moves) = (square, depth);
    [
        Event::Expand { side, square, depth },
        Event::Discover { side, from, square, depth },
        Event::Skip { side, from, square, reason: SkipReason::Leg },
        Event::Meet { side, from, square, depth, moves },
        Event::Enter { side, from: Some(from), square, depth },
        Event::Improve { side, square, depth },
        Event::Leave { side, square, depth },
        Event::Done { status: Status::Found, moves: Some(moves) },
    ]
};
const _: [SkipReason; 4] =
    [SkipReason::Leg, SkipReason::Blocked, SkipReason::Discovered, SkipReason::OnPath];
const _: [Refusal; 4] =
    [Refusal::TooEarly, Refusal::Taken, Refusal::NotDiscovered, Refusal::Blocked];
const _: [FaultCode; 26] = [
    FaultCode::UnknownOption,
    FaultCode::WrongType,
    FaultCode::NotAChoice,
    FaultCode::NotASquare,
    FaultCode::OffBoard,
    FaultCode::Blocked,
    FaultCode::NotASize,
    FaultCode::SizeLimit,
    FaultCode::NotAPiece,
    FaultCode::OffsetLimit,
    FaultCode::MoveLimit,
    FaultCode::NotAnItem,
    FaultCode::ItemLimit,
    FaultCode::AreaLimit,
    FaultCode::BoundLimit,
    FaultCode::CompareLimit,
    FaultCode::MemoryLimit,
    FaultCode::NeedsCoordinates,
    FaultCode::NotAMoveList,
    FaultCode::UnequalArrays,
    FaultCode::NeedsTarget,
    FaultCode::NotAMark,
    FaultCode::NotAZoom,
    FaultCode::PracticeLimit,
    FaultCode::Unreachable,
    FaultCode::NothingToPractise,
];

#[test]
fn the_defaults_are_the_manuals() {
    let (problem, strategy) = (Options::default().problem().unwrap(), Strategy::default());
    assert_eq!(
        (strategy.algorithm, strategy.bound, strategy.stop),
        (Algorithm::Bfs, 6, Stop::Discovered)
    );
    assert_eq!(problem.start(), Square { file: 0_u16, rank: 0_u16 });
    assert_eq!(problem.target(), const { Square::new(7, 7) });
    assert_eq!(problem.board().piece().moves()[0], Move { file: 1_i16, rank: 2_i16 });
    let size = Size::new(9, 10).unwrap();
    assert_eq!((size.files(), size.ranks(), size.area()), (9, 10, 90));
    assert!(size.contains(size.far_corner()));
}

#[test]
fn algorithms_keep_their_names() {
    for (algorithm, name, is_mistake) in [
        (Algorithm::Bfs, "bfs", false),
        (Algorithm::Bidirectional, "bidirectional", false),
        (Algorithm::Dijkstra, "dijkstra", false),
        (Algorithm::Astar, "astar", false),
        (Algorithm::Greedy, "greedy", false),
        (Algorithm::DfsMarked, "dfs-marked", false),
        (Algorithm::Iddfs, "iddfs", false),
        (Algorithm::Dfs, "dfs", false),
        (Algorithm::BfsUnmarked, "bfs-unmarked", true),
        (Algorithm::BidirectionalWrongDepth, "bidirectional-wrong-depth", true),
        (Algorithm::BidirectionalBySquare, "bidirectional-by-square", true),
    ] {
        assert_eq!((name.parse(), algorithm.to_string()), (Ok(algorithm), name.to_owned()));
        assert_eq!(algorithm.is_mistake(), is_mistake);
    }
}

#[test]
fn coordinates_keep_their_names_and_meanings() {
    let c2 = Square::new(2, 1);
    for (system, name, written) in [
        (Coordinates::Chess, "chess", "c2"),
        (Coordinates::Xy0, "xy0", "(2,1)"),
        (Coordinates::Xy1, "xy1", "(3,2)"),
        (Coordinates::Yx0, "yx0", "(1,2)"),
        (Coordinates::Yx1, "yx1", "(2,3)"),
        (Coordinates::Rc0, "rc0", "(6,2)"),
        (Coordinates::Rc1, "rc1", "(7,3)"),
        (Coordinates::Centred, "centred", "(-2,-3)"),
    ] {
        assert_eq!((name.parse(), system.to_string()), (Ok(system), name.to_owned()));
        assert_eq!(system.write_square(c2, Size::default()), written);
        assert_eq!(system.read_square(written, Size::default()), Ok(c2));
    }
}

#[test]
fn pasted_moves_keep_their_order_and_direction() {
    for (system, program, moves) in [
        (Coordinates::Chess, "{{-2,1},{-2,-1}}", "-2,1 -2,-1"),
        (Coordinates::Rc0, "[(-2, 1), (-1, 2)]", "1,2 2,1"),
        (Coordinates::Rc1, "dc = {1,2,2}; dr = {-2,-1,1}", "1,2 2,1 2,-1"),
        (Coordinates::Rc0, "dy = {1,2,2}; dx = {-2,-1,1}", "-2,-1 -1,-2 1,-2"),
        (Coordinates::Xy0, "dy = {1,2,2}; dx = {-2,-1,1}", "-2,1 -1,2 1,2"),
    ] {
        assert_eq!(system.read_piece(program).unwrap().to_string(), moves, "{program}");
    }
}
