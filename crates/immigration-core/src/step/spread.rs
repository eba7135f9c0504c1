//! The tally that tells any number of colours apart.

use wide::u8x16;

/// Of the live cells in part of a neighbourhood.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    pub sum: u8x16,
    pub lowest: u8x16,
    pub highest: u8x16,
}

impl Spread {
    #[inline(always)]
    pub fn of(west: u8x16, cells: u8x16, east: u8x16) -> Self {
        let alone = |cells| Self { sum: cells, lowest: cells, highest: cells };
        alone(west).and(alone(cells)).and(alone(east))
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self {
            sum: self.sum + other.sum,
            lowest: self.lowest.cast_signed().min(other.lowest.cast_signed()).cast_unsigned(),
            highest: self.highest.max(other.highest),
        }
    }

    /// Of three cells, the median: their majority, if it equals an extreme. Of any other number,
    /// less than every live cell.
    #[inline(always)]
    pub fn median(self) -> u8x16 {
        self.sum - self.lowest - self.highest
    }
}
