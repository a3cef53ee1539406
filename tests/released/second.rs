//! What the second release added to the crate. Much of this is checked by compiling it.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use knight_moves::{
    Algorithm, Blocked, Board, Coordinates, Counts, Event, Fault, FaultCode, Grain, Move,
    OptionError, Options, Outcome, PathCount, Piece, Referee, Refusal, Search, Side, Size,
    SkipReason, Square, Status, Stop, Strategy,
};

use crate::support::{options, search};

const _: () = {
    const fn is_small<T: Copy + Debug + Display + Eq + Hash + Send + Sync>() {}
    const fn is_key<T: Eq + Hash>() {}
    const fn is_read<T: Default + Display + FromStr<Err = Fault>>() {}
    const fn is_shared<T: Clone + Debug + Send + Sync + 'static>() {}
    const fn is_error<T: Error>() {}
    is_small::<Algorithm>();
    is_small::<Coordinates>();
    is_small::<Grain>();
    is_small::<Move>();
    is_small::<PathCount>();
    is_small::<Refusal>();
    is_small::<Side>();
    is_small::<Size>();
    is_small::<SkipReason>();
    is_small::<Status>();
    is_small::<Stop>();
    is_key::<(Blocked, Counts, Event, Fault, FaultCode, OptionError)>();
    is_key::<(Options, Outcome, Piece, Strategy)>();
    is_read::<Coordinates>();
    is_read::<Piece>();
    is_shared::<Referee>();
    is_error::<Refusal>();
};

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

fn at(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn systems_keep_their_names_places_and_meanings() {
    let systems = [
        (Coordinates::Chess, "chess", "c2"),
        (Coordinates::Xy0, "xy0", "(2,1)"),
        (Coordinates::Xy1, "xy1", "(3,2)"),
        (Coordinates::Rc0, "rc0", "(6,2)"),
        (Coordinates::Rc1, "rc1", "(7,3)"),
        (Coordinates::Centred, "centred", "(-2,-3)"),
    ];
    for (place, (system, name, c2)) in systems.into_iter().enumerate() {
        assert_eq!((system as usize, Coordinates::ALL[place]), (place, system));
        assert_eq!((name.parse(), system.to_string()), (Ok(system), name.to_owned()));
        assert_eq!(system.write_square(at("c2"), Size::default()), c2);
        assert_eq!(system.read_square(c2, Size::default()), Ok(at("c2")));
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

#[test]
fn faults_keep_their_numbers() {
    let codes = [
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
    assert!(codes.map(|code| code as usize).into_iter().eq(17..26));
}

#[test]
fn the_referee_holds_to_the_order_of_a_queue() {
    let board = options("blocked=h1").problem().unwrap().board().clone();
    let mut referee = Referee::new(&board, at("a1"));
    let verdicts =
        ["a1", "c2", "b3", "c5", "b3", "e6", "h1", "e1"].map(|name| referee.take(at(name)).err());
    let refusals = [Refusal::TooEarly, Refusal::Taken, Refusal::NotDiscovered, Refusal::Blocked];
    assert_eq!(verdicts[3..7], refusals.map(Some));
    assert_eq!(verdicts.iter().flatten().count(), 4);
    assert_eq!((referee.depth(at("d4")), referee.parent(at("d4"))), (Some(2), Some(at("c2"))));
}

#[test]
fn a_search_can_be_looked_into() {
    let mut search = search("from=a1&to=h8");
    search.nth(2);
    assert_eq!(search.frontier(Side::Start), ["b3", "c2"].map(at));
    assert_eq!(search.depth(at("c2")), Some(1));
    assert_eq!(search.path_to(at("c2")), Some(vec![at("a1"), at("c2")]));
}

#[test]
fn small_values_are_written_as_they_were() {
    let words = format!(
        "{} {} {} {} {} {} {}",
        Move { file: -1, rank: 2 },
        Side::Target,
        Status::BeyondBound,
        Stop::Dequeued,
        Grain::Layer,
        SkipReason::OnPath,
        PathCount::MoreThan(7)
    );
    assert_eq!(words, "-1,2 target beyond-bound dequeued layer on-path more than 7");
}
