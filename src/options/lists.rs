//! The `blocked` and `costs` lists as text.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Coordinates, text};
use crate::board::scatter::Scatter;
use crate::board::{
    Blocked, CostItem, Costs, Fault, FaultCode, GREATEST_COST, Item, Patch, Pattern, Rectangle,
    Size, Square,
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
    let plain = text::close_up(plain, b"-=:");
    let words = || text::words(&plain, b" ,;").filter(|&word| word != "none");
    check_length(words().count())?;
    words().map(read).collect()
}

/// The rectangle and the digits of a word such as `a1-c2:155191`.
fn area_and_digits(word: &str) -> Option<(Rectangle, &str)> {
    let (corners, digits) = word.split_once(':')?;
    Some((Rectangle::from_plain(corners)?, digits))
}

impl Coordinates {
    /// Reads a [`Blocked`] list in which a pair may stand for any square: `(0,2)-(3,2) !(1,2)`.
    ///
    /// # Errors
    ///
    /// If an item is bad or off the board, or the list passes its limits.
    pub fn read_blocked(self, typed: &str, size: Size) -> Result<Blocked, Fault> {
        let plain = self.with_names_for_pairs(&text::tidy(typed), size)?;
        let list = Blocked { items: items(&plain, read_item)? };
        for item in &list.items {
            self.on_board(item.area(size).high, size)?;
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
        let plain = self.with_names_for_pairs(&text::close_up(&text::tidy(typed), b"="), size)?;
        let costs = Costs { items: items(&plain, read_cost)? };
        for item in &costs.items {
            self.on_board(item.area().high, size)?;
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
        let word = |item: &Item| match item {
            Item::Rectangle { area, blocks: true } => area.written(&name),
            Item::Rectangle { area, blocks: false } => format!("!{}", area.written(&name)),
            Item::Pattern(pattern) => {
                format!("{}:{}", pattern.area.written(&name), pattern.wall_digits())
            }
            Item::Random(Scatter { percent, seed }) => format!("random:{percent}:{seed}"),
            Item::Maze { seed } => format!("maze:{seed}"),
        };
        self.items.iter().map(word).collect::<Vec<_>>().join(" ")
    }
}

impl FromStr for Blocked {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Ok(Self { items: items(&text::tidy(typed), read_item)? })
    }
}

fn read_item(word: &str) -> Result<Item, Fault> {
    if let Some((area, digits)) = area_and_digits(word)
        && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    {
        return Ok(Item::Pattern(Pattern::read_walls(area, digits)?));
    }
    read_short_item(word).ok_or_else(|| Fault::new(FaultCode::NotAnItem, word))
}

fn read_short_item(word: &str) -> Option<Item> {
    let read_seed = |digits| text::number(digits)?.try_into().ok();
    if let Some(numbers) = word.strip_prefix("random:") {
        let (percent, seed) = numbers.split_once(':')?;
        let percent = text::number(percent).filter(|&percent| percent <= 100)? as u32;
        return Some(Item::Random(Scatter { percent, seed: read_seed(seed)? }));
    }
    if let Some(seed) = word.strip_prefix("maze:") {
        return Some(Item::Maze { seed: read_seed(seed)? });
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
        let word = |item: &CostItem| match item {
            CostItem::Patch(patch) => format!("{}={}", patch.area.written(&name), patch.value),
            CostItem::Pattern(pattern) => {
                format!("{}:{}", pattern.area.written(&name), pattern.cost_digits())
            }
        };
        self.items.iter().map(word).collect::<Vec<_>>().join(" ")
    }
}

impl FromStr for Costs {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Ok(Self { items: items(&text::tidy(typed), read_cost)? })
    }
}

fn read_cost(word: &str) -> Result<CostItem, Fault> {
    if let Some((area, digits)) = area_and_digits(word)
        && digits.bytes().all(|digit| matches!(digit, b'1'..=b'9'))
    {
        return Ok(CostItem::Pattern(Pattern::read_costs(area, digits)?));
    }
    let patch = read_patch(word).map(CostItem::Patch);
    patch.ok_or_else(|| Fault::past(FaultCode::NotACost, word, GREATEST_COST))
}

fn read_patch(word: &str) -> Option<Patch<u8>> {
    let (corners, cost) = word.split_once('=')?;
    let value = Costs::checked(cost.parse().ok()?).ok()?;
    Some(Patch { area: Rectangle::from_plain(corners)?, value })
}

impl Display for Costs {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.written(|square| square.to_string()))
    }
}
