use crate::cells::Cells;
use crate::document::{Document, Label, Rules};
use crate::stamp::Stamp;
use immigration_core::{Rule, Size};
use immigration_plane::{Plane, Rect, Store};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// A plane's bytes count so many times against the limits of Undo and Redo, which leaves most of its store for playing.
const PLANE_WEIGHT: usize = 3;

#[derive(PartialEq)]
enum KeptCells {
    /// Those in the box around the live ones.
    Flat(Option<Stamp>),
    Endless(Plane),
}

/// Everything needed to put a document back.
pub(crate) struct Snapshot {
    pub generation: u64,
    frame: Rect,
    rules: Rules,
    pub label: Rc<RefCell<Label>>,
    /// The box around the live cells.
    live: Option<Rect>,
    cells: KeptCells,
    store: Store,
    weight: OnceCell<usize>,
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        (self.frame, self.rules, &self.label) == (other.frame, other.rules, &other.label)
            && self.has_cells_of(other)
    }
}

impl Snapshot {
    pub fn take(document: &Document) -> Self {
        let live = document.cells().live_box();
        let cells = match document.cells() {
            Cells::Endless(plane) => KeptCells::Endless(plane.clone()),
            flat => KeptCells::Flat(live.map(|live| flat.copy(live))),
        };
        let (frame, rules, label) = (document.frame, document.rules(), document.label.clone());
        Self {
            generation: document.generation,
            frame,
            rules,
            label,
            live,
            cells,
            store: document.store().clone(),
            weight: OnceCell::new(),
        }
    }

    pub fn to_document(&self) -> Document {
        let mut document = Document::new(self.frame, self.rules, &self.store);
        (document.generation, document.label) = (self.generation, self.label.clone());
        match (&self.cells, self.live) {
            (KeptCells::Endless(plane), _) => *document.edit() = Cells::Endless(plane.clone()),
            (KeptCells::Flat(Some(stamp)), Some(live)) => {
                document.edit().cover(stamp, live.corner())
            }
            (KeptCells::Flat(_), _) => {}
        }
        document
    }

    pub fn rule(&self) -> Rule {
        self.rules.rule
    }

    /// Whether both have the same live cells at the same generation. Another board may have moved them all.
    pub fn has_cells_of(&self, other: &Self) -> bool {
        let has_same_cells = if self.extent() == other.extent() {
            (self.live, &self.cells) == (other.live, &other.cells)
        } else {
            self.live_cells().is_some_and(|cells| Some(cells) == other.live_cells())
        };
        self.generation == other.generation && has_same_cells
    }

    /// Whether the same cells would play alike on both. The number of colours to draw in has no say.
    pub fn plays_like(&self, other: &Self) -> bool {
        (self.extent(), Rules { colors: other.rules.colors, ..self.rules })
            == (other.extent(), other.rules)
    }

    /// The fewest empty lines between the live cells and an edge.
    pub fn margin(&self) -> u64 {
        let Some((live, board)) = self.live.zip(self.extent()) else { return u64::MAX };
        live.left.min(live.top).min(board.right - live.right).min(board.bottom - live.bottom) as u64
    }

    /// The memory that it holds outside the plane's store.
    pub fn bytes(&self) -> usize {
        match &self.cells {
            KeptCells::Flat(Some(stamp)) => stamp.cells.len(),
            _ => 0,
        }
    }

    /// What it counts for in the history, in bytes.
    pub fn weight(&self) -> usize {
        *self.weight.get_or_init(|| match &self.cells {
            KeptCells::Flat(_) => self.bytes(),
            KeptCells::Endless(plane) => PLANE_WEIGHT * plane.bytes(),
        })
    }

    /// All of a flat board.
    fn extent(&self) -> Option<Rect> {
        self.rules.edges.map(|_| self.frame)
    }

    /// The cells of the box round the live ones, unless that is larger than a board can be.
    fn live_cells(&self) -> Option<Stamp> {
        match (&self.cells, self.live) {
            (_, None) => Some(Stamp::empty(Size::ONE_CELL)),
            (KeptCells::Flat(stamp), _) => stamp.clone(),
            (KeptCells::Endless(plane), Some(live)) => {
                live.size().map(|_| Cells::Endless(plane.clone()).copy(live))
            }
        }
    }
}
