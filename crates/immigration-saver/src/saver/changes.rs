//! Following a change of setting, of screen or of stencil.

use super::state::Saver;
use crate::camera::Camera;
use crate::game::{Deviation, Source};
use crate::interventions::Intervention;
use crate::opening::Stencil;
use crate::settings::{CameraMode, Effect, ResolveColor, Setting, Terms, Unreadable};
use alloc::rc::Rc;
use immigration_core::Size;
use immigration_picture::Screen;

impl Saver {
    /// Changes a setting, and starts a new round if that calls for one.
    pub fn set(
        &mut self,
        setting: Setting,
        text: &str,
        resolve_color: ResolveColor,
    ) -> Result<(), Unreadable> {
        let terms = self.settings.terms();
        let (effect, outcome) =
            self.settings.change(setting, text, resolve_color, self.game.seed());
        if self.wide_view.is_some() {
            match effect {
                Effect::Nothing => {}
                Effect::SameRound => self.apply_change_of(setting, terms),
                Effect::NewRound => self.start_round_for(setting),
            }
        }
        outcome
    }

    /// Gives the saver its screen. The first call starts the first round; later ones do what
    /// `on-resize` says. A screen with no area changes nothing.
    pub fn set_screen(&mut self, screen: Screen) {
        let was_guessed = self.screen.is_none();
        if screen.has_area() {
            self.screen = Some(screen);
            self.scene.note_moved_by_viewer();
        }
        if self.wide_view.is_none() {
            return self.reseed(self.settings.seed);
        }
        let size = self.size_in_play();
        let is_fresh = self.game.generation() == 0 && !self.game.is_laid_out();
        // New ground would not match a still picture, and words belong in the middle at their full size.
        let is_made_to_fit = self.is_still || is_fresh && self.game.source() == Source::Stencil;
        let is_misfit = is_made_to_fit && size != self.game.board().size();
        if is_misfit || was_guessed && (is_fresh || self.is_still) {
            self.restart();
        } else {
            self.go_on_at(size);
        }
    }

    /// Gives the rounds a shape to open with, or none. A round that has not been played yet takes it at once.
    pub fn set_stencil(&mut self, stencil: Option<Stencil>) {
        let is_new_kind = self.stencil.is_some() != stencil.is_some();
        self.stencil = stencil.map(Rc::new);
        if self.wide_view.is_some() && self.game.generation() == 0 && !self.game.is_laid_out() {
            let phase = self.phase;
            self.restart();
            // Words that are only drawn afresh go on with their fade and their hold.
            if !is_new_kind {
                self.phase = phase;
            }
        }
    }

    /// Says that the clock's minute has turned. A round that is under way then ends, as at its
    /// limit. One that is not holds the new time for as long as any.
    pub fn call_time(&mut self) {
        match (self.game.source(), self.game.generation()) {
            (Source::Stencil, 0) => self.phase = self.beginning(),
            (Source::Stencil, _) => {
                self.is_time_up = true;
                self.note_intervention(Intervention::TimeUp);
            }
            _ => {}
        }
    }

    /// Begins the same round again, on the board that the screen now asks for.
    fn restart(&mut self) {
        let was_still = self.is_still;
        self.reseed(Some(self.game.seed()));
        if was_still {
            self.develop();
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
        if size != self.game.board().size() {
            self.game.deviate(Deviation::Change);
            self.note_intervention(Intervention::Change(self.settings.terms(), size));
        }
        self.apply_settings(size);
    }

    fn apply_change_of(&mut self, setting: Setting, old_terms: Terms) {
        let (terms, size) = (self.settings.terms(), self.game.board().size());
        if terms != old_terms {
            self.note_intervention(Intervention::Change(terms, size));
            // A pattern's file states rules of its own, which a replay would take.
            if self.game.generation() > 0 || self.game.is_laid_out() {
                self.game.deviate(Deviation::Change);
            }
        }
        // A camera that has drifted shows across the edges, and one that stands still shows it all.
        if setting == Setting::Edges
            || setting == Setting::Camera && self.settings.camera == CameraMode::Still
        {
            self.camera =
                if self.game.is_laid_out() { Camera::ON_PATTERN } else { Camera::AT_REST };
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
