use crate::cells::Cells;
use crate::document::{Document, Label, Rules};
use crate::stamp::Stamp;
use immigration_core::Rule;
use immigration_plane::{Plane, Rect};
use std::cell::RefCell;
use std::rc::Rc;

/// Everything needed to put a document back.
#[derive(PartialEq)]
pub(crate) struct Snapshot {
    pub generation: u64,
    frame: Rect,
    rules: Rules,
    pub label: Rc<RefCell<Label>>,
    /// The box around the live cells.
    live: Option<Rect>,
    /// Of a flat board, only the cells in that box are kept.
    stamp: Option<Stamp>,
    /// It is empty for a flat board.
    plane: Plane,
}

impl Snapshot {
    pub fn take(document: &Document) -> Self {
        let (cells, live) = (document.cells(), document.cells().live_box());
        let (stamp, plane) = match cells {
            Cells::Flat(_) => (live.map(|live| cells.copy(live)), Plane::new(document.store())),
            Cells::Endless(plane) => (None, plane.clone()),
        };
        let (frame, rules, label) = (document.frame, document.rules(), document.label.clone());
        Self { generation: document.generation, frame, rules, label, live, stamp, plane }
    }

    pub fn to_document(&self) -> Document {
        let mut document = Document::new(self.frame, self.rules, self.plane.store());
        (document.generation, document.label) = (self.generation, self.label.clone());
        match (document.edit(), self.stamp.as_ref().zip(self.live)) {
            (Cells::Endless(plane), _) => *plane = self.plane.clone(),
            (cells, Some((stamp, live))) => cells.cover(stamp, live.corner()),
            (_, None) => {}
        }
        document
    }

    pub fn rule(&self) -> Rule {
        self.rules.rule
    }

    /// Whether both have the same live cells at the same generation. Another board may have moved them all.
    pub fn has_cells_of(&self, other: &Self) -> bool {
        let is_same_board =
            (self.frame, self.rules.edges.is_some()) == (other.frame, other.rules.edges.is_some());
        let has_same_cells = if is_same_board {
            (self.live, &self.stamp, &self.plane) == (other.live, &other.stamp, &other.plane)
        } else {
            self.live_cells().is_some_and(|cells| Some(cells) == other.live_cells())
        };
        self.generation == other.generation && has_same_cells
    }

    /// Whether the same cells would play alike on both. The number of colours to draw in has no say.
    pub fn plays_like(&self, other: &Self) -> bool {
        (self.frame, Rules { colors: other.rules.colors, ..self.rules })
            == (other.frame, other.rules)
    }

    /// The fewest empty lines between the live cells and an edge.
    pub fn margin(&self) -> u64 {
        let Some(live) = self.live.filter(|_| self.rules.edges.is_some()) else { return u64::MAX };
        live.left
            .min(live.top)
            .min(self.frame.right - live.right)
            .min(self.frame.bottom - live.bottom) as u64
    }

    /// The cells of the box round the live ones, unless that is larger than a board can be.
    fn live_cells(&self) -> Option<Stamp> {
        let live = self.live.unwrap_or(Rect::between((0, 0), (0, 0)));
        self.stamp
            .clone()
            .or_else(|| live.size().map(|_| Cells::Endless(self.plane.clone()).copy(live)))
    }

    /// The memory that it holds. A plane's is counted by its store.
    pub fn bytes(&self) -> usize {
        self.stamp.as_ref().map_or(0, |stamp| stamp.cells.len())
    }
}
