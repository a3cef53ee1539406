//! A piece's moves as a program lists them: `{{-2,1},{-2,-1}}`, or the arrays `dx` and `dy`.
//!
//! Only the innermost brackets hold moves. Whatever could be read in two ways is refused.

use super::Coordinates;
use crate::board::{Fault, FaultCode, text};

/// What stands in one innermost pair of brackets.
struct Group<'a> {
    numbers: Vec<&'a str>,
    /// How many brackets are round it, its own included.
    depth: u32,
    /// The last letter of the name that it is assigned to.
    name: u8,
}

/// The moves in `program` as a plain list, such as `-2,1 -2,-1`.
pub(crate) fn plain_list(program: &str, coordinates: Coordinates) -> Result<String, Fault> {
    let refusal = || Fault::new(FaultCode::NotAMoveList, &program);
    let code = without_comments(program);
    let groups = groups(&code).ok_or_else(refusal)?;
    let (mut list, mut count) = (String::new(), 0);
    let mut add = |first: &str, second: &str| {
        // A program that counts from 1 pads its arrays with a move that goes nowhere.
        if first != "0" || second != "0" {
            for part in [first, ",", second, " "] {
                list.push_str(part);
            }
            count += 1;
        }
    };
    match &groups[..] {
        [one, other] if one.numbers.len().max(other.numbers.len()) > 2 => {
            let lengths = (one.numbers.len(), other.numbers.len());
            if lengths.0 != lengths.1 {
                return Err(Fault::past(FaultCode::UnequalArrays, &lengths.0, &lengths.1));
            }
            let is_reversed = matches!(
                (coordinates.has_rows(), one.name, other.name),
                (false, b'y', b'x') | (true, b'c', b'r') | (true, b'l', b'w')
            );
            let (firsts, seconds) = if is_reversed { (other, one) } else { (one, other) };
            for (first, second) in firsts.numbers.iter().zip(&seconds.numbers) {
                add(first, second);
            }
        }
        // `dx = {1,2}; dy = {2,1}` has the shape of two pairs.
        [one, _] if one.depth == 1 && code.bytes().any(|byte| byte.is_ascii_lowercase()) => {}
        _ => {
            for group in &groups {
                match group.numbers[..] {
                    [first, second] if group.depth == groups[0].depth => add(first, second),
                    _ => return Err(refusal()),
                }
            }
        }
    }
    if count < 2 { Err(refusal()) } else { Ok(list) }
}

/// The groups of `code`, unless its brackets are unbalanced or a number is out of place.
fn groups(code: &str) -> Option<Vec<Group<'_>>> {
    let (mut groups, mut depth, mut opened) = (Vec::new(), 0_u32, None);
    let (mut last, mut letter, mut name, mut has_number) = (b' ', 0, 0, false);
    for (at, byte) in code.bytes().enumerate() {
        match byte {
            b'(' | b'[' | b'{' if !has_number => (depth, opened) = (depth + 1, Some(at + 1)),
            b')' | b']' | b'}' if opened.is_some() => {
                let mut numbers = Vec::new();
                for word in text::words(code.get(opened.take()?..at)?, b" ,") {
                    numbers.push(word);
                }
                // The `[8]` of `dx[8]`, and the `(dx, dy)` of a loop, hold no moves.
                let is_aside = depth == 1 && (!has_number || byte == b']' && numbers.len() == 1);
                if !(is_aside || numbers.is_empty()) {
                    groups.push(Group { numbers, depth, name });
                }
                (depth, has_number) = (depth - 1, false);
            }
            b')' | b']' | b'}' if !has_number => depth = depth.checked_sub(1)?,
            b'(' | b'[' | b'{' | b')' | b']' | b'}' => return None,
            b'=' => name = letter,
            b'a'..=b'z' if depth == 0 => letter = byte,
            // A declaration has numbers of its own, as in `array<int, 8>`.
            b'0'..=b'9' if !last.is_ascii_alphanumeric() => has_number |= depth > 0 || letter == 0,
            _ => {}
        }
        last = byte;
    }
    (depth == 0 && !has_number).then_some(groups)
}

/// `program` folded, without the comments of C++, Java and Python.
fn without_comments(program: &str) -> String {
    let (mut code, mut last, mut in_line, mut in_block) = (String::new(), ' ', false, false);
    for typed in program.chars() {
        let Some(mut letter) = text::fold(typed) else { continue };
        if in_line {
            in_line = !matches!(typed, '\n' | '\r');
        } else if in_block {
            in_block = (last, letter) != ('*', '/');
            letter = if in_block { letter } else { ' ' };
        } else if letter == '#' {
            in_line = true;
        } else if last == '/' && matches!(letter, '/' | '*') {
            (in_line, in_block, letter) = (letter == '/', letter == '*', ' ');
            code.push(' ');
        } else if letter != '/' {
            // A slash is held back until it is known not to open a comment.
            code.push_str(if last == '/' { "/" } else { "" });
            code.push(letter);
        }
        last = letter;
    }
    code
}
