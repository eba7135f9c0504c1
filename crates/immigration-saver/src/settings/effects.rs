//! What the settings mean for a board.

use super::declaration::{LookChoice, OnResize, Opening, Setting, Settings, WhenQuiet};
use super::format::{ResolveColor, Unreadable};
use core::mem::take;
use core::num::NonZeroU32;
use immigration_core::{Edges, Rule, Size};
use immigration_picture::{Look, Style};

const SHUFFLED_OPENINGS: [Opening; 5] =
    [Opening::Soup, Opening::Homelands, Opening::Spiral, Opening::Mirror, Opening::Colonies];
const SHUFFLED_LOOKS: [Look; 4] = [Look::Glow, Look::Atlas, Look::Drops, Look::Tiles];

/// Each shuffled list repeats after this many seeds.
pub(crate) const SHUFFLE_CYCLE: u32 = 60;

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

/// The settings that can change during a round, and steer how it goes on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Terms {
    rule: Rule,
    edges: Edges,
    referee: bool,
    dominance: f64,
    round_limit: Option<NonZeroU32>,
    round_length: Option<NonZeroU32>,
    when_quiet: WhenQuiet,
}

impl Settings {
    pub(crate) fn terms(&self) -> Terms {
        let Self { rule, edges, referee, dominance, round_limit, round_length, when_quiet, .. } =
            *self;
        Terms { rule, edges, referee, dominance, round_limit, round_length, when_quiet }
    }

    pub(crate) fn set_terms(&mut self, terms: Terms) {
        let Terms { rule, edges, referee, dominance, round_limit, round_length, when_quiet } =
            terms;
        *self = Self {
            rule,
            edges,
            referee,
            dominance,
            round_limit,
            round_length,
            when_quiet,
            ..take(self)
        };
    }

    /// The number of colours in play. A rule's name can fix it.
    pub fn colors_in_play(&self) -> u8 {
        self.rule.colors().unwrap_or(self.colors)
    }

    /// [`Settings::set`], during the round of `round_seed`. It also says what that asks of the board.
    pub fn change(
        &mut self,
        setting: Setting,
        text: &str,
        resolve_color: ResolveColor,
        round_seed: u32,
    ) -> (Effect, Result<(), Unreadable>) {
        let old = self.clone();
        let outcome = self.set(setting, text, resolve_color);
        // Setting the same seed again brings its round back, once another has begun.
        let is_new_seed = |seed| old.seed != Some(seed) || seed != round_seed;
        let effect = if self.density != old.density
            || self.colors_in_play() != old.colors_in_play()
            || (self.opening, &self.text) != (old.opening, &old.text)
            || self.cell_size != old.cell_size && self.on_resize == OnResize::Keep
            || setting == Setting::Seed && self.seed.is_some_and(is_new_seed)
        {
            Effect::NewRound
        } else if *self != old {
            Effect::SameRound
        } else {
            Effect::Nothing
        };
        (effect, outcome)
    }

    /// How the board is shown in the round with this seed.
    pub fn style(&self, seed: u32) -> Style {
        let look = match self.look {
            LookChoice::Fixed(look) => look,
            LookChoice::Shuffle => SHUFFLED_LOOKS[seed as usize % SHUFFLED_LOOKS.len()],
        };
        let mut inks = self.palette.inks(seed);
        if let Some(background) = &self.background {
            inks.background = background.ink;
        } else if look == Look::Atlas {
            inks.background = inks.character.paper;
        }
        Style {
            look,
            inks,
            shows_territory: self.territory,
            ground: self.ground as f32 / 100.0,
            shows_afterglow: self.afterglow,
            limits_flashing: self.limits_flashing,
        }
    }

    /// The opening of the round with this seed.
    pub fn opening_of(&self, seed: u32) -> Opening {
        self.opening.unwrap_or(SHUFFLED_OPENINGS[seed as usize % SHUFFLED_OPENINGS.len()])
    }

    /// The generations that a paced round aims for. `None` if rounds are not paced.
    pub fn paced_length(&self) -> Option<NonZeroU32> {
        let length = self.round_length.filter(|_| self.when_quiet == WhenQuiet::Immigrants)?;
        // A round that is cut short is still decided.
        Some(self.round_limit.map_or(length, |limit| limit.min(length)))
    }

    /// Whether `columns` or `rows` fixes the board's size.
    pub fn fixes_size(&self) -> bool {
        self.columns.or(self.rows).is_some()
    }

    /// These settings, with those that a round decides as this one has them.
    pub fn in_force(&self, seed: u32, size: Size) -> Self {
        Self {
            colors: self.colors_in_play(),
            team: self.team.map(|team| team.min(self.colors_in_play())),
            seed: Some(seed),
            columns: Some(size.columns() as u32),
            rows: Some(size.rows() as u32),
            ..self.clone()
        }
    }
}
