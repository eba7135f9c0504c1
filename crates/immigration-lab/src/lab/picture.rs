//! Showing the board.

use super::Lab;
use crate::document::Document;
use crate::viewport::Viewport;
use immigration_picture::{Frame, Picture, Placement};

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
