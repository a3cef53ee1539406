//! How much is said about bad input, and input in other encodings.

use crate::{assert_has, quietly, run};

/// "样例", and then "ｅ２，ｅ４".
const GBK: &[u8] = b"\xd1\xf9\xc0\xfd\na1\xa3\xach8\n\xa3\xe5\xa3\xb2\xa3\xac\xa3\xe5\xa3\xb4\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn twenty_messages_are_shown_and_the_rest_counted() {
    for (arguments, input, rest, status) in [
        ("", "i9 a1\ne2 e4\n".repeat(1020), "1,000 more messages not shown (1,000 errors)", 1),
        ("", "Title\n".repeat(21) + "e2 e4\n", "1 more message not shown (0 errors)", 0),
        ("", "Title\n".repeat(21) + "i9 a1\ne2 e4", "2 more messages not shown (1 error)", 1),
        ("--algorithm bidirectional-wrong-depth", "a1 a2\n".repeat(29), "10 more messages", 0),
    ] {
        let ran = run(arguments, input);
        assert_has(ran.errors.lines().last().unwrap(), rest);
        assert_eq!((ran.errors.lines().count(), ran.status), (21, status));
    }
    assert_eq!(run("", "i9 a1\n".repeat(20)).errors.lines().count(), 20);
}

#[test]
fn an_unknown_format_gets_one_message_that_lists_the_known_ones() {
    let ran = run("", format!("100000\n{}", "900000 5\n".repeat(100_000)));
    for part in ["pairs", "poj1915", "map", "distances"] {
        assert_has(&ran.errors, part);
    }
    assert_eq!((ran.out.as_str(), ran.errors.lines().count(), ran.status), ("", 1, 1));
}

#[test]
fn marked_utf_16_needs_no_flag_and_outranks_one() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let input = utf16("\u{feff}ｅ２，ｅ４\r\na1 h8\r\n", bytes);
        assert_eq!(quietly("--plain", &input), "2\n6\n");
        assert_eq!(quietly("--plain --encoding gbk", &input), "2\n6\n");
        let output = utf16("\u{feff}To get from e2 to e4 takes 2 knight moves.\r\n", bytes);
        assert_has(&quietly("check", output), "1 right, 0 wrong, 0 malformed");
    }
}

#[test]
fn a_line_that_fails_with_undecodable_bytes_names_the_flag() {
    let ran = run("--plain", GBK);
    assert_has(ran.errors.lines().last().unwrap(), "name the encoding with --encoding");
    assert_eq!((ran.out.as_str(), ran.status), ("", 1));
    let ran = run("--plain --encoding GBK", GBK);
    assert_eq!(ran.errors, "knight-moves: line 1: \"样例\": skipped as a title\n");
    assert_eq!((ran.out.as_str(), ran.status), ("6\n2\n", 0));

    let unmarked = utf16("e2 e4\n", u16::to_le_bytes);
    assert_has(&run("", &unmarked).errors, "--encoding");
    assert_eq!(quietly("--plain --encoding utf-16le", &unmarked), "2\n");
    let output = b"To get from e2 to e4 takes 2 knight moves\xa1\xa3";
    assert_has(&run("check", output).out, "--encoding");
    assert!(!run("", "i9 a1").errors.contains("--encoding"));
}
