//! A pattern's digits: its squares row by row from the top. Stored links depend on this form.

use crate::board::{Fault, FaultCode, Pattern, Rectangle};

const BITS_IN_A_DIGIT: usize = 4;

impl Pattern {
    /// Reads hexadecimal digits. Each has four squares, the first in its highest bit.
    pub(super) fn read_walls(area: Rectangle, digits: &str) -> Result<Self, Fault> {
        check_length(digits, area.area().div_ceil(BITS_IN_A_DIGIT as u64))?;
        let mut bits = Vec::with_capacity(digits.len() * BITS_IN_A_DIGIT);
        for digit in digits.chars() {
            let value = digit.to_digit(16).unwrap_or(0) as u8;
            bits.extend_from_slice(&[value >> 3, value >> 2 & 1, value >> 1 & 1, value & 1]);
        }
        Ok(Self::new(area, &bits[..area.area() as usize]))
    }

    pub(super) fn wall_digits(&self) -> String {
        let digit = |bits: &[u8]| {
            let value = bits.iter().fold(0, |value, &bit| value << 1 | usize::from(bit));
            char::from(b"0123456789abcdef"[value << (BITS_IN_A_DIGIT - bits.len())])
        };
        self.values().chunks(BITS_IN_A_DIGIT).map(digit).collect()
    }

    /// Reads digits from 1 to 9, one for each square.
    pub(super) fn read_costs(area: Rectangle, digits: &str) -> Result<Self, Fault> {
        check_length(digits, area.area())?;
        let costs: Vec<_> = digits.bytes().map(|digit| digit - b'0').collect();
        Ok(Self::new(area, &costs))
    }

    pub(super) fn cost_digits(&self) -> String {
        self.values().iter().map(|&cost| char::from(b'0' + cost)).collect()
    }
}

fn check_length(digits: &str, needed: u64) -> Result<(), Fault> {
    if digits.len() as u64 != needed {
        return Err(Fault::past(FaultCode::PatternLength, digits, needed));
    }
    Ok(())
}
