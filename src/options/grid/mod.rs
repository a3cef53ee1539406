//! A board from a pasted grid: an array of 0s and 1s, a drawn maze, or a table of costs.

mod rows;
#[cfg(test)]
mod tests;

use super::lists::MOST_ITEMS;
use crate::board::{Blocked, Costs, Fault, FaultCode, Size, Square};

const MOST_MEGABYTES: usize = 8;
const WALLS: [char; 3] = ['#', '*', '%'];
const STARTS: [char; 4] = ['a', 's', 'k', 'p'];
const TARGETS: [char; 5] = ['b', 't', 'g', 'e', 'h'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) size: Size,
    pub(crate) blocked: Blocked,
    pub(crate) costs: Costs,
    /// The first free square in reading order, unless the grid marks one.
    pub(crate) start: Square,
    /// The last, unless the grid marks one.
    pub(crate) target: Square,
    /// Whether its digits are only 0 and 1, either of which could be the walls.
    pub(crate) is_binary: bool,
}

fn is_sign(letter: char) -> bool {
    matches!(letter, '0'..='9' | '.' | ' ')
        || [&WALLS[..], &STARTS, &TARGETS].iter().any(|signs| signs.contains(&letter))
}

impl Grid {
    /// Reads a grid. Where its digits are only 0 and 1, the other of them is free.
    pub(crate) fn read(typed: &str, ones_are_walls: bool) -> Result<Self, Fault> {
        if typed.len() > MOST_MEGABYTES << 20 {
            return Err(Fault::past(
                FaultCode::TextLimit,
                typed.len().div_ceil(1 << 20),
                MOST_MEGABYTES,
            ));
        }
        let rows = rows::read(typed)?;
        let size = Size::new(rows[0].len() as u64, rows.len() as u64)?;
        let sign = |at: Square| rows[rows.len() - 1 - usize::from(at.rank)][usize::from(at.file)];
        let ranks = (0..size.ranks()).rev();
        let squares =
            ranks.flat_map(|rank| (0..size.files()).map(move |file| Square::new(file, rank)));

        let greatest_digit = squares.clone().filter_map(|at| sign(at).to_digit(10)).max();
        let is_binary = greatest_digit.is_some_and(|digit| digit <= 1);
        let wall_digit = if is_binary && ones_are_walls { '1' } else { '0' };
        let is_blocked = |at| sign(at) == wall_digit || WALLS.contains(&sign(at));
        let cost = |at| sign(at).to_digit(10).map_or(1, |digit| digit.max(1) as u8);

        let only = |signs: &[char], code| {
            let mut marked = squares.clone().filter(|&at| signs.contains(&sign(at)));
            let row = |at: Square| size.ranks() - at.rank;
            match (marked.next(), marked.next()) {
                (Some(first), Some(second)) => Err(Fault::past(code, row(second), row(first))),
                (first, _) => Ok(first),
            }
        };
        let start = only(&STARTS, FaultCode::SecondStart)?;
        let target = only(&TARGETS, FaultCode::SecondTarget)?;
        let free = squares.clone().filter(|&at| !is_blocked(at));
        let start = start.or_else(|| free.clone().find(|&at| Some(at) != target)).or(target);
        let start = start.ok_or_else(|| Fault::new(FaultCode::NoFreeSquare, ""))?;
        let target = target.or_else(|| free.rev().find(|&at| at != start)).unwrap_or(start);

        if greatest_digit > Some(1) {
            Costs::check_size(size)?;
        }
        let too_fine = || Fault::past(FaultCode::GridLimit, size.in_full(), MOST_ITEMS);
        let blocked = Blocked::covering(size, is_blocked).ok_or_else(too_fine)?;
        let costs = Costs::covering(size, cost).ok_or_else(too_fine)?;
        Ok(Self { size, blocked, costs, start, target, is_binary })
    }
}
