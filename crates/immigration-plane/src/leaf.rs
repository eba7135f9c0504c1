//! The smallest square of the tree.

use crate::pool::{Keyed, mixed};
use crate::rect::Rect;
use bytemuck::must_cast;
use core::array::from_fn;
use wide::u16x16;

/// A square of level n has 2^n cells a side. A leaf is of this level.
pub const LEAF_LEVEL: u32 = 4;
pub(crate) const SIDE: usize = 1 << LEAF_LEVEL;
/// The bits that tell eight colours apart.
pub(crate) const COLOR_BITS: usize = 3;

/// The cells of a leaf, by row and column: 0 is dead, 1 to 8 a colour.
pub type LeafCells = [[u8; SIDE]; SIDE];

/// One bit for each cell. Bit `x` of a row is its cell in column `x`.
pub(crate) type Bitmap = [u16; SIDE];

/// A set of colours, with bit 0 for colour 1.
pub(crate) type Colors = u8;

/// 16x16 cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Leaf {
    pub alive: Bitmap,
    /// The bits of each live cell's colour, less one. Those of a dead cell are 0.
    pub color_bits: [Bitmap; COLOR_BITS],
}

impl Leaf {
    pub fn from_cells(cells: &LeafCells) -> Self {
        let mut leaf = Self::default();
        for (y, row) in cells.iter().enumerate() {
            (0..SIDE).filter(|x| row[*x] != 0).for_each(|x| leaf.paint(1 << x, y, row[x]));
        }
        leaf
    }

    pub fn cells(&self) -> LeafCells {
        from_fn(|y| from_fn(|x| self.get(x, y)))
    }

    pub fn get(&self, x: usize, y: usize) -> u8 {
        let bit = |bitmap: &Bitmap| (bitmap[y] >> x & 1) as u8;
        let [low, middle, high] = self.color_bits.each_ref().map(bit);
        bit(&self.alive) + low + 2 * middle + 4 * high
    }

    /// Gives a colour, or 0, to the cells of a row whose bits are set in `columns`.
    pub fn paint(&mut self, columns: u16, y: usize, color: u8) {
        let put =
            |row: &mut u16, is_set: bool| *row = *row & !columns | if is_set { columns } else { 0 };
        put(&mut self.alive[y], color != 0);
        for (bit, bitmap) in self.color_bits.iter_mut().enumerate() {
            put(&mut bitmap[y], color.saturating_sub(1) >> bit & 1 == 1);
        }
    }

    /// The live cells of one colour.
    #[inline]
    pub fn of_color(&self, color: u8) -> u16x16 {
        let bitmaps = self.color_bits.map(u16x16::from_array).into_iter().enumerate();
        let agreeing =
            bitmaps.map(|(bit, bitmap)| if (color - 1) >> bit & 1 == 1 { bitmap } else { !bitmap });
        agreeing.fold(u16x16::from_array(self.alive), |cells, agrees| cells & agrees)
    }

    /// Which of some colours it has.
    pub fn colors_among(&self, possible: Colors) -> Colors {
        let present = each_color(possible).filter(|color| self.of_color(*color) != u16x16::ZERO);
        present.fold(0, |colors, color| colors | 1 << (color - 1))
    }

    /// The box round its live cells within a part of it.
    pub fn live_within(&self, part: Rect) -> Option<Rect> {
        let mask = column_mask(part);
        let mut live_rows = part.rows().filter(|y| self.alive[*y as usize] & mask != 0);
        let top = live_rows.next()?;
        let bottom = live_rows.next_back().unwrap_or(top) + 1;
        let columns = (top..bottom).fold(0, |columns, y| columns | self.alive[y as usize]) & mask;
        Some(Rect {
            left: columns.trailing_zeros().into(),
            top,
            right: (columns.ilog2() + 1).into(),
            bottom,
        })
    }
}

impl Keyed for Leaf {
    fn hash(&self) -> u64 {
        let [alive, low, middle, high]: [[u64; 4]; 4] =
            must_cast([self.alive, self.color_bits[0], self.color_bits[1], self.color_bits[2]]);
        let word = |i: usize| {
            alive[i] ^ low[i].rotate_left(7) ^ middle[i].rotate_left(29) ^ high[i].rotate_left(43)
        };
        (0..4).map(word).fold(0, mixed)
    }

    fn has_key_of(&self, other: &Self) -> bool {
        self == other
    }
}

/// The bits of the columns that a part of a leaf spans.
pub(crate) fn column_mask(part: Rect) -> u16 {
    ((1_u32 << part.right) - (1 << part.left)) as u16
}

/// The places of the bits that are set, from the lowest.
pub(crate) fn each_bit(mut bits: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

pub(crate) fn each_color(colors: Colors) -> impl Iterator<Item = u8> {
    each_bit(colors.into()).map(|bit| bit as u8 + 1)
}
