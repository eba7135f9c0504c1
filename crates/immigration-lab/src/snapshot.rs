use crate::document::{Document, Rules};
use crate::geometry::Point;
use crate::stamp::Stamp;
use immigration_core::{Region, Size};

/// Everything needed to put a document back. Only the box around its live cells is kept.
pub(crate) struct Snapshot {
    pub generation: u64,
    size: Size,
    rules: Rules,
    grown: Point,
    cells: Option<(Region, Stamp)>,
}

impl Snapshot {
    pub fn take(document: &Document, live: Option<Region>) -> Self {
        Self {
            generation: document.generation,
            size: document.board().size(),
            rules: document.rules(),
            grown: document.grown,
            cells: live.map(|region| (region, Stamp::of(document.board(), region))),
        }
    }

    pub fn restore(&self, document: &mut Document) {
        document.reset(self.size, self.rules);
        (document.generation, document.grown) = (self.generation, self.grown);
        if let Some((region, stamp)) = &self.cells {
            for (y, row) in region.rows().zip(stamp.rows()) {
                document.edit().set_run(region.left, y, row);
            }
        }
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.cells.as_ref().map_or(0, |(_, stamp)| stamp.cells.len())
    }
}
