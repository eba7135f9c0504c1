//! Following a change of setting or of screen.

use super::state::Saver;
use crate::settings::{Effect, ResolveColor, Setting, Unreadable};
use immigration_picture::Screen;

impl Saver {
    /// Changes a setting, and starts a new round if that calls for one.
    pub fn set(
        &mut self,
        setting: Setting,
        text: &str,
        resolve_color: ResolveColor,
    ) -> Result<(), Unreadable> {
        let (effect, outcome) =
            self.settings.change(setting, text, resolve_color, self.game.seed());
        if self.camera.is_some() {
            match effect {
                Effect::Nothing => {}
                Effect::SameRound => self.follow_settings(),
                Effect::NewRound => self.reseed(self.settings.seed),
            }
        }
        outcome
    }

    /// Gives the saver its screen. The first call starts the first round; later ones crop or
    /// extend the board. A screen with no area changes nothing.
    pub fn set_screen(&mut self, screen: Screen) {
        let was_guessed = self.screen.is_none() && self.game.generation() == 0;
        if screen.has_area() {
            self.screen = Some(screen);
        }
        if self.camera.is_none() {
            self.reseed(self.settings.seed);
        } else if was_guessed && self.game.has_referee() {
            self.reseed(Some(self.game.seed()));
        } else {
            self.follow_settings();
        }
    }
}
