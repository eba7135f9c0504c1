//! What the settings mean for a board.

use super::declaration::{OnResize, Setting, Settings};
use immigration_core::Size;
use immigration_picture::{Look, Style, color_name};
use immigration_round::{Opening, Setup, Terms, team_names};
use std::num::NonZeroU32;

/// A link's seed chooses from these, so they must never change. Nor must the palettes that are shuffled.
const SHUFFLED_OPENINGS: [Opening; 5] =
    [Opening::Soup, Opening::Homelands, Opening::Spiral, Opening::Mirror, Opening::Colonies];
/// The atlas is left out, as its bright paper would dazzle between the others.
const SHUFFLED_LOOKS: [Look; 3] = [Look::Glow, Look::Drops, Look::Tiles];

/// What a change of setting asks of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The settings are as they were.
    Nothing,
    /// The board stays, and follows them.
    SameRound,
    /// A new round starts.
    NewRound,
}

impl Setting {
    /// Whether a link, a snippet or a download passes it on. Only a viewer may allow flashing.
    pub fn is_shared(self) -> bool {
        self.spec().stored && self != Self::Flashing
    }

    /// Whether picking a scene takes it back from the viewer. The rest are theirs, or one round's.
    pub fn is_decided_by_scenes(self) -> bool {
        self.is_shared()
            && !matches!(
                self,
                Self::Scene | Self::KeepAwake | Self::Teams | Self::Text | Self::Hours
            )
    }
}

impl Settings {
    /// What fixes the round with this seed, on a board of this size.
    pub fn setup(&self, seed: u32, size: Size) -> Setup {
        let opening = match self.opening {
            // Words take the clock's place.
            Some(Opening::Clock) if !self.text.is_empty() => Opening::Soup,
            Some(opening) => opening,
            None => SHUFFLED_OPENINGS[seed as usize % SHUFFLED_OPENINGS.len()],
        };
        let (colors, density) = (self.colors_in_play(), self.density);
        Setup { seed, size, colors, density, opening, terms: self.terms() }
    }

    pub(crate) fn terms(&self) -> Terms {
        Terms {
            rule: self.rule,
            edges: self.edges,
            has_referee: self.referee,
            dominance: self.dominance,
            limit: NonZeroU32::new(self.round_limit),
            length: NonZeroU32::new(self.round_length),
            when_quiet: self.when_quiet,
        }
    }

    /// The names of all eight colours in the round with this seed, whether or not they are in play.
    pub fn team_names(&self, seed: u32) -> Vec<String> {
        team_names(&self.teams, self.palette.inks(seed).colors.into_iter().map(color_name))
    }

    /// The number of colours in play. A rule's name can fix it.
    pub fn colors_in_play(&self) -> u8 {
        self.rule.colors().unwrap_or(self.colors)
    }

    /// The colour that a player has joined, or the last one if that is not in play.
    pub fn team_in_play(&self) -> Option<u8> {
        self.team.map(|team| team.min(self.colors_in_play()))
    }

    /// What a change of one setting from `old` asks of the board, during the round of `round_seed`.
    pub fn effect_of_change(&self, old: &Self, setting: Setting, round_seed: u32) -> Effect {
        // Setting the same seed again brings its round back, once another has begun.
        let is_new_seed = |seed| old.seed != Some(seed) || seed != round_seed;
        if self.density != old.density
            || self.colors_in_play() != old.colors_in_play()
            || (self.opening, &self.text) != (old.opening, &old.text)
            || self.cell_size != old.cell_size && self.on_resize == OnResize::Keep
            || setting == Setting::Seed && self.seed.is_some_and(is_new_seed)
        {
            Effect::NewRound
        } else if self != old {
            Effect::SameRound
        } else {
            Effect::Nothing
        }
    }

    /// How the board is shown in the round with this seed.
    pub fn style(&self, seed: u32) -> Style {
        let look = self.look.unwrap_or(SHUFFLED_LOOKS[seed as usize % SHUFFLED_LOOKS.len()]);
        let mut inks = self.palette.inks(seed);
        if let Some(background) = &self.background {
            inks.background = background.ink;
        } else if look == Look::Atlas {
            inks.background = inks.tuning.paper;
        }
        Style {
            look,
            inks,
            shows_territory: self.territory,
            ground: self.ground as f32 / 100.0,
            shows_afterglow: self.afterglow,
            limits_flashing: self.limits_flashing,
            is_behind_text: false,
        }
    }

    /// Whether `columns` or `rows` fixes the board's size.
    pub fn fixes_size(&self) -> bool {
        self.columns.or(self.rows).is_some()
    }

    /// These settings, with those that a round decides as this one has them.
    pub fn in_force(&self, seed: u32, size: Size) -> Self {
        Self {
            colors: self.colors_in_play(),
            team: self.team_in_play(),
            seed: Some(seed),
            columns: Some(size.columns() as u32),
            rows: Some(size.rows() as u32),
            ..self.clone()
        }
    }
}
