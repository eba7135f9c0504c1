//! Following a change of setting or of screen.

use super::Saver;
use crate::layout::{grown_to, uncropped_size};
use crate::settings::{CameraMode, Effect, OnResize, ResolveColor, Setting, Unreadable};
use immigration_core::Size;
use immigration_picture::Screen;
use immigration_round::Source;

impl Saver {
    /// Changes a setting, and starts a new round if that calls for one.
    pub fn set(
        &mut self,
        setting: Setting,
        text: &str,
        resolve_color: ResolveColor,
    ) -> Result<(), Unreadable> {
        let old = self.settings.clone();
        let outcome = self.settings.set(setting, text, resolve_color);
        let is_given = outcome.is_ok() && !text.trim_ascii().is_empty();
        self.scene_layer.set_given(&mut self.settings, setting, is_given);
        self.scene_layer.follow_page(&mut self.settings);
        let effect = match self.scene_layer.suits(&self.settings) {
            true => self.settings.effect_of_change(&old, setting, self.round.setup().seed),
            false => Effect::NewRound,
        };
        if self.display.wide_view.is_some() {
            match effect {
                Effect::Nothing => {}
                Effect::SameRound => self.apply_change_of(setting),
                Effect::NewRound => self.start_round_for(setting),
            }
        }
        outcome
    }

    /// Gives the saver its screen. The first call starts the first round; later ones do what
    /// `on-resize` says. A screen with no area changes nothing.
    pub fn set_screen(&mut self, screen: Screen) {
        let was_guessed = self.display.screen.is_none();
        if screen.has_area() {
            self.display.screen = Some(screen);
            self.display.picture.note_moved_by_viewer();
        }
        if self.display.wide_view.is_none() {
            return self.reseed(self.settings.seed);
        }
        let size = self.size_in_play();
        let is_fresh = self.round.generation() == 0 && !self.is_laid_out();
        // New cells would not match a still picture, and words and the time must have their full size.
        let is_made_to_fit = self.is_still
            || self.round.holds_time()
            || is_fresh && self.round.source() == Source::Stencil;
        let is_misfit = is_made_to_fit && size != self.round.board().size();
        if is_misfit || was_guessed && (is_fresh || self.is_still) {
            self.restart();
        } else {
            self.go_on_at(size);
        }
    }

    /// Begins the same round again, on the board that the screen now asks for.
    pub(super) fn restart(&mut self) {
        let was_still = self.is_still;
        self.reseed(Some(self.round.setup().seed));
        if was_still {
            self.play_to_still();
        }
    }

    fn start_round_for(&mut self, setting: Setting) {
        self.reseed(self.settings.seed);
        // Someone who drags a slider must see each board that it passes.
        if matches!(setting, Setting::Density | Setting::CellSize) {
            self.phase.come_into_view();
        }
    }

    /// Goes on with the same round, on a board of some size.
    fn go_on_at(&mut self, size: Size) {
        let (old, terms) = (self.round.terms(), self.settings.terms());
        self.round.change(terms, size);
        if (old.rule, old.edges) != (terms.rule, terms.edges) {
            self.display.picture.note_edit();
        }
        self.refit_display();
        // A board of another size has lost the time.
        if !self.round.holds_time() {
            self.hold_time();
        }
    }

    /// The size that the board has after a resize, or a change of setting. Cells that someone put there stay.
    fn size_in_play(&self) -> Size {
        match self.settings.on_resize {
            OnResize::Extend if self.is_laid_out() => {
                let uncropped = uncropped_size(self.round.board(), self.round.setup().size);
                grown_to(uncropped, self.new_board_size(), &self.settings)
            }
            OnResize::Extend => self.new_board_size(),
            OnResize::Keep => self.round.board().size(),
        }
    }

    pub(super) fn is_laid_out(&self) -> bool {
        self.round.source() == Source::LaidOut
    }

    fn apply_change_of(&mut self, setting: Setting) {
        let size = self.round.board().size();
        // A camera that has drifted shows across the edges, and one that stands still shows it all.
        if setting == Setting::Edges
            || setting == Setting::Camera && self.settings.camera == CameraMode::Still
        {
            self.reset_camera();
        }
        // The two sides arrive one at a time, and a kept board must survive those that ask nothing new.
        let is_new =
            |side: Option<u32>, cells: usize| side.is_some_and(|side| side as usize != cells);
        let asks_for_size = setting == Setting::Columns
            && is_new(self.settings.columns, size.columns())
            || setting == Setting::Rows && is_new(self.settings.rows, size.rows());
        self.go_on_at(if asks_for_size { self.new_board_size() } else { self.size_in_play() });
    }
}
