//! A round's board on a screen: its picture, and the camera that frames it.

use crate::camera::Camera;
use crate::layout::{Framing, view_of_any_shape};
use crate::phase::Phase;
use crate::settings::CameraMode;
use immigration_core::{Board, Size};
use immigration_picture::{Fade, Picture, Playback, Reveal, Rgba, Screen, View};

#[derive(Clone)]
pub(crate) struct Display {
    pub picture: Picture,
    /// `None` until it has had an area.
    pub screen: Option<Screen>,
    /// `None` until the first round, while the settings are still arriving.
    pub wide_view: Option<View>,
    pub camera: Camera,
    pub camera_mode: CameraMode,
    pub reduces_motion: bool,
    /// That of the round before, which this one fades in from.
    pub last_background: Rgba,
}

impl Display {
    pub fn new() -> Self {
        Self {
            picture: Picture::new(Size::ONE_CELL),
            screen: None,
            wide_view: None,
            camera: Camera::AT_REST,
            camera_mode: CameraMode::Still,
            reduces_motion: false,
            last_background: Rgba([0; 4]),
        }
    }

    pub fn screen(&self) -> Screen {
        self.screen.unwrap_or(Screen::STAND_IN)
    }

    /// What the camera shows of a board.
    pub fn view(&self, board: &Board) -> Option<View> {
        Some(self.camera.view(&self.wide_view?, board.edges()))
    }

    /// The same on a screen of some other size.
    pub fn view_on(
        &self,
        board: &Board,
        [width, height]: [usize; 2],
        framing: Framing,
    ) -> Option<View> {
        let wide = self.wide_view?;
        let other = view_of_any_shape(board, Screen { width, height, ratio: 1.0 }, framing);
        // Lines keep their width in proportion to the cells.
        let ratio = (wide.ratio * other.scale / wide.scale).max(1.0);
        Some(self.camera.view(&View { ratio, ..other }, board.edges()))
    }

    pub fn pass_time(&mut self, elapsed_ms: f64, board: &Board, phase: Phase) {
        self.picture.pass_time(elapsed_ms);
        let Some(wide) = self.wide_view else { return };
        if self.camera_may_drift(phase) {
            self.camera.drift(elapsed_ms, board.edges(), &wide);
        }
        if self.camera_may_glide(phase) {
            self.camera.adjust_tempo(elapsed_ms, self.picture.nearness_to_flash_limit());
            self.camera.roam(elapsed_ms, board, &wide, self.camera_mode);
        } else if self.camera.hold(elapsed_ms) {
            self.picture.request_frame();
        }
    }

    /// Brings the picture up to date if a frame is due, and says whether one was.
    pub fn update(&mut self, board: &Board, phase: &mut Phase) -> bool {
        let Some(wide) = self.wide_view else { return false };
        // A paused board must not be left half faded.
        if self.is_paused() {
            phase.come_into_view();
        }
        let is_fading = phase.opacity() < 1.0 && !self.is_paused();
        let own_background = self.picture.style().inks.background;
        let color = if phase.is_over() { own_background } else { self.last_background };
        let fade = Fade { color, strength: 1.0 - phase.opacity() as f32 };
        self.picture.set_fade(if is_fading { fade } else { Fade::NONE });
        self.picture.set_reveal(phase.reveal());
        let is_new = self.picture.update(board, wide.width * wide.height);
        if is_new && self.camera_mode != CameraMode::Still {
            self.camera.find_pattern(board, &wide, self.camera_may_glide(*phase));
        }
        let is_camera_moving =
            self.camera_may_drift(*phase) && self.camera.is_moving(board.edges());
        if is_fading || phase.reveal() != Reveal::WHOLE || is_camera_moving {
            self.picture.keep_moving();
        }
        is_new
    }

    fn is_paused(&self) -> bool {
        self.picture.pace().playback() == Playback::Paused
    }

    fn camera_may_drift(&self, phase: Phase) -> bool {
        let is_wanted = self.camera_mode != CameraMode::Still && !self.reduces_motion;
        is_wanted && !self.is_paused() && !phase.is_finale()
    }

    fn camera_may_glide(&self, phase: Phase) -> bool {
        self.camera_may_drift(phase)
            && self.picture.pace().is_smooth()
            && !self.picture.is_guarded()
    }
}
