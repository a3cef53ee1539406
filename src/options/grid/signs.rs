//! What each sign of a grid most likely means, and whether it could mean anything else.

use std::fmt::{self, Display};
use std::str::FromStr;

use self::Meaning::{Cost, Free, Start, Target, Wall};
use super::customs::{Custom, custom, digit, is_end, is_number};
use super::rows::Row;
use crate::board::{Fault, GREATEST_COST};
use crate::options::text;

/// What a sign stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Free,
    Wall,
    Start,
    Target,
    /// From 2 to 9.
    Cost(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sign {
    /// As it was written. A blank's is empty.
    pub(crate) text: String,
    pub(crate) count: usize,
    pub(crate) meaning: Meaning,
    /// Whether no other meaning makes sense.
    pub(crate) is_sure: bool,
    /// The first cell that has it.
    pub(super) first: usize,
}

impl Sign {
    pub(super) fn new(text: &str, first: usize) -> Self {
        Self { text: text.to_owned(), count: 0, meaning: Free, is_sure: false, first }
    }

    fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    /// Whether it is one of the three that together draw a wall: `+--+` and `|`.
    fn is_line_art(&self) -> bool {
        ["+", "-", "|"].iter().any(|text| self.is(text))
    }
}

/// Gives each sign a meaning. The plain ones come first, and the others take what is left, the
/// commonest first.
pub(super) fn propose(signs: &mut [Sign], around: &[Row]) {
    let (style, has_costs) = (style(signs, around), are_costs(signs));
    let plain = |sign: &Sign| match (custom(&sign.text), digit(&sign.text)) {
        _ if style.iter().any(|(text, _)| sign.is(text)) => {
            style.iter().find(|(text, _)| sign.is(text)).map(|&(_, meaning)| meaning)
        }
        (_, Some(cost @ 1..)) if has_costs => Some(if cost == 1 { Free } else { Cost(cost) }),
        (Some(Custom::Always(meaning)), _) => Some(meaning),
        // A second one is a slip, which is pointed out later.
        (Some(Custom::End(meaning)), _) if sign.count <= 2 => Some(meaning),
        _ => None,
    };
    let (mut settled, mut open) = (Vec::new(), Vec::new());
    for sign in &*signs {
        match plain(sign) {
            Some(meaning) => settled.push(Sign { meaning, is_sure: true, ..sign.clone() }),
            None => open.push(sign.clone()),
        }
    }
    let turn = |sign: &Sign| {
        let is_usual = matches!(custom(&sign.text), Some(Custom::Usually(..)));
        // A blank is the floor before anything else is, and `0` comes before `1`.
        let is_floor = matches!(custom(&sign.text), Some(Custom::Usually(Free, _)));
        (!sign.is(""), !is_floor, !is_usual, usize::MAX - sign.count, sign.text.bytes().next())
    };
    while let Some(next) = (0..open.len()).min_by_key(|&place| turn(&open[place])) {
        let sign = open.remove(next);
        let (meaning, is_sure) = if has_costs && is_number(&sign.text) {
            guess_among_costs(&sign, signs)
        } else {
            guess(&sign, &settled, &open)
        };
        settled.push(Sign { meaning, is_sure, ..sign });
    }
    for sign in signs {
        if let Some(found) = settled.iter().find(|found| found.first == sign.first) {
            sign.clone_from(found);
        }
    }
}

/// The signs that a well-known kind of file uses in its own way.
fn style(signs: &[Sign], around: &[Row]) -> &'static [(&'static str, Meaning)] {
    const OCTILE: [(&str, Meaning); 6] =
        [("t", Wall), ("@", Wall), ("o", Wall), ("w", Wall), ("g", Free), ("s", Free)];
    const PAC_MAN: [(&str, Meaning); 4] = [(".", Target), ("", Free), ("g", Free), ("o", Free)];
    let count = |text| signs.iter().find(|sign| sign.is(text)).map_or(0, |sign| sign.count);
    let has_target =
        signs.iter().any(|sign| matches!(custom(&sign.text), Some(Custom::End(Target))));
    let is_pac_man = count("p") > 0 && count("") > 0 && (count("%") > 0 || !has_target);
    match count(".") {
        _ if around.iter().any(|row| row.text.trim().eq_ignore_ascii_case("type octile")) => {
            &OCTILE
        }
        1 if is_pac_man => &PAC_MAN,
        2.. if is_pac_man => &PAC_MAN[2..],
        _ => &[],
    }
}

