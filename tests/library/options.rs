//! Reading options: what is forgiven, and what is refused with which message.

use knight_moves::{FaultCode, Options, Piece, Square};
use proptest::prelude::*;

use crate::support::{options, problem, seeded};

fn offsets(piece: &str) -> String {
    let piece: Piece = piece.parse().unwrap();
    let offsets: Vec<_> =
        piece.moves().iter().map(|step| format!("{},{}", step.file, step.rank)).collect();
    offsets.join(" ")
}

fn blocked_squares(text: &str) -> String {
    let problem = problem(text);
    let size = problem.board().size();
    let squares = (0..size.files())
        .flat_map(|file| (0..size.ranks()).map(move |rank| Square::new(file, rank)));
    let blocked = squares.filter(|&square| problem.board().is_blocked(square));
    blocked.map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn squares_are_read_as_people_type_them() {
    for typed in ["e2", "E2", " e2\t", "Ｅ２", "\"e2\"", "“e2”", "\u{feff}e2\u{a0}", "'e2'\r\n"]
    {
        assert_eq!(typed.parse(), Ok(Square::new(4, 1)), "{typed:?}");
    }
    for typed in ["", "e", "2", "e0", "2e", "e 2", "e2 e4", "é2", "e-2", "aaaa1", "e99999"] {
        assert_eq!(typed.parse::<Square>().unwrap_err().code, FaultCode::NotASquare, "{typed:?}");
    }
    for (file, name) in [(25, "z1"), (26, "aa1"), (299, "kn1"), (999, "all1"), (4095, "fan1")] {
        assert_eq!(Square::new(file, 0).to_string(), name);
        assert_eq!(name.parse(), Ok(Square::new(file, 0)));
    }
}

#[test]
fn invisible_characters_are_forgiven_in_every_option() {
    let read = |text: &str| format!("{:?} {:?}", problem(text), options(text).strategy());
    let all =
        "size=~9~&from=~b~2&to=c3~&blocked=~d4~&piece=~king&algorithm=dfs~&bound=~3&stop=~dequeued";
    let blank = "size=~&from=~&to=~ &blocked=~&piece=~&algorithm=~&bound=~&stop=\u{a0}~";
    for invisible in ["\u{200b}", "\u{feff}", "\u{202a}", "\u{2069}", "\u{fe0f}", "\u{ad}"] {
        assert_eq!(read(&all.replace('~', invisible)), read(&all.replace('~', "")));
        assert_eq!(read(&blank.replace('~', invisible)), read(""));
    }
}

#[test]
fn moves_go_clockwise_from_north_without_duplicates() {
    assert_eq!(offsets("knight"), "1,2 2,1 2,-1 1,-2 -1,-2 -2,-1 -2,1 -1,2");
    assert_eq!(offsets("horse"), offsets("knight"));
    assert_eq!(offsets("（２，１）"), offsets("Knight"));
    assert_eq!(offsets("king"), "0,1 1,1 1,0 1,-1 0,-1 -1,-1 -1,0 -1,1");
    assert_eq!(offsets("camel"), offsets("1, 3"));
    assert_eq!(offsets("zebra"), offsets("2,3"));
    assert_eq!(offsets("3,0"), "0,3 3,0 0,-3 -3,0");
    assert_eq!(offsets("2,2"), "2,2 2,-2 -2,-2 -2,2");
    assert_eq!(offsets("(2, 1) (−1, 2) (2, 1)"), "2,1 -1,2");
}

#[test]
fn blocked_items_apply_in_order() {
    assert_eq!(blocked_squares("blocked=b3 e2-d1 !e1"), "b3 d1 d2 e2");
    assert_eq!(blocked_squares("blocked=!b3， B3；ｄ１ – d2"), "b3 d1 d2");
    assert_eq!(blocked_squares("size=2&blocked=random:100:1"), "a2 b1");
    assert_eq!(blocked_squares("blocked=none"), "");
}

#[test]
fn the_random_generator_is_pinned_and_ignores_the_pieces_and_the_size() {
    let pinned = "a3 b6 c6 c7 d1 d3 d5 d7 e7 e8 f2 g1 g2 h5";
    assert_eq!(blocked_squares("blocked=random:20:7"), pinned);
    let moved = format!("a1 {}", pinned.strip_prefix("a3 ").unwrap());
    assert_eq!(blocked_squares("blocked=random:20:7&from=a3"), moved);
    let larger = blocked_squares("size=200&blocked=random:20:7");
    assert!(pinned.split(' ').all(|name| larger.split(' ').any(|other| other == name)));
    assert!((7700..8300).contains(&larger.split(' ').count()));
}

#[test]
fn errors_name_the_option_the_value_and_the_limit() {
    let cases = [
        ("from=I9", "from=\"I9\": i9 is off the 8×8 board"),
        ("to=b3&blocked=b3", "to=\"b3\": b3 is blocked"),
        ("blocked=h8", "to=\"h8\": h8 is blocked"),
        ("blocked=b3 z9", "blocked=\"b3 z9\": z9 is off the 8×8 board"),
        (
            "blocked=b3 oops",
            "blocked=\"b3 oops\": \"oops\" is not an item such as b3, d1-e6, !c4, random:20:7 or maze:7",
        ),
        ("size=8x4097", "size=\"8x4097\": a side of 4097 is outside the limit of 1 to 4096"),
        ("size=big", "size=\"big\": \"big\" is not a size; write one such as 8 or 9x10"),
        ("piece=1,4096", "piece=\"1,4096\": the move 1,4096 is past the limit of ±4095"),
        ("bound=1001", "bound=\"1001\": \"1001\" is not a whole number from 0 to 1000"),
        ("stop=never", "stop=\"never\": \"never\" is not one of discovered, dequeued"),
    ];
    for (text, message) in cases {
        let options = options(text);
        assert_eq!(
            options.problem().and_then(|_| options.strategy()).unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn limits_are_exact() {
    let code = |text: String| options(&text).problem().err().map(|error| error.fault.code);
    assert_eq!(code(format!("blocked={}", "b3 ".repeat(10_000))), None);
    assert_eq!(code(format!("blocked={}", "b3 ".repeat(10_001))), Some(FaultCode::ItemLimit));
    assert_eq!(
        code(format!("size=4096&blocked={}b3", "!a1-fan4096 ".repeat(4))),
        Some(FaultCode::AreaLimit)
    );
    assert_eq!(code(format!("piece={}", "1,2 ".repeat(32))), None);
    assert_eq!(code(format!("piece={}", "1,2 ".repeat(33))), Some(FaultCode::MoveLimit));
    for piece in ["0,0", "-1,2", "rook", "1,2 3"] {
        assert_eq!(code(format!("piece={piece}")), Some(FaultCode::NotAPiece), "{piece}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_read_or_refused_by_name(text in "[a-c0-9,!x: -]{0,9}|random:[0-9:]{0,14}|\\PC{0,8}", which in 0..5_usize) {
        let mut options = Options::default();
        let (name, slot) = match which {
            0 => ("size", &mut options.size),
            1 => ("from", &mut options.from),
            2 => ("piece", &mut options.piece),
            3 => ("bound", &mut options.bound),
            _ => ("blocked", &mut options.blocked),
        };
        *slot = Some(text.clone());
        if let Err(error) = options.problem().and_then(|_| options.strategy())
            && error.fault.code != FaultCode::Blocked
        {
            prop_assert_eq!((error.option.as_str(), error.value), (name, text));
        }
    }
}
