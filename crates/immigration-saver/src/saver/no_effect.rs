//! Why a setting makes no difference at present, for its control to say.

use super::Saver;
use crate::settings::{CameraMode, Setting};
use immigration_core::Edges;
use immigration_round::{Source, WhenQuiet};

impl Saver {
    /// One sentence, if the round on show ignores the setting.
    pub fn why_no_effect(&self, setting: Setting) -> Option<&'static str> {
        let (settings, round) = (&self.settings, &self.round);
        let has_words = !settings.text.is_empty();
        let is_stenciled = round.source() == Source::Stencil;
        let is_referees = matches!(
            setting,
            Setting::Dominance | Setting::RoundLimit | Setting::RoundLength | Setting::WhenQuiet
        );
        Some(match setting {
            _ if is_referees && !settings.referee => "The referee is off.",
            _ if is_referees && !round.is_judged() => "This board is no contest.",
            Setting::RoundLength if settings.when_quiet != WhenQuiet::Immigrants => {
                "Only immigrants can pace a round."
            }
            Setting::Density | Setting::Opening if is_stenciled && has_words => {
                "Rounds open with your words."
            }
            Setting::Density if is_stenciled || !round.setup().opening.has_density() => {
                "This opening is a fixed pattern."
            }
            Setting::Text if has_words && !self.scene_layer.takes_stencil(settings) => {
                "This scene has a figure of its own."
            }
            Setting::Hours if !round.holds_time() && !round.is_timed() => "No clock is on show.",
            Setting::Ground if !settings.territory => "Territory is off.",
            Setting::Camera if self.display.reduces_motion => "You have asked for less motion.",
            Setting::Camera
                if settings.camera == CameraMode::Drift && settings.edges == Edges::Dead =>
            {
                "Only a board that wraps can drift."
            }
            _ => return None,
        })
    }
}
