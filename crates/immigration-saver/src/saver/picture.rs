//! Showing the board.

use super::state::Saver;
use crate::camera::Freedom;
use crate::layout::view_of_any_shape;
use immigration_picture::{Frame, Inks, Pace, Playback, Screen, Veil, View};

impl Saver {
    /// The colours of this round.
    pub fn inks(&self) -> &Inks {
        &self.scene.style().inks
    }

    /// Says what becomes of the pictures, and whether the viewer has asked for less motion.
    pub fn set_playback(&mut self, playback: Playback, reduces_motion: bool) {
        self.allows_camera_motion = playback != Playback::Still && !reduces_motion;
        self.scene.set_playback(playback);
    }

    /// How often pictures come.
    pub fn pace(&mut self) -> &mut Pace {
        &mut self.scene.pace
    }

    /// How long it is until there is a new picture. It is infinite while nothing changes.
    pub fn ms_to_next_frame(&self) -> f64 {
        self.scene.ms_to_next_frame()
    }

    /// The picture, if a new one is due.
    pub fn next_frame(&mut self) -> Option<Frame<'_>> {
        let wide = self.wide_view?;
        self.update(&wide).then(|| self.scene.frame(self.game.board(), self.view(&wide)))
    }

    /// The present picture in full detail, for a screen of some other size.
    pub fn frame_on(&mut self, width: usize, height: usize) -> Option<Frame<'_>> {
        let wide = self.wide_view?;
        if self.update(&wide) {
            // The real screen has yet to see it.
            self.scene.request_frame();
        }
        let other = view_of_any_shape(
            self.game.board(),
            Screen { width, height, ratio: 1.0 },
            self.is_shown_whole(),
        );
        // Lines keep their width in proportion to the cells.
        let other = View { ratio: (wide.ratio * other.scale / wide.scale).max(1.0), ..other };
        Some(self.scene.frame(self.game.board(), self.view(&other)).in_full_detail())
    }

    pub(super) fn camera_freedom(&self) -> Freedom {
        match (self.allows_camera_motion, self.scene.pace.is_smooth()) {
            (false, _) => Freedom::None,
            (true, false) => Freedom::Little,
            (true, true) => Freedom::Full,
        }
    }

    fn update(&mut self, wide: &View) -> bool {
        // A paused board must not be left half faded.
        let is_fading = self.phase.opacity() < 1.0 && self.scene.pace.playback() != Playback::Still;
        let color =
            if self.phase.is_over() { self.inks().background } else { self.last_background };
        let veil = Veil { color, strength: 1.0 - self.phase.opacity() as f32 };
        self.scene.set_veil(if is_fading { veil } else { Veil::NONE });

        let is_new = self.scene.update(self.game.board(), wide.width * wide.height);
        if is_new {
            let freedom = self.camera_freedom();
            self.camera.find_pattern(self.game.board(), wide, self.settings.camera, freedom);
        }
        if is_fading || self.camera.is_moving() && self.allows_camera_motion {
            self.scene.note_motion();
        }
        is_new
    }

    fn view(&self, wide: &View) -> View {
        self.camera.view(wide, self.game.board().edges())
    }
}
