//! Every export of the crate. Most of this is checked by compiling it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::Neg;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use knight_moves::{
    Algorithm, Blocked, Board, Counts, Distances, Event, Fault, FaultCode, Grain, Move,
    OptionError, Options, Outcome, PathCount, Piece, Problem, Search, ShortestPaths, Side, Size,
    SkipReason, Solver, Square, Status, Stop, Strategy, Timeline, solve,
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
implement!([Board, Distances, Problem, ShortestPaths, Solver]: Owned + Send + Sync + Clone);
implement!([Blocked, Fault, OptionError, Options, Outcome, Piece]: Owned + Send + Sync + Clone + Eq);
implement!([
    Algorithm, Counts, Event, FaultCode, Grain, Move, PathCount, Side, Size, SkipReason, Square,
    Status, Stop, Strategy
]: Owned + Send + Sync + Copy + Eq);
implement!([
    Algorithm, Blocked, Board, Counts, Options, Piece, Side, Size, Square, Stop, Strategy
]: Default);
implement!([Algorithm, Blocked, Piece, Size, Square, Stop]: FromStr<Err = Fault>);
implement!([Algorithm, Blocked, Size, Square]: Display);
implement!([Fault, OptionError]: Error);
implement!([Grain, Square]: Ord);
implement!([Square]: Hash);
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

// The fields of the structs that may grow.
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
const _: [FaultCode; 17] = [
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
];

#[test]
fn structs_are_written_whole_and_keep_their_defaults() {
    let options = Options {
        size: None::<String>,
        from: None::<String>,
        to: None::<String>,
        blocked: None::<String>,
        piece: None::<String>,
        algorithm: None::<String>,
        bound: None::<String>,
        stop: None::<String>,
        ..Options::default()
    };
    let strategy = Strategy {
        algorithm: Algorithm::Bfs,
        bound: 6_u16,
        stop: Stop::Discovered,
        ..Strategy::default()
    };
    assert_eq!(options, Options::default());
    assert_eq!((options.strategy(), Strategy::default()), (Ok(strategy), strategy));
    let problem = options.problem().unwrap();
    assert_eq!(problem.start(), Square { file: 0_u16, rank: 0_u16 });
    assert_eq!(problem.target(), const { Square::new(7, 7) });
    assert_eq!(problem.board().piece().moves()[0], Move { file: 1_i16, rank: 2_i16 });
    assert_eq!(Side::default(), Side::Start);
    assert!(Grain::Move < Grain::Square && Grain::Square < Grain::Layer);
}

#[test]
fn a_size_is_read_in_constant_functions() {
    const fn facts(size: Size) -> (u16, u16, usize, Square, bool) {
        let is_inside = size.contains(Square::new(9, 0));
        (size.files(), size.ranks(), size.area(), size.far_corner(), is_inside)
    }
    assert_eq!(facts(Size::new(9, 10).unwrap()), (9, 10, 90, Square::new(8, 9), false));
}

#[test]
fn algorithms_keep_their_names_and_numbers() {
    let algorithms = [
        (Algorithm::Bfs, "bfs", false),
        (Algorithm::Bidirectional, "bidirectional", false),
        (Algorithm::Dfs, "dfs", false),
        (Algorithm::Astar, "astar", false),
        (Algorithm::BfsUnmarked, "bfs-unmarked", true),
        (Algorithm::BidirectionalWrongDepth, "bidirectional-wrong-depth", true),
        (Algorithm::BidirectionalBySquare, "bidirectional-by-square", true),
    ];
    for (number, (algorithm, name, is_mistake)) in algorithms.into_iter().enumerate() {
        assert_eq!((name.parse(), algorithm.to_string()), (Ok(algorithm), name.to_owned()));
        assert_eq!((algorithm as usize, algorithm.is_mistake()), (number, is_mistake));
    }
}
