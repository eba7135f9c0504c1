//! Showing the board.

use super::Lab;
use crate::document::Document;
use crate::viewport::Viewport;
use immigration_picture::{Frame, Picture};
use immigration_plane::Rect;

impl Lab {
    /// The board's picture.
    pub fn picture(&self) -> &Picture {
        &self.follower.picture
    }

    /// The same, to be styled and told what becomes of its frames.
    pub fn picture_mut(&mut self) -> &mut Picture {
        &mut self.follower.picture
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

    /// Shows all of the board, and keeps doing so as it plays.
    pub fn fit(&mut self) {
        self.fit_view(false);
    }

    /// The same, apart from the gliders that have escaped.
    pub fn fit_without_gliders(&mut self) {
        self.fit_view(true);
    }

    /// Whether gliders have escaped, and left something behind.
    pub fn has_escaped_gliders(&self) -> bool {
        self.rest().is_some()
    }

    /// The frame to show, if a new one is due and safe at a time on the viewer's clock.
    pub fn next_frame(&mut self, now_ms: f64) -> Option<Frame<'_>> {
        self.follower.next_frame(&self.document, &self.viewport, now_ms)
    }

    /// Keeps the cells in a fitted view, after time has moved them. An edit never moves the view.
    pub(super) fn follow_cells(&mut self) {
        // After a jump, it is not known at once which gliders have escaped.
        let is_known = !self.view_leaves_out_gliders || !self.run.has_questions();
        if let Some(live) = self.cells_to_show().filter(|_| is_known) {
            self.viewport.follow(&self.document, live);
        }
    }

    fn fit_view(&mut self, leaves_out_gliders: bool) {
        self.view_leaves_out_gliders = leaves_out_gliders;
        let live = self.cells_to_show();
        self.change_view(|viewport, document| viewport.fit(document, live));
    }

    /// A flat board is always shown whole.
    fn cells_to_show(&self) -> Option<Rect> {
        let cells = Some(self.document.cells()).filter(|cells| cells.extent().is_none())?;
        self.rest().filter(|_| self.view_leaves_out_gliders).or_else(|| cells.live_box())
    }

    fn rest(&self) -> Option<Rect> {
        self.run.findings()?.escapes.rest()
    }
}
