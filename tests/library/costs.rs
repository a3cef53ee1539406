//! What landing on a square costs, and the `costs` option.

use knight_moves::{
    Blocked, Board, Coordinates, Costs, FaultCode, Move, OptionError, Options, Piece, Problem,
    Size, Square, solve,
};
use proptest::prelude::*;

use crate::support::seeded;

fn board(size: &str, coordinates: &str, costs: &str) -> Result<Board, OptionError> {
    let options = Options {
        size: Some(size.into()),
        coordinates: Some(coordinates.into()),
        costs: Some(costs.into()),
        ..Options::default()
    };
    Ok(options.problem()?.board().clone())
}

/// The costs from the top rank down.
fn picture(board: &Board) -> String {
    let rank = |rank| {
        let cost = |file| board.cost(Square::new(file, rank)).to_string();
        (0..board.size().files()).map(cost).collect::<String>()
    };
    (0..board.size().ranks()).rev().map(rank).collect::<Vec<_>>().join(" ")
}

#[test]
fn items_apply_in_order_however_they_are_typed() {
    for typed in [
        "b1-d2=5 c2=9 d1=1",
        " B1 – D2 = 5， c2＝９；d1=1\r\n",
        "“d2-b1=5,c2=9,d1=1”",
        "(1,0)-(3,1)=5 (2,1)=9 (3,0)=1",
        "1,0-3,1 = 5, 2,1 = 9, 3,0 = 1",
    ] {
        assert_eq!(picture(&board("4x3", "xy0", typed).unwrap()), "1111 1595 1551", "{typed}");
    }
}

#[test]
fn a_board_whose_squares_all_cost_one_has_no_costs() {
    for typed in ["", "none", "d4=1", "d4=5 a1-h8=1"] {
        assert!(!board("8", "", typed).unwrap().has_costs(), "{typed}");
    }
    let costly = board("8", "", "h8=2").unwrap();
    assert!(costly.has_costs());
    assert_eq!(costly.cost(Square::new(8, 6)), 1);
    assert!(!costly.with_costs(&Costs::default()).unwrap().has_costs());
}

#[test]
fn a_path_pays_for_every_square_but_its_first() {
    let board = Board::open(Size::new(3, 1).unwrap(), "wazir".parse().unwrap());
    let board = board.with_costs_by(|square| u32::from(square.file) + 2).unwrap();
    let (left, right) = (Square::new(0, 0), Square::new(2, 0));
    let cost = |from, to| solve(&Problem::new(board.clone(), from, to).unwrap()).cost(&board);
    assert_eq!([cost(left, right), cost(right, left), cost(left, left)], [7, 5, 0].map(Some));

    let stuck = Board::open(board.size(), Piece::default());
    assert_eq!(solve(&Problem::new(stuck.clone(), left, right).unwrap()).cost(&stuck), None);
}

#[test]
fn errors_name_the_item_and_the_limit() {
    let message = |size, costs: &str| board(size, "", costs).unwrap_err().to_string();
    for bad in ["d4", "d4=0", "d4=10", "d4=1.5", "d4=", "d=5", "!d4=2", "d4=256"] {
        assert_eq!(
            message("8", &format!("a1=2 {bad}")),
            format!(
                "costs=\"a1=2 {bad}\": \"{bad}\" is not a cost from 1 to 9, such as d4=5 or d1-e6=5"
            )
        );
    }
    assert_eq!(message("8", "a1-i2=3"), "costs=\"a1-i2=3\": i2 is off the 8×8 board");
    assert_eq!(
        message("1001x8", "a1=3"),
        "costs=\"a1=3\": the 1001×8 board is too large for costs; the limit is 1000×1000"
    );
}

#[test]
fn limits_are_exact() {
    let code = |size, costs: &str| board(size, "", costs).err().map(|error| error.fault.code);
    assert_eq!(code("1000", &"b3-z9=2 ".repeat(10_000)), None);
    assert_eq!(code("8", &"b3=2 ".repeat(10_001)), Some(FaultCode::ItemLimit));
    assert_eq!(code("4096", "none"), None);
    let by = |cost| Board::default().with_costs_by(|_| cost).err().map(|fault| fault.code);
    let refused = Some(FaultCode::NotACost);
    assert_eq!([0, 1, 9, 10, 257].map(by), [refused, None, None, refused, refused]);
}

#[test]
fn walls_and_pieces_are_built_from_squares_and_moves() {
    let walls: Blocked = [Square::new(1, 0)].into_iter().collect();
    let piece = Piece::new(&[Move::new(1, 0), Move::new(0, 1)]).unwrap();
    let board = Board::new(Size::default(), piece, &walls, &[]).unwrap();
    assert_eq!(board.destinations(Square::new(0, 0)).collect::<Vec<_>>(), [Square::new(0, 1)]);

    let code = |moves: &[Move]| Piece::new(moves).unwrap_err().code;
    assert_eq!([code(&[]), code(&[Move::new(0, 0)])], [FaultCode::NotAPiece; 2]);
    assert_eq!(code(&[Move::new(i16::MIN, 1)]), FaultCode::OffsetLimit);
    assert_eq!(code(&[Move::new(1, 2); 33]), FaultCode::MoveLimit);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_square_has_the_cost_of_the_last_item_that_holds_it(
        items in prop::collection::vec(([0..7_u16, 0..7], [0..5_u16, 0..5], 1..=9_u32), 0..8),
        system in prop::sample::select(Coordinates::ALL),
    ) {
        let size = Size::new(7, 5).unwrap();
        let name = |file, rank| system.write_square(Square::new(file, rank), size);
        let words = items.iter().map(|(files, ranks, cost)| {
            format!("{}-{}={cost}", name(files[0], ranks[0]), name(files[1], ranks[1]))
        });
        let typed = words.collect::<Vec<_>>().join(" ");
        let board = board("7x5", &system.to_string(), &typed).unwrap();
        let holds = |[one, other]: [u16; 2], at| (one.min(other)..=one.max(other)).contains(&at);
        for (file, rank) in (0..35).map(|at| (at % 7, at / 7)) {
            let last = items.iter().rfind(|item| holds(item.0, file) && holds(item.1, rank));
            prop_assert_eq!(board.cost(Square::new(file, rank)), last.map_or(1, |item| item.2));
        }
        let costs = system.read_costs(&typed, size).unwrap();
        prop_assert_eq!(costs.to_string().parse(), Ok(costs));
    }

    #[test]
    fn any_text_is_read_or_refused_by_name(typed in "([a-j][0-9]|[0-9]|[-=,;() é]){0,10}|\\PC{0,8}") {
        if let Err(error) = board("8", "centred", &typed) {
            prop_assert_eq!((error.option.as_str(), error.value), ("costs", typed));
        }
    }
}
