//! Where a board sits on a screen, in whole device pixels so that no cell is blurred.

use immigration_core::Size;

/// Cells narrower than this have no room for a gap.
const SMALLEST_TILE: usize = 4;

/// The area to draw on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    /// In device pixels.
    pub width: usize,
    /// In device pixels.
    pub height: usize,
    /// Device pixels per CSS pixel.
    pub ratio: f64,
}

impl Screen {
    /// Stands in for a screen that has no size yet.
    pub const STAND_IN: Self = Self { width: 640, height: 360, ratio: 1.0 };

    /// Whether there is anything to draw on. An element that is not displayed has no area.
    pub fn has_area(self) -> bool {
        self.width > 0 && self.height > 0 && self.ratio > 0.0
    }

    /// The columns and rows of `cell` pixels that cover the screen.
    pub fn cells(self, cell: usize) -> (usize, usize) {
        (self.width.div_ceil(cell), self.height.div_ceil(cell))
    }
}

/// A magnification and a position. At most one of `scale` and `shrink` is above 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    /// Device pixels per cell.
    pub scale: usize,
    /// Cells per device pixel.
    pub shrink: usize,
    /// The board's left side, in device pixels from the screen's.
    pub left: isize,
    /// The board's top, likewise.
    pub top: isize,
}

impl Camera {
    /// The largest magnification that shows the whole board.
    pub fn fitting(size: Size, screen: Screen) -> Self {
        let scale = (screen.width / size.columns()).min(screen.height / size.rows());
        let shrink = size.columns().div_ceil(screen.width).max(size.rows().div_ceil(screen.height));
        Self::centered(size, screen, scale.max(1), shrink)
    }

    /// A board in the middle of the screen, at a magnification.
    pub fn centered(size: Size, screen: Screen, scale: usize, shrink: usize) -> Self {
        let margin = |pixels: usize, cells: usize| {
            (pixels as isize - (cells.div_ceil(shrink) * scale) as isize) / 2
        };
        let (left, top) =
            (margin(screen.width, size.columns()), margin(screen.height, size.rows()));
        Self { scale, shrink, left, top }
    }

    /// The part of a board that is on the screen. It is never empty.
    pub fn view(self, size: Size, screen: Screen) -> View {
        let Self { scale, shrink, .. } = self;
        let clip = |offset: isize, cells: usize, pixels: usize| {
            let length = cells.div_ceil(shrink);
            let first = ((-offset).max(0) as usize / scale).min(length - 1);
            let start = offset + (first * scale) as isize;
            let shown = ((pixels as isize - start).max(1) as usize).div_ceil(scale);
            (first * shrink, shown.min(length - first), start)
        };
        let (x, width, left) = clip(self.left, size.columns(), screen.width);
        let (y, height, top) = clip(self.top, size.rows(), screen.height);
        View { x, y, width, height, scale, shrink, left, top }
    }
}

/// The cells that a picture shows, and where the picture goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The first column shown.
    pub x: usize,
    /// The first row shown.
    pub y: usize,
    /// The picture's pixels across.
    pub width: usize,
    /// The picture's pixels down.
    pub height: usize,
    /// Device pixels per pixel of the picture.
    pub scale: usize,
    /// Cells per pixel of the picture.
    pub shrink: usize,
    /// The picture's left side, in device pixels from the screen's.
    pub left: isize,
    /// The picture's top, likewise.
    pub top: isize,
}

impl View {
    /// Whether cells are drawn as separate tiles, over a layer of territory.
    pub fn is_tiled(self) -> bool {
        self.scale >= SMALLEST_TILE
    }
}
