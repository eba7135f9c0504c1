//! Rectangles of a board: finding the live one, copying it and telling it from others, all quickly.

use crate::grid::{Grid, LANES};
use crate::window::load;
use crate::{Board, Census, Size};
use wide::u8x16;

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// Its first column.
    pub left: usize,
    /// Its first row.
    pub top: usize,
    /// Its width and height.
    pub size: Size,
}

impl Region {
    /// All of a board.
    pub fn whole(size: Size) -> Self {
        Self { left: 0, top: 0, size }
    }

    /// The part of a board between two corners, which may be in any order or off it.
    pub fn between((x0, y0): (isize, isize), (x1, y1): (isize, isize), board: Size) -> Self {
        let span = |a: isize, b: isize, side: usize| {
            let [first, last] =
                [a.min(b), a.max(b)].map(|end| end.clamp(0, side as isize - 1) as usize);
            (first, last - first + 1)
        };
        let ((left, columns), (top, rows)) =
            (span(x0, x1, board.columns()), span(y0, y1, board.rows()));
        Self { left, top, size: Size::clamped(columns, rows) }
    }

    /// One past its last column.
    pub fn right(self) -> usize {
        self.left + self.size.columns()
    }

    /// One past its last row.
    pub fn bottom(self) -> usize {
        self.top + self.size.rows()
    }
}

/// A copy of the cells of a region.
pub struct Patch {
    region: Region,
    grid: Grid,
    top_color: u8,
}

impl Patch {
    /// Copies a region.
    pub fn of(board: &Board, region: Region) -> Self {
        let mut grid = Grid::new(region.size);
        grid.paste(&board.now, -(region.left as isize), -(region.top as isize));
        Self { region, grid, top_color: board.top_color }
    }

    /// Puts the cells back where they were.
    pub fn restore(&self, board: &mut Board) {
        board.now.paste(&self.grid, self.region.left as isize, self.region.top as isize);
        board.edited(self.top_color);
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.grid.bytes().len()
    }
}

/// The box around the live cells within a region.
pub fn live_region(board: &Board, within: Region) -> Option<Region> {
    let bytes = board.now.bytes();
    let (mut left, mut right, mut top, mut bottom) = (usize::MAX, 0, usize::MAX, 0);
    for y in within.top..within.bottom() {
        let row = board.now.index(0, y);
        let live_from = |x: usize| {
            let in_region = (1 << (within.right() - x).min(LANES)) - 1;
            let live = load(bytes, row + x).simd_ne(u8x16::ZERO).to_bitmask() & in_region;
            (live != 0).then_some((x, live))
        };
        let mut x = within.left;
        while x < within.right() && live_from(x).is_none() {
            x += LANES;
        }
        let mut vectors = (x..within.right()).step_by(LANES).filter_map(live_from);
        let Some(first) = vectors.next() else { continue };
        let last = vectors.next_back().unwrap_or(first);
        left = left.min(first.0 + first.1.trailing_zeros() as usize);
        right = right.max(last.0 + last.1.ilog2() as usize + 1);
        (top, bottom) = (top.min(y), y + 1);
    }
    (bottom > 0).then(|| Region { left, top, size: Size::clamped(right - left, bottom - top) })
}

/// The census of a board whose live cells all lie within a region.
pub fn census_within(board: &Board, live: Region) -> Census {
    Census::take(&board.now, live.top..live.bottom(), board.top_color)
}

/// A digest of a region's size, cells and colours, the same wherever it lies.
pub fn fingerprint(board: &Board, region: Region) -> u64 {
    #[inline(always)]
    fn absorb(digest: u64, word: u64) -> u64 {
        let mixed = (digest ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32).wrapping_add(0x2545_f491_4f6c_dd1d)
    }
    let mut digest = absorb(0, region.size.columns() as u64);
    for y in region.top..region.bottom() {
        let (words, rest) = board.now.row(y)[region.left..region.right()].as_chunks();
        for word in words {
            digest = absorb(digest, u64::from_le_bytes(*word));
        }
        digest = absorb(digest, rest.iter().fold(0, |word, cell| word << 8 | u64::from(*cell)));
    }
    digest
}
