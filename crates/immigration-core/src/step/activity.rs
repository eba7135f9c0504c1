//! Which tiles of a board can still change.
//!
//! A step overwrites the generation before last. Where a tile and the tiles around it came out the
//! same as what they overwrote, the following step would do so too, and is skipped. So empty
//! space, still lifes and blinkers cost nothing.

use super::tiling::{BAND, Tiling};
use crate::grid::Grid;
use crate::region::Region;
use crate::size::Size;
use alloc::vec::Vec;

#[derive(Clone, Copy, Default)]
struct Band {
    /// Tiles that may differ from two generations ago.
    changed: u64,
    /// Tiles edited since the last step.
    edited: u64,
    /// Tiles that the current step computes.
    awake: u64,
}

#[derive(Clone)]
pub(crate) struct Activity {
    tiling: Tiling,
    bands: Vec<Band>,
}

impl Activity {
    /// That of an empty board, where nothing can change.
    pub fn new(size: Size) -> Self {
        let tiling = Tiling::new(size);
        Self { tiling, bands: alloc::vec![Band::default(); tiling.bands()] }
    }

    /// Likewise for another size, in the memory that it has if that is enough.
    pub fn reset(&mut self, size: Size) {
        self.tiling = Tiling::new(size);
        self.bands.clear();
        self.bands.resize(self.tiling.bands(), Band::default());
    }

    /// Wakes the tiles that an edit touched.
    pub fn wake(&mut self, region: Region) {
        let tiles = self.tiling.holding(region.columns());
        for band in &mut self.bands[region.top / BAND..region.bottom().div_ceil(BAND)] {
            band.changed |= tiles;
            band.edited |= tiles;
        }
    }

    /// The spans of tiles that may differ from two generations ago.
    pub fn active_regions(&self) -> impl Iterator<Item = Region> {
        self.bands.iter().enumerate().flat_map(|(index, band)| {
            let rows = self.tiling.rows(index);
            self.tiling.spans(band.changed).map(move |columns| Region {
                left: columns.start,
                top: rows.start,
                size: Size::clamped(columns.len(), rows.len()),
            })
        })
    }

    /// Brings the halo of the present generation up to date, wherever it may be stale.
    pub fn refresh_halo(&self, grid: &mut Grid, wrap: bool) {
        for (index, band) in self.bands.iter().enumerate() {
            if band.changed & self.tiling.ends() != 0 {
                self.tiling.rows(index).for_each(|y| grid.fill_side_halo(y, wrap));
            }
        }
        grid.fill_end_halos(wrap);
    }

    pub(super) fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// Before a step: wakes every tile that changed or touches one that did, across the edges too.
    pub(super) fn plan(&mut self) {
        let count = self.bands.len();
        let mut above = self.bands[count - 1].changed;
        for index in 0..count {
            let here = self.bands[index].changed;
            let below = self.bands.get(index + 1).unwrap_or(&self.bands[0]).changed;
            self.bands[index].awake = self.tiling.widened(above | here | below);
            above = here;
        }
    }

    pub(super) fn awake(&self, band: usize) -> u64 {
        self.bands[band].awake
    }

    /// After a step: notes the tiles of a band that differ from what they overwrote. An edited tile
    /// counts as one whatever came out, because the next step must overwrite the edit too.
    pub(super) fn record(&mut self, band: usize, changed: u64) {
        let band = &mut self.bands[band];
        band.changed = changed | core::mem::take(&mut band.edited);
    }
}
