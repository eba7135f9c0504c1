//! Reads the part of a grid that a view shows. Wrapping, turning and shrinking all end here, so a
//! renderer sees only rows that lie as they do on the screen.

use crate::lanes::{BYTE_LANES, floor};
use crate::memory::{REACH, Raster, Ripple, Ripples};
use crate::view::View;
use alloc::vec::Vec;
use bytemuck::{must_cast_slice, must_cast_slice_mut};
use immigration_core::{Edges, Size};
use wide::u8x16;

/// Some bytes, with room after them to read or write a whole vector.
pub(crate) type Row = Vec<u8x16>;

/// A window's *entries* across the screen, or down it. There is a spare one at each end.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub entries: usize,
    /// Where the picture's edge is, in entries.
    pub origin: f32,
    /// Entries per pixel.
    pub step: f32,
    /// The grid's points that way, and how many of them make one entry.
    points: isize,
    shrink: usize,
    /// The point that the first entry starts at.
    first: isize,
    /// Points per cell of the board.
    density: f64,
    wraps: bool,
}

impl Axis {
    fn new(
        center: f64,
        pixels: usize,
        scale: f64,
        cells: usize,
        points: usize,
        edges: Edges,
    ) -> Self {
        let density = points as f64 / cells as f64;
        let shrink = ((density / scale + 0.999_999) as usize).clamp(1, points);
        let edge = center - pixels as f64 / 2.0 / scale;
        // A board that is less than a pixel wide still gets one.
        let step = (density / scale / shrink as f64).min(1.0);
        let start = edge * density / shrink as f64;
        let first = floor(start + 1e-6) - 1;
        let origin = start - first as f64;
        // The last pixel of a shrunken board that is shown whole must not show its first cells again.
        let is_shrunk_whole =
            shrink > 1 && edge > -1e-6 && edge + (pixels - 1) as f64 / scale < cells as f64;
        Self {
            entries: (origin + pixels as f64 * step) as usize + 2,
            origin: origin as f32,
            step: step as f32,
            points: points as isize,
            shrink,
            first: first * shrink as isize,
            density,
            wraps: edges == Edges::Wrap && !is_shrunk_whole,
        }
    }

    /// Where the middle of a pixel is, in entries.
    pub fn position(&self, pixel: usize) -> f32 {
        self.origin + (pixel as f32 + 0.5) * self.step
    }

    pub fn is_shrunk(&self) -> bool {
        self.shrink > 1
    }

    /// How many entries further on it starts than another, if their entries stand for the same points.
    fn start_past(&self, other: &Self) -> Option<isize> {
        ((self.points, self.shrink) == (other.points, other.shrink))
            .then(|| (self.first - other.first) / self.shrink as isize)
    }

    /// The point of the grid that stands for one that may be off it.
    fn on_grid(&self, point: isize) -> usize {
        (if self.wraps { point.rem_euclid(self.points) } else { point.clamp(0, self.points - 1) })
            as usize
    }

    /// How many cells the middle of an entry is past a place on the board, the shorter way round.
    fn cells_past(&self, entry: usize, place: f64) -> f32 {
        let point = (self.first + (entry * self.shrink) as isize) as f64 + self.shrink as f64 / 2.0;
        let laps = (point - place * self.density) / self.points as f64;
        let laps = if self.wraps { laps - floor(laps + 0.5) as f64 } else { laps };
        (laps * self.points as f64 / self.density) as f32
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub across: Axis,
    pub down: Axis,
    is_turned: bool,
    board_rows: usize,
}

impl Window {
    /// On a grid of some size that is spread evenly over a board.
    #[inline(never)]
    pub fn new(view: &View, board: Size, grid: Size, edges: Edges) -> Self {
        let columns = |center, pixels| {
            Axis::new(center, pixels, view.scale, board.columns(), grid.columns(), edges)
        };
        let rows = |center, pixels| {
            Axis::new(center, pixels, view.scale, board.rows(), grid.rows(), edges)
        };
        let (across, down) = if view.is_turned {
            (rows(board.rows() as f64 - view.y, view.width), columns(view.x, view.height))
        } else {
            (columns(view.x, view.width), rows(view.y, view.height))
        };
        Self { across, down, is_turned: view.is_turned, board_rows: board.rows() }
    }

