//! The shade of every cell: who last held it, and how recently.

use crate::shade::{LANES, LEVEL, claimed, plain};
use alloc::vec::Vec;
use bytemuck::{must_cast_slice, must_cast_slice_mut};
use immigration_core::{Board, Edges, Region, Size};
use wide::u8x16;

/// A board is read this many cells at a time, which stay in the processor's nearest cache.
const LONGEST_RUN: usize = 512;

/// The shades have a margin of one cell all round, so that each has four neighbours to compare.
#[derive(Clone)]
pub(crate) struct ShadeMap {
    vectors: Vec<u8x16>,
    size: Size,
}

impl ShadeMap {
    pub fn new(size: Size) -> Self {
        let mut map = Self { vectors: Vec::new(), size };
        map.reset(size);
        map
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The shades from a cell onwards, as whole vectors. The margin is at -1, and at the board's
    /// width and height. The vectors go on past the end of the row.
    #[inline(always)]
    pub fn vectors_from(&self, x: isize, y: isize) -> impl Iterator<Item = u8x16> {
        let start = (y + 1) as usize * self.stride() + (x + 1) as usize;
        self.bytes()[start..].as_chunks().0.iter().copied().map(u8x16::from_array)
    }

    /// Makes it a blank map of a size, in the memory that it has if that is enough.
    pub fn reset(&mut self, size: Size) {
        // A spare vector at the end lets the last row be read in whole vectors too.
        let length = ((size.columns() + 2) * (size.rows() + 2)).div_ceil(LANES) + 1;
        self.size = size;
        self.vectors.clear();
        self.vectors.reserve_exact(length);
        self.vectors.resize(length, u8x16::ZERO);
    }

    /// Changes its size, and moves its top left corner to (`left`, `top`).
    pub fn resize(&mut self, size: Size, left: isize, top: isize) {
        let old = self.clone();
        self.reset(size);
        let Some(kept) = Region::covered(size, left, top, old.size) else { return };
        for y in kept.rows() {
            let from = old.index(left.abs_diff(kept.left as isize), top.abs_diff(y as isize));
            let (to, length) = (self.index(kept.left, y), kept.size.columns());
            self.bytes_mut()[to..][..length].copy_from_slice(&old.bytes()[from..][..length]);
        }
    }

    /// Gives each live cell of a region its colour's brightest shade.
    pub fn claim(&mut self, board: &Board, region: Region) {
        let mut run = [u8x16::ZERO; LONGEST_RUN / LANES];
        for y in region.rows() {
            for x in region.columns().step_by(LONGEST_RUN) {
                let length = LONGEST_RUN.min(region.right() - x);
                let colors = &mut run[..length.div_ceil(LANES)];
                // The last vector may overhang the run. Dead cells there claim nothing.
                colors[colors.len() - 1] = u8x16::ZERO;
                board.get_run(x, y, &mut must_cast_slice_mut(colors)[..length]);

                let start = self.index(x, y);
                let shades = self.bytes_mut()[start..].as_chunks_mut().0;
                for (shades, colors) in shades.iter_mut().zip(colors) {
                    *shades = claimed(u8x16::from_array(*shades), *colors).to_array();
                }
            }
        }
    }

    /// Dims every shade by some levels, down to plain territory at the least.
    pub fn fade(&mut self, levels: u8) {
        let drop = u8x16::splat(levels * LEVEL);
        for shades in &mut self.vectors {
            *shades = shades.saturating_sub(drop).max(plain(*shades));
        }
    }

    /// Sets the margin beside a region that touches an edge: to the opposite side if the edges
    /// wrap, so that a border shows across them, and otherwise to no owner.
    pub fn update_margin(&mut self, region: Region, edges: Edges) {
        let (stride, columns, rows) = (self.stride(), self.size.columns(), self.size.rows());
        let mut mirror = |x: usize, y: usize, offset: isize| {
            let from = self.index(x, y);
            let shade = if edges == Edges::Wrap { self.bytes()[from] } else { 0 };
            self.bytes_mut()[from.wrapping_add_signed(offset)] = shade;
        };
        let (across, down) = (columns as isize, (rows * stride) as isize);
        if region.left == 0 {
            region.rows().for_each(|y| mirror(0, y, across));
        }
        if region.right() == columns {
            region.rows().for_each(|y| mirror(columns - 1, y, -across));
        }
        if region.top == 0 {
            region.columns().for_each(|x| mirror(x, 0, down));
        }
        if region.bottom() == rows {
            region.columns().for_each(|x| mirror(x, rows - 1, -down));
        }
    }

    fn stride(&self) -> usize {
        self.size.columns() + 2
    }

    fn index(&self, x: usize, y: usize) -> usize {
        (y + 1) * self.stride() + x + 1
    }

    fn bytes(&self) -> &[u8] {
        must_cast_slice(&self.vectors)
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        must_cast_slice_mut(&mut self.vectors)
    }
}
