use super::{Board, Fault, FaultCode, Patch, Pattern, Rectangle, Size, Square};

pub(crate) const GREATEST_COST: u8 = 9;
const LONGEST_SIDE: u16 = 1000;

/// What landing on each square costs, from 1 to 9: a list of items, applied in order.
///
/// `d4=5` prices a square and `d1-e6=5` a rectangle. `a1-c2:155191` gives each square of a
/// rectangle its own digit, row by row from the top. Every other square costs 1.
///
/// ```
/// # use knight_moves::Board;
/// let board = Board::default().with_costs(&"d1-e6=5 d4=2".parse()?)?;
/// assert_eq!(board.cost("e4".parse()?), 5);
/// assert_eq!(board.path_cost(&["b3".parse()?, "d4".parse()?, "f5".parse()?]), 2 + 1);
/// # Ok::<(), knight_moves::Fault>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Costs {
    pub(crate) items: Vec<CostItem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CostItem {
    Patch(Patch<u8>),
    Pattern(Pattern),
}

impl CostItem {
    pub(crate) fn area(&self) -> Rectangle {
        match self {
            Self::Patch(patch) => patch.area,
            Self::Pattern(pattern) => pattern.area,
        }
    }
}

impl From<Pattern> for Costs {
    fn from(pattern: Pattern) -> Self {
        Self { items: vec![CostItem::Pattern(pattern)] }
    }
}

impl Costs {
    /// How many items there are up to the last pattern.
    pub(crate) fn fixed_part(&self) -> usize {
        let is_fixed = |item: &CostItem| matches!(item, CostItem::Pattern(_));
        self.items.iter().rposition(is_fixed).map_or(0, |at| at + 1)
    }

    /// `cost`, if a square may have it.
    pub(crate) fn checked(cost: u32) -> Result<u8, Fault> {
        let small = u8::try_from(cost).ok().filter(|cost| (1..=GREATEST_COST).contains(cost));
        small.ok_or_else(|| Fault::past(FaultCode::NotACost, cost, GREATEST_COST))
    }

    pub(crate) fn check_size(size: Size) -> Result<(), Fault> {
        if size.files().max(size.ranks()) > LONGEST_SIDE {
            let limit = format!("{LONGEST_SIDE}×{LONGEST_SIDE}");
            return Err(Fault::past(FaultCode::CostsLimit, size.in_full(), limit));
        }
        Ok(())
    }
}

impl Board {
    /// This board with `costs` in place of any that it had.
    ///
    /// # Errors
    ///
    /// If an item lies off the board, or there is an item and a side is over 1,000.
    pub fn with_costs(self, costs: &Costs) -> Result<Self, Fault> {
        if costs.items.is_empty() {
            return Ok(Self { costs: None, ..self });
        }
        Costs::check_size(self.size)?;
        let mut table = vec![1; self.size.area()];
        for item in &costs.items {
            let area = item.area();
            self.size.check(area.high)?;
            for rank in area.low.rank..=area.high.rank {
                let place = |file| self.place_of(Square::new(file, rank));
                let row = &mut table[place(area.low.file)..=place(area.high.file)];
                match item {
                    CostItem::Patch(patch) => row.fill(patch.value),
                    CostItem::Pattern(pattern) => row.copy_from_slice(pattern.rank(rank)),
                }
            }
        }
        Ok(self.with_table(table))
    }

    /// This board with each square at the cost that `cost` gives for it.
    ///
    /// # Errors
    ///
    /// If a cost is not 1 to 9, or a side is over 1,000.
    pub fn with_costs_by(self, cost: impl FnMut(Square) -> u32) -> Result<Self, Fault> {
        Costs::check_size(self.size)?;
        let table = self.size.squares().map(cost).map(Costs::checked).collect::<Result<_, _>>()?;
        Ok(self.with_table(table))
    }

    /// Whether any square costs more than 1.
    pub fn has_costs(&self) -> bool {
        self.costs.is_some()
    }

    /// What landing on `square` costs, from 1 to 9.
    #[inline]
    pub fn cost(&self, square: Square) -> u32 {
        match &self.costs {
            Some(table) if self.size.contains(square) => table[self.place_of(square)].into(),
            _ => 1,
        }
    }

    /// What it costs to walk `path`. Its first square is free.
    pub fn path_cost(&self, path: &[Square]) -> u32 {
        path.iter().skip(1).map(|&square| self.cost(square)).sum()
    }

    fn with_table(self, table: Vec<u8>) -> Self {
        Self { costs: table.iter().any(|&cost| cost > 1).then(|| table.into()), ..self }
    }

    #[inline]
    fn place_of(&self, square: Square) -> usize {
        usize::from(square.rank) * usize::from(self.size.files()) + usize::from(square.file)
    }
}