    /// Where its first entry is among another window's, across and down, if they lie on one grid.
    pub fn corner_in(&self, other: &Self) -> Option<[isize; 2]> {
        let corner = [self.across.start_past(&other.across)?, self.down.start_past(&other.down)?];
        (self.is_turned == other.is_turned).then_some(corner)
    }

    /// Its entries across and down.
    pub fn entries(&self) -> [usize; 2] {
        [self.across.entries, self.down.entries]
    }

    /// Makes a row the length of this window's.
    pub fn fit(&self, row: &mut Row) {
        fit(row, self.across.entries);
    }

    /// Reads a row of entries. Each is the greatest of its points, so that shrinking loses no cell.
    #[inline(never)]
    pub fn read(&self, raster: Raster, row: isize, entries: &mut Row, scratch: &mut [Row; 2]) {
        let (across, down) = (&self.across, &self.down);
        let top = down.first + row * down.shrink as isize;
        self.fit(entries);
        let entries = &mut must_cast_slice_mut(entries)[..across.entries];
        if !across.is_shrunk() && !down.is_shrunk() {
            return self.read_line(raster, top, entries);
        }
        let length = across.entries * across.shrink;
        let [line, greatest] = scratch;
        greatest.clear();
        fit(line, length);
        fit(greatest, length);
        for point in (top..).take(down.shrink) {
            self.read_line(raster, point, &mut must_cast_slice_mut(line)[..length]);
            greatest
                .iter_mut()
                .zip(&*line)
                .for_each(|(greatest, line)| *greatest = greatest.max(*line));
        }
        for (entry, points) in
            entries.iter_mut().zip(must_cast_slice::<_, u8>(greatest).chunks(across.shrink))
        {
            *entry = points.iter().copied().max().unwrap_or(0);
        }
    }

    /// Reads the points that lie across the screen, at one of those that lie down it.
    #[inline(never)]
    fn read_line(&self, Raster { bytes, stride }: Raster, down: isize, mut line: &mut [u8]) {
        let (across, down) = (&self.across, self.down.on_grid(down));
        let mut point = across.first;
        while !line.is_empty() {
            let start = across.on_grid(point);
            let left_in_row = across.points as usize - start;
            let length = if across.wraps || point >= 0 { left_in_row.min(line.len()) } else { 1 };
            let (run, rest) = line.split_at_mut(length);
            if self.is_turned {
                for (byte, row) in run.iter_mut().zip((0..left_in_row).rev()) {
                    *byte = bytes[row * stride + down];
                }
            } else {
                run.copy_from_slice(&bytes[down * stride + start..][..length]);
            }
            (line, point) = (rest, point + length as isize);
        }
    }

    /// Has `draw` mark each entry of a row near a ripple, given how many cells it is from the ring.
    #[inline(never)]
    pub fn draw_ripples(
        &self,
        ripples: &Ripples,
        row: usize,
        entries: &mut Row,
        draw: fn(&mut u8, &Ripple, f32),
    ) {
        let entries = &mut must_cast_slice_mut(entries)[..self.across.entries];
        let entries_a_cell = self.across.density as f32 / self.across.shrink as f32;
        for ripple in ripples.iter() {
            let (x, y) = (ripple.x as f64 + 0.5, ripple.y as f64 + 0.5);
            let (across, down) =
                if self.is_turned { (self.board_rows as f64 - y, x) } else { (x, y) };
            let (down, radius) = (self.down.cells_past(row, down), ripple.radius());
            if down.abs() > REACH {
                continue;
            }
            let mut column = 0;
            while let Some(entry) = entries.get_mut(column) {
                let across = self.across.cells_past(column, across);
                // Entries that cannot be within its reach are skipped.
                column += 1 + ((across.abs() - REACH) * entries_a_cell) as usize;
                // Near the ring this is the distance from it, with no square root.
                draw(
                    entry,
                    ripple,
                    ((across * across + down * down) / radius - radius).abs() / 2.0,
                );
            }
        }
    }
}

#[inline(never)]
fn fit(row: &mut Row, bytes: usize) {
    row.resize(bytes / BYTE_LANES + 2, u8x16::ZERO);
}

/// All the rows of a window, kept from one picture to the next. Each entry has four bytes, of which
/// the first is its owner.
pub(crate) type Grid = Vec<[Row; 4]>;
