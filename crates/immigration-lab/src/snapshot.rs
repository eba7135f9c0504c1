use crate::document::{Document, Label, Rules};
use crate::geometry::Point;
use crate::stamp::Stamp;
use immigration_core::{Region, Rule, Size};
use std::cell::RefCell;
use std::rc::Rc;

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

    pub fn rule(&self) -> Rule {
        self.rules.rule
    }

    /// Whether both have the same live cells at the same generation, whatever board lies round them.
    pub fn has_cells_of(&self, other: &Self) -> bool {
        self.generation == other.generation && self.placed_cells() == other.placed_cells()
    }

    /// Whether the same cells would play alike on both. The number of colours to draw in has no say.
    pub fn plays_like(&self, other: &Self) -> bool {
        let rules = Rules { colors: other.rules.colors, ..self.rules };
        (self.size, self.grown, rules) == (other.size, other.grown, other.rules)
    }

    /// The fewest empty lines between the live cells and an edge.
    pub fn margin(&self) -> usize {
        self.cells.as_ref().map_or(usize::MAX, |(live, _)| {
            let (right, below) =
                (self.size.columns() - live.right(), self.size.rows() - live.bottom());
            live.left.min(live.top).min(right).min(below)
        })
    }

    /// The live cells and their corner, with growth left out.
    fn placed_cells(&self) -> Option<(Point, &Stamp)> {
        let (live, stamp) = self.cells.as_ref()?;
        Some(((live.left as isize - self.grown.0, live.top as isize - self.grown.1), stamp))
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.cells.as_ref().map_or(0, |(_, stamp)| stamp.cells.len())
    }
}
