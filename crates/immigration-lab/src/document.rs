//! The lab's board, with all that belongs to it.

use crate::cells::Cells;
use crate::limits::{Refusal, size_of_board};
use immigration_core::{Board, Edges, Rule, Size};
use immigration_patterns::{Pattern, PlanePattern};
use immigration_plane::{Plane, Point, Rect, Store};
use std::cell::{Ref, RefCell};
use std::rc::Rc;

/// All that decides how a board plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Births and deaths.
    pub rule: Rule,
    /// How many colours there are to draw in.
    pub colors: u8,
    /// What lies beyond the sides. The endless plane has none.
    pub edges: Option<Edges>,
}

impl Rules {
    /// Whether the board is the endless plane.
    pub fn is_endless(self) -> bool {
        self.edges.is_none()
    }
}

/// What has been done to a document's board, other than steps.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Changes {
    pub edits: u64,
    pub resets: u64,
    /// How far all resizes together have moved the cells.
    pub shift: Point,
}

/// A board, with its rules, its generation and its label.
#[derive(Clone)]
pub struct Document {
    cells: Cells,
    rules: Rules,
    /// All of a flat board. On the plane it is the part that is shown and filled while the cells need no more.
    pub(crate) frame: Rect,
    /// It holds the planes of this document and of its whole history.
    store: Store,
    pub(crate) generation: u64,
    /// All the moments of one board share it, so that Undo keeps a name that was typed since.
    pub(crate) label: Rc<RefCell<Label>>,
    pub(crate) changes: Changes,
}

impl Document {
    /// An empty one. The frame of a flat board must start at (0, 0), and be of a size that a board can have.
    pub(crate) fn new(frame: Rect, rules: Rules, store: &Store) -> Self {
        let cells = match rules.edges.zip(frame.size()) {
            Some((edges, size)) => {
                let mut board = Board::new(size);
                board.set_edges(edges);
                board.set_rule(rules.rule);
                Cells::Flat(board)
            }
            None => Cells::Endless(Plane::new(store)),
        };
        let (generation, label, changes) = Default::default();
        Self { cells, rules, frame, store: store.clone(), generation, label, changes }
    }

    /// The cells.
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// How the board plays.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Generations played.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Its name and credits.
    pub fn label(&self) -> Ref<'_, Label> {
        self.label.borrow()
    }

    /// All of a flat board. On the plane it is a box that holds every live cell, with the frame too if
    /// a flat board could hold both.
    pub fn bounds(&self) -> Rect {
        let Cells::Endless(plane) = &self.cells else { return self.frame };
        let Some(live) = plane.live_box() else { return self.frame };
        Some(live.hull(self.frame)).filter(|both| size_of_board(*both).is_ok()).unwrap_or(live)
    }

    /// The cells of its bounds as a nameless pattern, unless they are too many for one.
    pub fn flat_pattern(&self) -> Result<Pattern, Refusal> {
        let bounds = self.bounds();
        let size = bounds.size().ok_or_else(|| {
            let (columns, rows) = (bounds.width(), bounds.height());
            format!(
                "too large: the cells span {columns}x{rows}, and a grid holds {} at most",
                Size::MAX_CELLS
            )
        })?;
        Ok(self.with_rules(Pattern::new(size, self.cells.copy(bounds).cells)))
    }

    /// The same with its label.
    pub fn pattern(&self) -> Result<Pattern, Refusal> {
        Ok(self.with_label(self.flat_pattern()?))
    }

    /// The plane with its label, if that is what the board is.
    pub fn plane_pattern(&self) -> Option<PlanePattern> {
        let Cells::Endless(plane) = &self.cells else { return None };
        let about = self.with_label(self.with_rules(Pattern::new(Size::ONE_CELL, vec![0])));
        Some(PlanePattern { about, plane: plane.clone() })
    }

    fn with_rules(&self, pattern: Pattern) -> Pattern {
        let Rules { rule, colors, edges } = self.rules;
        Pattern { rule, colors: Some(colors), edges, generation: self.generation, ..pattern }
    }

    fn with_label(&self, pattern: Pattern) -> Pattern {
        let Label { name, authors, comments } = self.label().clone();
        Pattern { name, authors, comments, ..pattern }
    }

    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    pub(crate) fn edit(&mut self) -> &mut Cells {
        self.changes.edits += 1;
        &mut self.cells
    }

    /// Changes the rules, and keeps the cells. To leave the plane, its bounds must be of a board's size.
    /// They become the board, so that the cells move.
    pub(crate) fn set_rules(&mut self, rules: Rules) {
        if rules.is_endless() != self.rules.is_endless() {
            let cells = self.cells.copy(self.bounds());
            let mut other = Self::new(Rect::at((0, 0), cells.size), rules, &self.store);
            other.cells.cover(&cells, (0, 0));
            self.replace(Self { generation: self.generation, label: self.label.clone(), ..other });
        } else if let (Cells::Flat(board), Some(edges)) = (self.edit(), rules.edges) {
            board.set_rule(rules.rule);
            board.set_edges(edges);
        }
        self.rules = rules;
    }

    /// Becomes another document of the same store.
    pub(crate) fn replace(&mut self, other: Self) {
        *self =
            Self { changes: Changes { resets: self.changes.resets + 1, ..self.changes }, ..other };
    }

    /// Starts again from generation 0, on an empty board with no label.
    pub(crate) fn reset(&mut self, frame: Rect, rules: Rules) {
        self.replace(Self::new(frame, rules, &self.store));
    }

    /// Moves the cells of a flat board to one of another size, their top left corner to (`left`, `top`).
    pub(crate) fn resize(&mut self, size: Size, (left, top): Point) {
        if let Cells::Flat(board) = &mut self.cells {
            board.resize(size, left as isize, top as isize);
            self.frame = Rect::at((0, 0), size);
            self.changes.shift = (self.changes.shift.0 + left, self.changes.shift.1 + top);
        }
    }

    /// Plays one step, as [`Cells::play_some`] does.
    pub(crate) fn play_some(
        &mut self,
        most: u64,
        out_of_time: &dyn Fn() -> bool,
    ) -> Result<u64, Refusal> {
        let stopped = |full| format!("The run stopped at generation {}: {full}.", self.generation);
        let played = self.cells.play_some(self.rules.rule, most, out_of_time).map_err(stopped)?;
        self.generation += played;
        Ok(played)
    }
}

/// The lab keeps this many lines of a file's authors, and of its comments, up to this long.
const MOST_LINES: usize = 100;
const LONGEST_LINE: usize = 500;

/// What a board is called, and whom it is by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// Empty if it has none.
    pub name: String,
    /// From the file that it came from.
    pub authors: Vec<String>,
    /// Likewise.
    pub comments: Vec<String>,
}

impl Label {
    /// Cuts the credits to the lab's limit, and gives a note if that left anything out.
    pub(crate) fn shorten(&mut self) -> Option<String> {
        let whole = self.clone();
        for lines in [&mut self.authors, &mut self.comments] {
            lines.truncate(MOST_LINES);
            lines.iter_mut().for_each(|line| *line = line.chars().take(LONGEST_LINE).collect());
        }
        (*self != whole).then(|| {
            format!(
                "The file's comments were cut to {MOST_LINES} lines of {LONGEST_LINE} characters."
            )
        })
    }
}
