use core::ops::Range;
use immigration_core::{Region, Size};

/// A column and a row.
pub type Point = (i64, i64);

/// A box of one or more cells, anywhere on the plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// Its first column.
    pub left: i64,
    /// Its first row.
    pub top: i64,
    /// One past its last column.
    pub right: i64,
    /// One past its last row.
    pub bottom: i64,
}

impl Rect {
    /// A box of some size, with its top left corner at a cell.
    pub fn at((left, top): Point, size: Size) -> Self {
        Self { left, top, right: left + size.columns() as i64, bottom: top + size.rows() as i64 }
    }

    /// The box between two corners, which are both in it and may be in any order.
    pub fn between(one: Point, other: Point) -> Self {
        Self::at(one, Size::ONE_CELL).hull(Self::at(other, Size::ONE_CELL))
    }

    pub(crate) fn square((left, top): Point, level: u32) -> Self {
        Self { left, top, right: left + (1 << level), bottom: top + (1 << level) }
    }

    /// Its top left cell.
    pub fn corner(self) -> Point {
        (self.left, self.top)
    }

    /// Cells across.
    pub fn width(self) -> i64 {
        self.right - self.left
    }

    /// Cells down.
    pub fn height(self) -> i64 {
        self.bottom - self.top
    }

    /// Its width and height, unless it has more cells than a board can.
    pub fn size(self) -> Option<Size> {
        Size::new(self.width().try_into().ok()?, self.height().try_into().ok()?)
    }

    /// The columns that it spans.
    pub fn columns(self) -> Range<i64> {
        self.left..self.right
    }

    /// The rows that it spans.
    pub fn rows(self) -> Range<i64> {
        self.top..self.bottom
    }

    /// Whether all of another box is in it.
    pub fn covers(self, other: Self) -> bool {
        self.hull(other) == self
    }

    /// The box around both.
    pub fn hull(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The cells that are in both, if there are any.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    /// The same box, moved right and down.
    pub fn shifted(self, (x, y): Point) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    /// The same box, with a margin all round.
    pub fn grown(self, margin: i64) -> Self {
        let Self { left, top, right, bottom } = self;
        Self {
            left: left - margin,
            top: top - margin,
            right: right + margin,
            bottom: bottom + margin,
        }
    }
}

impl From<Region> for Rect {
    fn from(Region { left, top, size }: Region) -> Self {
        Self::at((left as i64, top as i64), size)
    }
}

/// The corner of each quarter of a square, in the order in which squares keep them: the top two,
/// and then the bottom two.
pub(crate) fn quarter_corners((left, top): Point, level: u32) -> [Point; 4] {
    let half = 1 << (level - 1);
    [(left, top), (left + half, top), (left, top + half), (left + half, top + half)]
}
