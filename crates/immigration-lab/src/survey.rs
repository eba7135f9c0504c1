//! The census of a running flat board and the box round its live cells, without reading all of it.
//!
//! The board is cut into tiles, and what each held is kept for the last two generations. Only the
//! tiles that the board calls active can differ from two generations ago, so only they are read.

use immigration_core::{Board, MAX_COLORS, Region, Size};

type Counts = [u32; MAX_COLORS as usize];

const TILE_COLUMNS: usize = 64;
const TILE_ROWS: usize = 8;

/// The live cells of part of a board, or all of it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Life {
    pub counts: Counts,
    /// The box around them.
    pub region: Option<Region>,
}

/// One generation, tile by tile.
struct Chart {
    size: Size,
    tiles: Vec<Life>,
    /// For each row of tiles, the box around its live cells.
    bands: Vec<Option<Region>>,
    counts: Counts,
}

#[derive(Default)]
pub(crate) struct Survey {
    now: Option<Chart>,
    before: Option<Chart>,
}

impl Survey {
    /// Looks at the board that it last saw, one step later.
    pub fn after_step(&mut self, board: &Board) -> Life {
        std::mem::swap(&mut self.now, &mut self.before);
        self.look(board)
    }

    /// Looks at a board for the first time, or again.
    pub fn look(&mut self, board: &Board) -> Life {
        let chart = match &mut self.now {
            Some(chart) => {
                board.active_regions().for_each(|region| chart.read(board, region));
                chart
            }
            none => none.insert(Chart::of(board)),
        };
        Life { counts: chart.counts, region: hull(chart.bands.iter().copied()) }
    }
}

impl Chart {
    fn of(board: &Board) -> Self {
        let size = board.size();
        let (across, down) =
            (size.columns().div_ceil(TILE_COLUMNS), size.rows().div_ceil(TILE_ROWS));
        let (tiles, bands) = (vec![Life::default(); across * down], vec![None; down]);
        let mut chart = Self { size, tiles, bands, counts: Counts::default() };
        chart.read(board, Region::whole(size));
        chart
    }

    /// Reads the tiles that a region touches.
    fn read(&mut self, board: &Board, region: Region) {
        let across = self.size.columns().div_ceil(TILE_COLUMNS);
        for band in region.top / TILE_ROWS..region.bottom().div_ceil(TILE_ROWS) {
            let tiles = &mut self.tiles[band * across..][..across];
            let touched = region.left / TILE_COLUMNS..region.right().div_ceil(TILE_COLUMNS);
            for (column, tile) in touched.clone().zip(&mut tiles[touched]) {
                let life = life_in_tile(board, column * TILE_COLUMNS, band * TILE_ROWS);
                for (color, total) in self.counts.iter_mut().enumerate() {
                    *total = *total - tile.counts[color] + life.counts[color];
                }
                *tile = life;
            }
            self.bands[band] = hull(tiles.iter().map(|tile| tile.region));
        }
    }
}

fn life_in_tile(board: &Board, left: usize, top: usize) -> Life {
    let (columns, rows) = (board.size().columns() - left, board.size().rows() - top);
    let size = Size::clamped(columns.min(TILE_COLUMNS), rows.min(TILE_ROWS));
    let region = board.live_region_within(Region { left, top, size });
    Life {
        counts: region.map(|live| *board.census_within(live).counts()).unwrap_or_default(),
        region,
    }
}

/// The box around some boxes.
fn hull(regions: impl Iterator<Item = Option<Region>>) -> Option<Region> {
    let sides =
        regions.flatten().map(|region| (region.left, region.top, region.right(), region.bottom()));
    let (left, top, right, bottom) =
        sides.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1), a.2.max(b.2), a.3.max(b.3)))?;
    Some(Region { left, top, size: Size::clamped(right - left, bottom - top) })
}
