//! The signs that grids are commonly drawn with.

use super::Meaning::{self, Free, Start, Target, Wall};

/// What people use a sign for.
#[derive(Clone, Copy)]
pub(super) enum Custom {
    Always(Meaning),
    /// This end, unless there are so many that it must be the ground.
    End(Meaning),
    /// This ground, unless another sign is that. Written once, it may be the end.
    Usually(Meaning, Option<Meaning>),
}

pub(super) fn custom(sign: &str) -> Option<Custom> {
    use Custom::{Always, End, Usually};
    if sign.len() > "false".len() {
        return None;
    }
    Some(match sign.to_ascii_lowercase().as_str() {
        "." | "·" | "□" | "⬜" | "░" | "false" => Always(Free),
        "#" | "*" | "%" | "■" | "⬛" | "true" => Always(Wall),
        "s" | "a" | "k" | "p" => End(Start),
        "t" | "b" | "g" | "e" | "h" | "f" => End(Target),
        "" | "0" | "_" | "-" => Usually(Free, None),
        "1" | "-1" | "w" | "+" | "|" => Usually(Wall, None),
        "o" => Usually(Free, Some(Start)),
        "x" => Usually(Wall, Some(Target)),
        "@" => Usually(Wall, Some(Start)),
        // The characters for drawing boxes, and the blocks.
        _ if matches!(sign.parse(), Ok('─'..='▟')) => Always(Wall),
        _ => return None,
    })
}

/// Whether grids are commonly drawn with `sign`.
pub(crate) fn is_known(sign: &str) -> bool {
    custom(sign).is_some() || digit(sign).is_some()
}

/// Whether `sign` is commonly the floor or a wall.
pub(super) fn is_ground(sign: &str) -> bool {
    custom(sign).is_some() && !is_end(sign)
}

pub(super) fn is_end(sign: &str) -> bool {
    matches!(custom(sign), Some(Custom::End(_)))
}

pub(super) fn is_number(sign: &str) -> bool {
    let unsigned = sign.strip_prefix('-').unwrap_or(sign);
    unsigned.starts_with(|first: char| first.is_ascii_digit())
        && unsigned.bytes().all(|byte| byte.is_ascii_digit() || b".,eE+-".contains(&byte))
}

pub(super) fn digit(sign: &str) -> Option<u8> {
    if let &[digit @ b'0'..=b'9'] = sign.as_bytes() { Some(digit - b'0') } else { None }
}
