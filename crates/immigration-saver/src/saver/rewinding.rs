//! Playing a round again, as it was played.

use super::state::{Saver, Start};
use crate::camera::Camera;
use crate::game::Game;
use crate::interventions::Intervention;

impl Saver {
    /// Goes back to the start of this round. [`Saver::advance`] then repeats whatever was done to it
    /// on the way. A board that someone laid out, and no referee judges, stays as it is.
    pub fn rewind(&mut self) {
        self.begin_story();
        let Some(Start { terms, stencil, laid_out }) = self.start.clone() else { return };
        self.settings.set_terms(terms);
        match laid_out {
            Some(game) => self.game = Game::clone(&game),
            None => self.game.rewind(self.starting_size, &self.settings, stencil.as_deref()),
        }
        let size = self.game.board().size();
        self.scene.reset(size);
        self.camera = if self.game.is_laid_out() { Camera::ON_PATTERN } else { Camera::AT_REST };
        self.apply_settings(size);
        self.interventions.rewind();
    }

    pub(super) fn repeat_interventions(&mut self) {
        while let Some(intervention) = self.interventions.take_due(self.game.generation()) {
            match intervention {
                Intervention::Launch(aim) => _ = self.launch(aim),
                Intervention::Change(terms, size) => {
                    self.settings.set_terms(terms);
                    self.note_intervention(intervention);
                    self.apply_settings(size);
                }
                Intervention::TimeUp => self.call_time(),
            }
        }
    }
}
