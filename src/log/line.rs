//! One line as a step: which of its numbers are the side, the square and the depth.

use super::scan::{NOT_WHOLE, Scan, Spot};
use crate::board::{Side, Size, Square};

/// A line that may hold a square.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: u32,
    text: &'a str,
    pub(super) shape: u64,
    pub(super) has_words: bool,
    /// How many squares it could hold, and the first that leaves no doubt.
    pub(super) count: usize,
    pub(super) spot: Option<Spot>,
    /// Its first few other numbers, how many there are in all, and how many come before `spot`.
    numbers: [i32; 4],
    pub(super) length: u8,
    leading: u8,
    depth: Option<i32>,
    is_last_named: bool,
    has_count: bool,
    pub(super) side: Option<Side>,
}

/// What a line has after its square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Figure {
    None,
    /// A number that a word such as `depth` names.
    Depth(i32),
    /// A number alone, which is a depth if the rest of the log makes that plain.
    Bare(i32),
    /// Numbers of which none is known to be the depth.
    Other,
}

/// A line under one reading.
#[derive(Clone)]
pub(super) struct Entry<'a> {
    pub(super) line: u32,
    pub(super) text: &'a str,
    pub(super) shape: u64,
    /// `None` if the line is not one square.
    pub(super) spot: Option<Spot>,
    /// `None` too if that is off the board.
    pub(super) square: Option<Square>,
    pub(super) figure: Figure,
    pub(super) side: Side,
    /// Whether it is a closing remark, if it names the target or the search is over.
    pub(super) may_be_remark: bool,
    /// The number before the square, unless that was read as its side.
    pub(super) lead: Option<i32>,
}

impl Entry<'_> {
    /// Whether it has numbers besides its square, and none of them may be taken for its depth.
    pub(super) fn has_only_other_numbers(&self) -> bool {
        self.figure == Figure::Other || self.figure == Figure::None && self.lead.is_some()
    }
}

impl<'a> Line<'a> {
    pub(super) fn new(number: u32, text: &'a str, scan: &Scan) -> Self {
        let few = |count: usize| count.min(u8::MAX.into()) as u8;
        Self {
            number,
            text,
            shape: scan.shape(),
            has_words: scan.has_words,
            count: scan.count(),
            spot: scan.spots.first().copied(),
            numbers: std::array::from_fn(|place| scan.numbers.get(place).copied().unwrap_or(0)),
            length: few(scan.numbers.len()),
            leading: few(scan.leading),
            depth: scan.depth,
            is_last_named: scan.is_last_named,
            has_count: scan.has_count,
            side: scan.side,
        }
    }

    pub(super) fn is_one_square(&self) -> bool {
        if self.spot.is_some() { self.count == 1 } else { self.length <= 4 }
    }

    /// Whether it may be a step though it comes after the last line of the usual shape.
    pub(super) fn may_be_step(&self) -> bool {
        !self.has_words || self.spot.is_some() && self.count == 1
    }

    /// A line of its own for each of its squares, or one unreadable line if a number is left over.
    pub(super) fn split(self, size: Size) -> Vec<Self> {
        let Scan { mut spots, numbers, .. } = Scan::new(self.text, size);
        let is_odd = spots.is_empty() && numbers.len() % 2 == 1;
        if spots.is_empty() {
            spots.extend(numbers.chunks_exact(2).map(|pair| Spot::Pair([pair[0], pair[1]])));
        }
        let bare = Self { count: 1, length: 0, leading: 0, depth: None, side: None, ..self };
        if is_odd || numbers.contains(&NOT_WHOLE) && self.spot.is_none() {
            return vec![Self { count: 2, spot: Some(spots[0]), ..bare }];
        }
        spots.into_iter().map(|spot| Self { spot: Some(spot), ..bare }).collect()
    }

    pub(super) fn entry(&self, offset: u8) -> Entry<'a> {
        let number = |place: u8| self.numbers.get(usize::from(place)).copied();
        let (before, after, spot) = if self.spot.is_some() {
            (self.leading, self.leading, self.spot)
        } else {
            let first = offset.min(self.length - 2);
            let pair = number(first).zip(number(first + 1));
            let pair = pair.map(<[i32; 2]>::from).filter(|pair| !pair.contains(&NOT_WHOLE));
            (first, first + 2, pair.map(Spot::Pair))
        };
        let figure = match (self.depth, self.length - after, number(after)) {
            (Some(depth), ..) if depth != NOT_WHOLE => Figure::Depth(depth),
            (None, 0, _) if !self.has_count => Figure::None,
            (None, 1, Some(bare)) if bare != NOT_WHOLE && !self.is_last_named => Figure::Bare(bare),
            _ => Figure::Other,
        };
        Entry {
            line: self.number,
            text: self.text,
            shape: self.shape,
            spot: spot.filter(|_| self.is_one_square()),
            square: None,
            figure,
            side: Side::Start,
            may_be_remark: false,
            lead: before.checked_sub(1).and_then(number),
        }
    }
}