/// Whether the digits over 1 are costs. One or two of them among 0s, once each, are the ends.
fn are_costs(signs: &[Sign]) -> bool {
    let high = || signs.iter().filter(|sign| digit(&sign.text) > Some(1));
    let ends = signs.iter().filter(|sign| is_end(&sign.text)).count();
    let are_ends = signs.iter().any(|sign| sign.is("0"))
        && high().all(|sign| sign.count == 1)
        && high().count() + ends <= 2;
    high().count() > 0 && !are_ends
}

/// For a number that is not a cost from 1 to 9.
fn guess_among_costs(sign: &Sign, all: &[Sign]) -> (Meaning, bool) {
    if !sign.is("0") {
        return if sign.text.starts_with('-') {
            (Wall, sign.is("-1"))
        } else {
            (Cost(GREATEST_COST), false)
        };
    }
    // 0s that are half of the grid, or 0, 1 and one more digit, may be a maze of another kind.
    let squares: usize = all.iter().map(|sign| sign.count).sum();
    let high = all.iter().filter(|sign| digit(&sign.text) > Some(1)).count();
    let has_walls = all
        .iter()
        .any(|sign| sign.is("-1") || matches!(custom(&sign.text), Some(Custom::Always(Wall))));
    (if has_walls { Free } else { Wall }, !has_walls && high > 1 && 2 * sign.count < squares)
}

/// For a sign whose meaning depends on those that are `settled`, and on those still `open`.
fn guess(sign: &Sign, settled: &[Sign], open: &[Sign]) -> (Meaning, bool) {
    let is_taken = |meaning: Meaning| {
        let is_same =
            |other: &Sign| other.meaning == meaning || meaning == Free && other.meaning.cost() > 1;
        settled.iter().any(|other| is_same(other) && !(other.is_line_art() && sign.is_line_art()))
    };
    let is_once = sign.count == 1;
    let Some(Custom::Usually(ground, end)) = custom(&sign.text) else {
        let is_last = open.iter().all(|other| other.count > 1);
        let meaning = match [Start, Target, Free].map(is_taken) {
            [false, has_target, _] if is_once && (has_target || !is_last) => Start,
            [_, false, _] if is_once => Target,
            [.., false] => Free,
            _ => Wall,
        };
        return (meaning, false);
    };
    let others = || settled.iter().chain(open);
    match end.filter(|&end| is_once && !is_taken(end)) {
        Some(end) => (end, is_taken(ground)),
        None if sign.is("-") && others().any(Sign::is_line_art) => (Wall, !is_taken(Wall)),
        // With no other floor, the 1s are it.
        None if sign.is("1") && !is_taken(Free) && open.is_empty() => (Free, true),
        None if !is_taken(ground) => (ground, true),
        None => (if sign.is("") { Free } else { Wall }, false),
    }
}

impl Meaning {
    /// What it costs to land on such a square.
    pub(crate) fn cost(self) -> u8 {
        if let Cost(cost) = self { cost } else { 1 }
    }
}

const NAMES: [&str; 12] =
    ["free", "wall", "start", "target", "2", "3", "4", "5", "6", "7", "8", "9"];

impl FromStr for Meaning {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let place = text::choose(typed, &NAMES)?;
        Ok([Free, Wall, Start, Target].get(place).copied().unwrap_or_else(|| Cost(place as u8 - 2)))
    }
}

impl Display for Meaning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match *self {
            Free => NAMES[0],
            Wall => NAMES[1],
            Start => NAMES[2],
            Target => NAMES[3],
            Cost(cost) => NAMES[usize::from(cost) + 2],
        })
    }
}
