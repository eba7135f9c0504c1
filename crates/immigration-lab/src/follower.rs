//! Keeps a picture in step with a document, which knows nothing of it.

use crate::cells::Cells;
use crate::document::{Changes, Document};
use crate::viewport::Viewport;
use crate::window::{Part, Window};
use immigration_core::{Board, Size};
use immigration_picture::{Frame, Picture};
use immigration_plane::Plane;

pub(crate) struct Follower {
    pub picture: Picture,
    /// The document's, when the picture last followed it.
    changes: Option<Changes>,
    /// What the picture shows of the plane.
    window: Option<Window>,
}

impl Follower {
    pub fn new() -> Self {
        Self { picture: Picture::new(Size::ONE_CELL), changes: None, window: None }
    }

    /// Call it before each step.
    pub fn before_step(&mut self, document: &Document) {
        if let Cells::Flat(board) = document.cells() {
            self.follow_board(board, document.changes);
            self.picture.before_step(board);
        }
    }

    /// The frame to show, if a new one is due and safe at a time on the viewer's clock.
    pub fn next_frame<'a>(
        &'a mut self,
        document: &Document,
        viewport: &Viewport,
        now_ms: f64,
    ) -> Option<Frame<'a>> {
        let (screen, place) = (viewport.screen(), viewport.place(document));
        let (board, placement) = match document.cells() {
            Cells::Flat(board) => {
                self.follow_board(board, document.changes);
                (board, place.of_board())
            }
            Cells::Endless(plane) => {
                let (part, placement) = Part::on(screen, place);
                self.follow_plane(plane, part, document.changes);
                (&self.window.as_ref()?.board, placement)
            }
        };
        let view = placement.view(board.size(), screen);
        let is_due = self.picture.update(board, view.width * view.height);
        is_due.then(|| self.picture.guarded_frame(board, view, now_ms))?
    }

    /// Tells the picture what has been done to a flat board since the last call, other than steps.
    fn follow_board(&mut self, board: &Board, changes: Changes) {
        self.window = None;
        match self.changes.replace(changes).filter(|old| old.resets == changes.resets) {
            None => self.picture.reset(board.size()),
            Some(old) if (board.size(), changes.shift) != (self.picture.size(), old.shift) => {
                let (left, top) = (changes.shift.0 - old.shift.0, changes.shift.1 - old.shift.1);
                self.picture.resize(board.size(), left as isize, top as isize);
            }
            Some(old) if old.edits != changes.edits => self.picture.note_edit(),
            Some(_) => {}
        }
    }

    fn follow_plane(&mut self, plane: &Plane, part: Part, changes: Changes) {
        let old_changes = self.changes.replace(changes).filter(|old| old.resets == changes.resets);
        let old = self.window.as_ref().filter(|_| old_changes.is_some());
        let (is_moved, is_changed) =
            (old.is_none_or(|old| old.part != part), old.is_none_or(|old| old.plane != *plane));
        if !is_moved && !is_changed {
            return;
        }
        let window = self.window.insert(Window::new(plane, part));
        if is_moved {
            self.picture.show_other_part(&window.board);
        }
        if is_changed && old_changes == Some(changes) {
            self.picture.note_step();
        } else if is_changed {
            self.picture.note_edit();
        }
    }
}
