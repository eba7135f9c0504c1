//! Which parts of a board can still change.
//!
//! The board is cut into bands of eight rows, and each band into at most 64 tiles, a bit apiece. A
//! step overwrites the generation before last. Where a tile and the tiles around it came out the
//! same as what they overwrote, the following step would do so too, and is skipped. So empty
//! ground, still lifes and blinkers cost nothing.

use crate::Size;
use crate::grid::Grid;
use alloc::vec::Vec;
use core::ops::Range;

/// Rows in a band.
pub(crate) const BAND: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Tiling {
    size: Size,
    /// A tile is `1 << shift` columns wide.
    pub shift: u32,
}

impl Tiling {
    /// The first row of a band. The last band overlaps the one before, so that it is whole.
    #[inline(always)]
    pub fn top(self, band: usize) -> usize {
        (band * BAND).min(self.size.rows().saturating_sub(BAND))
    }

    /// Removes the first run of adjacent tiles from a set, and gives its columns.
    #[inline(always)]
    pub fn take_run(self, tiles: &mut u64) -> Option<Range<usize>> {
        if *tiles == 0 {
            return None;
        }
        let first = tiles.trailing_zeros();
        let carried = tiles.wrapping_add(1 << first);
        *tiles &= carried;
        let end = (carried.trailing_zeros() as usize) << self.shift;
        Some((first as usize) << self.shift..end.min(self.size.columns()))
    }

    fn last_tile(self) -> u32 {
        ((self.size.columns() - 1) >> self.shift) as u32
    }

    fn all(self) -> u64 {
        u64::MAX >> (63 - self.last_tile())
    }
}

#[derive(Clone, Copy, Default)]
struct Band {
    /// Tiles that differ from two generations ago.
    changed: u64,
    /// Tiles that the current step computes.
    awake: u64,
}

#[derive(Clone)]
pub(crate) struct Activity {
    tiling: Tiling,
    bands: Vec<Band>,
    /// Steps for which nothing may be skipped.
    restless: u8,
}

impl Activity {
    pub fn new(size: Size) -> Self {
        let shift = size.columns().div_ceil(64).next_power_of_two().trailing_zeros().max(6);
        let bands = alloc::vec![Band::default(); size.rows().div_ceil(BAND)];
        Self { tiling: Tiling { size, shift }, bands, restless: 2 }
    }

    /// After an edit neither grid follows from the other, so both must be computed afresh.
    #[inline(always)]
    pub fn wake(&mut self) {
        self.restless = 2;
    }

    #[cfg(feature = "internal")]
    pub fn was_edited(&self) -> bool {
        self.restless == 2
    }

    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    pub fn bands(&self) -> usize {
        self.bands.len()
    }

    /// The tiles of a band that may differ from two generations ago.
    #[inline(always)]
    pub fn changed(&self, band: usize) -> u64 {
        if self.restless > 0 { self.tiling.all() } else { self.bands[band].changed }
    }

    #[inline(always)]
    pub fn awake(&self, band: usize) -> u64 {
        self.bands[band].awake
    }

    #[inline(always)]
    pub fn record(&mut self, band: usize, changed: u64) {
        self.bands[band].changed = changed;
    }

    pub fn refresh_halo(&self, grid: &mut Grid, wrap: bool) {
        let ends = 1 | 1 << self.tiling.last_tile();
        for band in 0..self.bands() {
            if self.changed(band) & ends != 0 {
                let top = self.tiling.top(band);
                for y in top..(top + BAND).min(grid.size().rows()) {
                    grid.fill_side_halo(y, wrap);
                }
            }
        }
        grid.fill_end_halos(wrap);
    }

    /// Wakes every tile that changed or touches one that did, across the edges too.
    pub fn plan(&mut self) {
        let (last, all) = (self.tiling.last_tile(), self.tiling.all());
        let count = self.bands();
        let (mut above, mut here) = (self.changed(count - 1), self.changed(0));
        for band in 0..count {
            let below = self.changed(if band + 1 == count { 0 } else { band + 1 });
            let near = above | here | below;
            let beside = near << 1 | near >> 1 | near >> last | (near & 1) << last;
            self.bands[band].awake = (near | beside) & all;
            (above, here) = (here, below);
        }
        self.restless = self.restless.saturating_sub(1);
    }
}
