//! Showing the board.

use super::state::Saver;
use crate::layout::view_of_any_shape;
use crate::settings::CameraMode;
use immigration_picture::{Dawn, Frame, Inks, Pace, Playback, Screen, Veil, View};

impl Saver {
    /// The colours of this round.
    pub fn inks(&self) -> &Inks {
        &self.scene.style().inks
    }

    /// Says what becomes of the pictures, and whether the viewer has asked for less motion.
    pub fn set_playback(&mut self, playback: Playback, reduces_motion: bool) {
        self.reduces_motion = reduces_motion;
        self.scene.set_playback(playback);
    }

    /// How often pictures come.
    pub fn pace(&self) -> &Pace {
        self.scene.pace()
    }

    /// Keeps pictures at least this far apart. The game keeps its speed.
    pub fn limit_pictures(&mut self, interval_ms: f64) {
        self.scene.pace_mut().set_limit_ms(interval_ms);
    }

    /// Says how long the last picture took to work out and paint.
    pub fn note_cost(&mut self, cost_ms: f64) {
        self.scene.note_cost(cost_ms);
    }

    /// Asks for the picture again, as when a canvas has lost it.
    pub fn request_frame(&mut self) {
        self.scene.request_frame();
    }

    /// How long it is until there is a new picture. It is infinite while nothing changes.
    pub fn ms_to_next_frame(&self) -> f64 {
        self.scene.ms_to_next_frame()
    }

    /// The picture, if a new one is due and safe to show at a time on the viewer's clock.
    pub fn next_frame(&mut self, now_ms: f64) -> Option<Frame<'_>> {
        let wide = self.wide_view?;
        let view = self.update(&wide).then(|| self.view(&wide))?;
        self.scene.guarded_frame(self.game.board(), view, now_ms)
    }

    /// Whether the flash guard is blending generations. It then has pictures, even while paused.
    pub fn is_guarded(&self) -> bool {
        self.scene.is_guarded()
    }

    /// The present picture in full detail, for a screen of some other size.
    pub fn frame_on(&mut self, width: usize, height: usize) -> Option<Frame<'_>> {
        let view = self.update_for(width, height)?;
        Some(self.scene.frame(self.game.board(), view).in_full_detail())
    }

    /// The same as a frame of a film, if it is safe to show at a time in that.
    pub fn film_frame(&mut self, width: usize, height: usize, now_ms: f64) -> Option<Frame<'_>> {
        let view = View { ratio: 1.0, ..self.update_for(width, height)? };
        self.scene.guarded_frame(self.game.board(), view, now_ms)
    }

    /// Brings the picture up to date, and gives its view on a screen of some other size.
    fn update_for(&mut self, width: usize, height: usize) -> Option<View> {
        let wide = self.wide_view?;
        if self.update(&wide) {
            // The real screen has yet to see it.
            self.scene.request_frame();
        }
        let other = view_of_any_shape(
            self.game.board(),
            Screen { width, height, ratio: 1.0 },
            self.framing(),
        );
        // Lines keep their width in proportion to the cells.
        Some(self.view(&View { ratio: (wide.ratio * other.scale / wide.scale).max(1.0), ..other }))
    }

    pub(super) fn move_camera(&mut self, elapsed_ms: f64) {
        let Some(wide) = self.wide_view else { return };
        let board = self.game.board();
        if self.camera_may_drift() {
            self.camera.drift(elapsed_ms, board.edges(), &wide);
        }
        if self.camera_may_glide() {
            self.camera.adjust_tempo(elapsed_ms, self.scene.nearness_to_flash_limit());
            self.camera.roam(elapsed_ms, board, &wide, self.settings.camera);
        } else if self.camera.hold(elapsed_ms) {
            self.scene.request_frame();
        }
    }

    fn camera_may_drift(&self) -> bool {
        let is_wanted = self.settings.camera != CameraMode::Still && !self.reduces_motion;
        is_wanted && self.pace().playback() != Playback::Paused && self.phase.finale().is_none()
    }

    fn camera_may_glide(&self) -> bool {
        self.camera_may_drift() && self.pace().is_smooth() && !self.is_guarded()
    }

    fn update(&mut self, wide: &View) -> bool {
        // A paused board must not be left half faded.
        let is_paused = self.pace().playback() == Playback::Paused;
        if is_paused {
            self.phase.come_into_view();
        }
        let is_fading = self.phase.opacity() < 1.0 && !is_paused;
        let color =
            if self.phase.is_over() { self.inks().background } else { self.last_background };
        let veil = Veil { color, strength: 1.0 - self.phase.opacity() as f32 };
        self.scene.set_veil(if is_fading { veil } else { Veil::NONE });
        self.scene.set_dawn(self.phase.dawn());

        let is_new = self.scene.update(self.game.board(), wide.width * wide.height);
        let (board, may_glide) = (self.game.board(), self.camera_may_glide());
        if is_new && self.settings.camera != CameraMode::Still {
            self.camera.find_pattern(board, wide, may_glide);
        }
        let is_spreading = self.phase.dawn() != Dawn::OVER;
        let is_camera_moving = self.camera_may_drift() && self.camera.is_moving(board.edges());
        if is_fading || is_spreading || is_camera_moving {
            self.scene.keep_moving();
        }
        is_new
    }

    pub(super) fn view(&self, wide: &View) -> View {
        self.camera.view(wide, self.game.board().edges())
    }
}
