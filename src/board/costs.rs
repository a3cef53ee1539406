use super::{Board, Fault, FaultCode, Patch, Size, Square};

pub(crate) const GREATEST_COST: u8 = 9;
const LONGEST_SIDE: u16 = 1000;

/// What landing on each square costs, from 1 to 9: a list of items, applied in order.
///
/// `d4=5` prices a square and `d1-e6=5` a rectangle. Every other square costs 1.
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
    pub(crate) patches: Vec<Patch<u8>>,
}

impl Costs {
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
        if costs.patches.is_empty() {
            return Ok(Self { costs: None, ..self });
        }
        Costs::check_size(self.size)?;
        let mut table = vec![1; self.size.area()];
        for &Patch { area, value } in &costs.patches {
            self.size.check(area.high)?;
            for rank in area.low.rank..=area.high.rank {
                let place = |file| self.place_of(Square::new(file, rank));
                table[place(area.low.file)..=place(area.high.file)].fill(value);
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
