//! A piece's moves as a program lists them: the pairs `{{-2,1},{-2,-1}}`, the objects
//! `[{x:1,y:2},…]`, the sums `{x + 2, y - 1}, …`, or the arrays `dx` and `dy`.
//!
//! Only the innermost brackets hold moves. Whatever could be read in two ways is refused.

use super::{Coordinates, text};
use crate::board::{Fault, FaultCode};

/// What stands in one innermost pair of brackets.
struct Group<'a> {
    inside: &'a str,
    /// How many brackets are round it, its own included.
    depth: u32,
    /// The last letter of the name that it is assigned to.
    name: u8,
}

impl Group<'_> {
    fn words(&self) -> Vec<String> {
        text::words(self.inside, b" ,").map(str::to_owned).collect()
    }

    /// Its two offsets and their names, if it is an object or two sums.
    fn named_pair(&self) -> Option<[(&str, String); 2]> {
        let (one, other) = self.inside.trim_end_matches([' ', ',']).split_once(',')?;
        let pair = [named_offset(one)?, named_offset(other)?];
        (pair[0].0 != pair[1].0 && pair.iter().any(|(_, offset)| offset != "0")).then_some(pair)
    }
}

/// The moves in `program` as a plain list, such as `-2,1 -2,-1`.
pub(super) fn plain_list(program: &str, coordinates: Coordinates) -> Result<String, Fault> {
    let refusal = || Fault::new(FaultCode::NotAMoveList, program);
    let code = without_types(&without_comments(program));
    let groups = groups(&code).ok_or_else(refusal)?;
    let pairs = match &groups[..] {
        [first, ..] if first.named_pair().is_some() => named_pairs(&groups, coordinates),
        [one, other] if one.words().len().max(other.words().len()) > 2 => {
            Some(zipped([one, other], coordinates)?)
        }
        // `dx = {1,2}; dy = {2,1}` has the shape of two pairs.
        [one, _] if one.depth == 1 && code.bytes().any(|byte| byte.is_ascii_lowercase()) => None,
        _ if groups.iter().any(|group| group.depth != groups[0].depth) => None,
        _ => groups.iter().map(|group| group.words().try_into().ok()).collect(),
    };
    // A program that counts from 1 pads its arrays with a move that goes nowhere.
    let moves = pairs.ok_or_else(refusal)?.into_iter().filter(|pair| *pair != ["0", "0"]);
    let list: Vec<_> = moves.map(|pair| pair.join(",")).collect();
    if list.len() < 2 { Err(refusal()) } else { Ok(list.join(" ")) }
}

/// Whether names that end in these letters come in the opposite order to the system's pairs.
fn is_reversed(letters: [u8; 2], coordinates: Coordinates) -> bool {
    match &letters {
        b"yx" => !coordinates.is_rank_first(),
        // A program with rows and columns often calls them x and y, so there these say nothing.
        b"xy" => matches!(coordinates, Coordinates::Yx0 | Coordinates::Yx1),
        // `dc, dr` and `dcol, drow`.
        b"cr" | b"lw" => coordinates.is_rank_first(),
        _ => false,
    }
}

fn zipped(arrays: [&Group; 2], coordinates: Coordinates) -> Result<Vec<[String; 2]>, Fault> {
    let [mut firsts, mut seconds] = arrays.map(Group::words);
    if firsts.len() != seconds.len() {
        return Err(Fault::past(FaultCode::UnequalArrays, firsts.len(), seconds.len()));
    }
    if is_reversed(arrays.map(|array| array.name), coordinates) {
        std::mem::swap(&mut firsts, &mut seconds);
    }
    Ok(firsts.into_iter().zip(seconds).map(Into::into).collect())
}

/// The offsets of objects or sums, if they all use the same two names.
fn named_pairs(groups: &[Group], coordinates: Coordinates) -> Option<Vec<[String; 2]>> {
    let mut names = groups[0].named_pair()?.map(|(name, _)| name);
    if is_reversed(names.map(|name| name.bytes().last().unwrap_or_default()), coordinates) {
        names.reverse();
    }
    let in_order = |group: &Group| {
        let mut pair = group.named_pair()?;
        if pair[0].0 != names[0] {
            pair.reverse();
        }
        ([pair[0].0, pair[1].0] == names).then(|| pair.map(|(_, offset)| offset))
    };
    groups.iter().map(in_order).collect()
}

/// The name and the offset of `x: 1`, `"x": 1`, `.x = 1`, `p.x + 1`, or `x` alone.
fn named_offset(term: &str) -> Option<(&str, String)> {
    let term = term.trim_start_matches([' ', '"', '.']);
    let (name, rest) =
        text::span(term, |byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte));
    let rest = rest.replace([' ', '"'], "");
    let offset = match rest.as_bytes() {
        [] => "0",
        [b':' | b'=', ..] => &rest[1..],
        [b'+' | b'-', ..] => &rest,
        _ => return None,
    };
    let is_name = name.starts_with(|letter: char| letter.is_ascii_lowercase());
    let is_number = text::number(offset.strip_prefix(['+', '-']).unwrap_or(offset)).is_some();
    (is_name && is_number).then(|| (name, offset.to_owned()))
}

/// The groups of `code`, unless its brackets are unbalanced or a number is out of place.
fn groups(code: &str) -> Option<Vec<Group<'_>>> {
    let (mut groups, mut depth, mut opened) = (Vec::new(), 0_u32, None);
    let (mut last, mut letter, mut name, mut has_number) = (b' ', 0, 0, false);
    for (at, byte) in code.bytes().enumerate() {
        match byte {
            b'(' | b'[' | b'{' if !has_number => (depth, opened) = (depth + 1, Some(at + 1)),
            b')' | b']' | b'}' if opened.is_some() => {
                let inside = code.get(opened.take()?..at)?;
                let count = text::words(inside, b" ,").count();
                // The `[8]` of `dx[8]`, and the `(dx, dy)` of a loop, hold no moves.
                let is_aside = depth == 1 && (!has_number || byte == b']' && count == 1);
                if !is_aside && count > 0 {
                    groups.push(Group { inside, depth, name });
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

/// `code` without the type of each `name: type =`, as Rust, TypeScript and Python write it.
fn without_types(code: &str) -> String {
    let untyped = |part: &str| match part.replace("::", "..").rfind(':') {
        Some(colon) if part.ends_with('=') && is_type(&part[colon + 1..]) => {
            format!("{}=", &part[..colon])
        }
        _ => part.to_owned(),
    };
    code.split_inclusive('=').map(untyped).collect()
}

/// Whether `code` names something, closes its own brackets, and has no number but a length, as
/// in `[i32; 8]`.
fn is_type(code: &str) -> bool {
    let code = code.replace("; ", ";");
    let is_number = |word: &str| word.starts_with(|letter: char| letter.is_ascii_digit());
    code.contains(|letter: char| letter.is_ascii_lowercase())
        && code.matches(['(', '[', '{']).count() == code.matches([')', ']', '}']).count()
        && !text::words(&code, b" ,+-()[]{}").any(is_number)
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
