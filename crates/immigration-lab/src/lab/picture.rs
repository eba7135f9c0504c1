//! Showing the board.

use super::state::Lab;
use crate::document::Document;
use crate::viewport::Viewport;
use immigration_picture::{Frame, Pace, Placement, Playback, Style};

impl Lab {
    /// How the board is shown.
    pub fn style(&self) -> &Style {
        self.document.scene.style()
    }

    /// Changes how the board is shown.
    pub fn set_style(&mut self, style: Style) {
        self.document.scene.set_style(style);
    }

    /// Says what becomes of the pictures, and how many generations are played in a second.
    pub fn set_playback(&mut self, playback: Playback, speed: f64) {
        self.document.scene.set_playback(playback);
        self.document.scene.set_speed(speed);
    }

    /// How often pictures come.
    pub fn pace(&self) -> &Pace {
        self.document.scene.pace()
    }

    /// Says how long the last picture took to work out and paint.
    pub fn note_cost(&mut self, cost_ms: f64) {
        self.document.scene.note_cost(cost_ms);
    }

    /// Asks for the picture again, as when a canvas has lost it.
    pub fn request_frame(&mut self) {
        self.document.scene.request_frame();
    }

    /// How long it is until there is a new picture. It is infinite while nothing changes.
    pub fn ms_to_next_frame(&self) -> f64 {
        self.document.scene.ms_to_next_frame()
    }

    /// Lets the afterglow age.
    pub fn pass_time(&mut self, elapsed_ms: f64) {
        self.document.scene.pass_time(elapsed_ms);
    }

    /// The screen, and the part of the board that is on it.
    pub fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    /// Zooms, pans or changes the screen.
    pub fn change_view(&mut self, change: impl FnOnce(&mut Viewport, &Document)) {
        change(&mut self.viewport, &self.document);
        self.document.scene.note_moved_by_viewer();
    }

    /// Where the board is on the screen.
    pub fn placement(&self) -> Placement {
        self.viewport.placement(&self.document)
    }

    /// Whether the flash guard is blending generations. It then has pictures, even while paused.
    pub fn is_guarded(&self) -> bool {
        self.document.scene.is_guarded()
    }

    /// The picture, if it differs from the last one and is safe to show at a time on the viewer's clock.
    pub fn next_frame(&mut self, now_ms: f64) -> Option<Frame<'_>> {
        let view = self.placement().view(self.document.board().size(), self.viewport.screen());
        self.document.next_frame(view, now_ms)
    }
}
