use crate::fault::{Fault, MOST_CELLS, SIDE};
use immigration_core::Size;
use immigration_patterns::Pattern;
use std::fmt;
use std::str::FromStr;

/// Live cells, centred in the box. Two with the same shape are equal, wherever they were drawn.
///
/// As text it is RLE data on one line, such as `bo$2bo$3o!`, or nothing if it has no cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colony {
    /// Bit `x` of a row is its cell in column `x`.
    rows: [u32; SIDE],
}

impl Colony {
    /// The shape of a pattern's live cells, whatever their colours and their rule.
    pub fn of(pattern: &Pattern) -> Result<Self, Fault> {
        let (columns, rows) = pattern.live_box();
        let spare_columns = SIDE.checked_sub(columns.len()).ok_or(Fault::TooWide(columns.len()))?;
        let spare_rows = SIDE.checked_sub(rows.len()).ok_or(Fault::TooTall(rows.len()))?;
        let mut colony = Self::default();
        let live_rows = pattern.rows().take(rows.end).skip(rows.start);
        for (bits, row) in colony.rows[spare_rows / 2..].iter_mut().zip(live_rows) {
            for (x, &cell) in (spare_columns / 2..).zip(&row[columns.clone()]) {
                *bits |= u32::from(cell != 0) << x;
            }
        }
        Ok(colony)
    }

    /// The shape of the live cells in a box, which are given row by row.
    pub fn from_box(cells: &[u8; SIDE * SIDE]) -> Self {
        Self::of(&Pattern::new(Size::clamped(SIDE, SIDE), cells.into()))
            .expect("the box fits itself")
    }

    /// The whole box, row by row, with 1 for a live cell.
    pub fn to_box(&self) -> [u8; SIDE * SIDE] {
        std::array::from_fn(|index| (self.rows[index / SIDE] >> (index % SIDE) & 1) as u8)
    }

    /// The column and row of each live cell in the box.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        let squares = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y)));
        squares.filter(|&(x, y)| self.rows[y] >> x & 1 == 1)
    }

    /// Whether it may play. A design may have too many cells, or none, while it is being drawn.
    pub fn check(&self) -> Result<(), Fault> {
        match self.cells().count() {
            0 => Err(Fault::Empty),
            1..=MOST_CELLS => Ok(()),
            cells => Err(Fault::TooManyCells(cells)),
        }
    }

    /// The whole box, as a pattern.
    pub fn to_pattern(&self) -> Pattern {
        Pattern::new(Size::clamped(SIDE, SIDE), self.to_box().into())
    }
}

impl fmt::Display for Colony {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::default() {
            return Ok(());
        }
        self.to_pattern().to_short_rle().lines().skip(1).try_for_each(|line| out.write_str(line))
    }
}

impl FromStr for Colony {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if text.is_empty() {
            return Ok(Self::default());
        }
        Self::of(&immigration_patterns::read(text.as_bytes()).map_err(Fault::Unreadable)?)
    }
}
