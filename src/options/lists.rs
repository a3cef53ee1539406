//! The `blocked` and `costs` lists as text.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Coordinates, text};
use crate::board::scatter::Scatter;
use crate::board::{
    Blocked, Costs, Fault, FaultCode, GREATEST_COST, Item, Patch, Rectangle, Size, Square,
};

pub(super) const MOST_ITEMS: usize = 10_000;

pub(super) fn check_length(count: usize) -> Result<(), Fault> {
    if count > MOST_ITEMS {
        return Err(Fault::past(FaultCode::ItemLimit, count, MOST_ITEMS));
    }
    Ok(())
}

/// Reads each word of a tidy list. `none` is no item.
fn items<T>(plain: &str, read: impl Fn(&str) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
    let plain = text::close_up(plain, '-');
    let words = || text::words(&plain, b" ,;").filter(|&word| word != "none");
    check_length(words().count())?;
    words().map(read).collect()
}

impl Coordinates {
    /// Reads a [`Blocked`] list in which a pair may stand for any square: `(0,2)-(3,2) !(1,2)`.
    ///
    /// # Errors
    ///
    /// If an item is bad or off the board, or the list passes its limits.
    pub fn read_blocked(self, typed: &str, size: Size) -> Result<Blocked, Fault> {
        let list: Blocked = self.with_names_for_pairs(&text::tidy(typed), size)?.parse()?;
        for item in &list.items {
            if let Item::Rectangle { area, .. } = item {
                self.on_board(area.high, size)?;
            }
        }
        list.check(size)?;
        Ok(list)
    }

    /// Reads [`Costs`] in which a pair may stand for any square: `(0,2)-(3,2)=5`.
    ///
    /// # Errors
    ///
    /// If an item is bad or off the board, or there are more than 10,000.
    pub fn read_costs(self, typed: &str, size: Size) -> Result<Costs, Fault> {
        let plain = text::close_up(&text::tidy(typed), '=');
        let costs: Costs = self.with_names_for_pairs(&plain, size)?.parse()?;
        for patch in &costs.patches {
            self.on_board(patch.area.high, size)?;
        }
        Ok(costs)
    }
}

impl Blocked {
    /// The list with its squares written in `coordinates`.
    pub(crate) fn written_in(&self, coordinates: Coordinates, size: Size) -> String {
        self.written(|square| coordinates.write_square(square, size))
    }

    fn written(&self, name: impl Fn(Square) -> String) -> String {
        let word = |item: &Item| match *item {
            Item::Random(Scatter { percent, seed }) => format!("random:{percent}:{seed}"),
            Item::Rectangle { area, blocks: true } => area.written(&name),
            Item::Rectangle { area, blocks: false } => format!("!{}", area.written(&name)),
        };
        self.items.iter().map(word).collect::<Vec<_>>().join(" ")
    }
}

impl FromStr for Blocked {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let read =
            |word: &str| read_item(word).ok_or_else(|| Fault::new(FaultCode::NotAnItem, word));
        Ok(Self { items: items(&text::tidy(typed), read)? })
    }
}

fn read_item(word: &str) -> Option<Item> {
    if let Some(numbers) = word.strip_prefix("random:") {
        let (percent, seed) = numbers.split_once(':')?;
        let percent = text::number(percent).filter(|&percent| percent <= 100)? as u32;
        let seed = text::number(seed)?.try_into().ok()?;
        return Some(Item::Random(Scatter { percent, seed }));
    }
    let cleared = word.strip_prefix('!');
    let area = Rectangle::from_plain(cleared.unwrap_or(word))?;
    Some(Item::Rectangle { area, blocks: cleared.is_none() })
}

impl Display for Blocked {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.written(|square| square.to_string()))
    }
}

impl Costs {
    /// The list with its squares written in `coordinates`.
    pub(crate) fn written_in(&self, coordinates: Coordinates, size: Size) -> String {
        self.written(|square| coordinates.write_square(square, size))
    }

    fn written(&self, name: impl Fn(Square) -> String) -> String {
        let word = |patch: &Patch<u8>| format!("{}={}", patch.area.written(&name), patch.value);
        self.patches.iter().map(word).collect::<Vec<_>>().join(" ")
    }
}

impl FromStr for Costs {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let read = |word: &str| {
            read_cost(word).ok_or_else(|| Fault::past(FaultCode::NotACost, word, GREATEST_COST))
        };
        Ok(Self { patches: items(&text::close_up(&text::tidy(typed), '='), read)? })
    }
}

fn read_cost(word: &str) -> Option<Patch<u8>> {
    let (corners, cost) = word.split_once('=')?;
    let value = Costs::checked(cost.parse().ok()?).ok()?;
    Some(Patch { area: Rectangle::from_plain(corners)?, value })
}

impl Display for Costs {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.written(|square| square.to_string()))
    }
}
