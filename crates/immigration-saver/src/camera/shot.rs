//! A part of the wide view.

use immigration_core::{Region, Size};
use immigration_picture::View;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shot {
    /// Its centre, in columns and rows from the wide view's.
    pub offset: [f64; 2],
    /// Its width, as a share of the wide view's.
    pub span: f64,
}

impl Shot {
    pub const WIDE: Self = Self { offset: [0.0; 2], span: 1.0 };

    /// Centred on a place on the board, with cells no larger than some CSS pixels.
    pub fn of([x, y]: [f64; 2], span: f64, largest_cell: f64, wide: &View) -> Self {
        let span = span.max(wide.scale / wide.ratio / largest_cell);
        if span < 1.0 { Self { offset: [x - wide.x, y - wide.y], span } } else { Self::WIDE }
    }

    /// Moved as little as keeps it within the wide view. So is any shot between two that are.
    pub fn within(mut self, wide: &View) -> Self {
        for (offset, cells) in self.offset.iter_mut().zip(wide.cells()) {
            let room = cells * (1.0 - self.span) / 2.0;
            *offset = offset.max(-room).min(room);
        }
        self
    }

    pub fn view(self, wide: &View) -> View {
        let [right, down] = self.offset;
        View { x: wide.x + right, y: wide.y + down, scale: wide.scale / self.span, ..*wide }
    }

    /// The cells that it shows, short of any across an edge of the board.
    pub fn region(self, wide: &View, board: Size) -> Option<Region> {
        let view = self.view(wide);
        let [columns, rows] = view.cells();
        let size = Size::clamped(columns as usize + 1, rows as usize + 1);
        Region::covered(
            board,
            (view.x - columns / 2.0) as isize,
            (view.y - rows / 2.0) as isize,
            size,
        )
    }
}
