//! Showing the board.

use super::Lab;
use crate::document::{Changes, Document};
use crate::geometry::Point;
use crate::viewport::Viewport;
use immigration_picture::{Frame, Picture, Placement};

/// Keeps a picture in step with a document, which knows nothing of it.
pub(super) struct Follower {
    picture: Picture,
    /// The document's, when the picture last followed it.
    changes: Changes,
    grown: Point,
}

impl Follower {
    pub fn new(document: &Document) -> Self {
        let picture = Picture::new(document.board().size());
        Self { picture, changes: document.changes, grown: document.grown }
    }

    /// Tells the picture what has been done to the document since the last call, other than steps.
    fn follow(&mut self, document: &Document) -> &mut Picture {
        let (size, grown) = (document.board().size(), document.grown);
        if document.changes.resets != self.changes.resets {
            self.picture.reset(size);
        } else if (size, grown) != (self.picture.size(), self.grown) {
            self.picture.resize(size, grown.0 - self.grown.0, grown.1 - self.grown.1);
        } else if document.changes.edits != self.changes.edits {
            self.picture.note_edit();
        }
        (self.changes, self.grown) = (document.changes, grown);
        &mut self.picture
    }

    /// Call it before each step.
    pub fn before_step(&mut self, document: &Document) {
        self.follow(document).before_step(document.board());
    }
}

impl Lab {
    /// The board's picture.
    pub fn picture(&self) -> &Picture {
        &self.follower.picture
    }

    /// The same, to be styled and told what becomes of its frames.
    pub fn picture_mut(&mut self) -> &mut Picture {
        self.follower.follow(&self.document)
    }

    /// The screen, and the part of the board that is on it.
    pub fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    /// Zooms, pans or changes the screen.
    pub fn change_view(&mut self, change: impl FnOnce(&mut Viewport, &Document)) {
        change(&mut self.viewport, &self.document);
        self.picture_mut().note_moved_by_viewer();
    }

    /// Where the board is on the screen.
    pub fn placement(&self) -> Placement {
        self.viewport.placement(&self.document)
    }

    /// The frame to show, if a new one is due and safe at a time on the viewer's clock.
    pub fn next_frame(&mut self, now_ms: f64) -> Option<Frame<'_>> {
        let board = self.document.board();
        let view = self.placement().view(board.size(), self.viewport.screen());
        let picture = self.follower.follow(&self.document);
        let is_due = picture.update(board, view.width * view.height);
        is_due.then(|| picture.guarded_frame(board, view, now_ms))?
    }
}
