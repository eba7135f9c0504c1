use crate::document::{Document, Rules};
use crate::geometry::Point;
use crate::label::Label;
use crate::stamp::Stamp;
use alloc::rc::Rc;
use core::cell::RefCell;
use immigration_core::{Region, Size};

/// Everything needed to put a document back. Only the box around its live cells is kept.
#[derive(PartialEq)]
pub(crate) struct Snapshot {
    pub generation: u64,
    size: Size,
    rules: Rules,
    pub grown: Point,
    pub label: Rc<RefCell<Label>>,
    cells: Option<(Region, Stamp)>,
}

impl Snapshot {
    pub fn take(document: &Document) -> Self {
        Self {
            generation: document.generation,
            size: document.board().size(),
            rules: document.rules(),
            grown: document.grown,
            label: document.label.clone(),
            cells: document
                .live_region()
                .map(|region| (region, Stamp::of(document.board(), region))),
        }
    }

    pub fn restore(&self, document: &mut Document) {
        document.reset(self.size, self.rules);
        (document.generation, document.grown) = (self.generation, self.grown);
        document.label = self.label.clone();
        if let Some((region, stamp)) = &self.cells {
            stamp.cover(document.edit(), *region);
        }
    }

    pub fn to_document(&self) -> Document {
        let mut document = Document::new(self.size, self.rules);
        self.restore(&mut document);
        document
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.cells.as_ref().map_or(0, |(_, stamp)| stamp.cells.len())
    }
}
