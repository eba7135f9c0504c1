//! The values of the settings, read from text as people type it.

mod number;
mod specs;

pub use specs::{Kind, PRESETS, SPECS, Setting, flashing};

use crate::picture::{PALETTES, Palette, Rgba};
use crate::{Edges, MAX_COLORS, Rule, RuleError};
use specs::KINDS;

/// A value was not understood, and the default took its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is none of the values that the setting takes.
    Value,
    /// It is a rule with B0.
    BirthOnZero,
}

/// The `palette` values that are no index into [`PALETTES`].
const SHUFFLE: usize = PALETTES.len();
const OWN_COLORS: usize = SHUFFLE + 1;

/// Turns a CSS colour into its channels. Only the browser knows them all.
type ResolveColor<'a> = &'a dyn Fn(&str) -> Option<Rgba>;

/// The current value of every setting.
#[derive(Clone)]
pub struct Settings {
    /// Numbers as they are, choices as their index. Negative means not set.
    values: [f64; KINDS.len()],
    pub(crate) rule: Rule,
    own_colors: [Rgba; MAX_COLORS as usize],
    own_count: u8,
}

impl Default for Settings {
    fn default() -> Self {
        let mut values = [0.0; KINDS.len()];
        for (value, kind) in values.iter_mut().zip(&KINDS) {
            *value = kind.default();
        }
        Self {
            values,
            rule: Rule::LIFE,
            own_colors: [Rgba([0; 4]); MAX_COLORS as usize],
            own_count: 0,
        }
    }
}

impl Settings {
    /// Reads a value. No text, or unreadable text, restores the default.
    pub fn set(
        &mut self,
        setting: Setting,
        text: Option<&str>,
        resolve_color: ResolveColor,
    ) -> Result<(), Unreadable> {
        let kind = &KINDS[setting as usize];
        self.values[setting as usize] = kind.default();
        if setting == Setting::Rule {
            self.rule = Rule::LIFE;
        }
        let Some(text) = text.map(str::trim_ascii) else { return Ok(()) };
        let value = match *kind {
            Kind::Number { min, max, whole, .. } => number::parse(text).map(|value| {
                let value = value.max(f64::from(min)).min(f64::from(max));
                if whole { f64::from((value + 0.5) as u32) } else { value }
            }),
            Kind::Choice(words) => position(words, text).map(|index| index as f64),
            Kind::Color => resolve_color(text).map(|color| f64::from(color.to_bits())),
            Kind::Palette => self.read_palette(text, resolve_color).map(|index| index as f64),
            Kind::Rule => {
                self.rule = text.parse().map_err(|error| match error {
                    RuleError::BirthOnZero => Unreadable::BirthOnZero,
                    _ => Unreadable::Value,
                })?;
                Some(0.0)
            }
        };
        self.values[setting as usize] = value.ok_or(Unreadable::Value)?;
        Ok(())
    }

    fn read_palette(&mut self, text: &str, resolve_color: ResolveColor) -> Option<usize> {
        if let Some(index) = position(Palette::NAMES, text) {
            return Some(index);
        }
        let (mut depth, mut start, mut count) = (0, 0, 0);
        for end in 0..=text.len() {
            match text.as_bytes().get(end) {
                Some(b'(') => depth += 1,
                Some(b')') => depth -= 1,
                // The commas of `rgb(1, 2, 3)` separate no colours.
                Some(b',') if depth > 0 => {}
                Some(b',') | None => {
                    let item = text.get(start..end)?.trim_ascii();
                    if !item.is_empty() && count < self.own_colors.len() {
                        self.own_colors[count] = resolve_color(item)?;
                        count += 1;
                    }
                    start = end + 1;
                }
                Some(_) => {}
            }
        }
        self.own_count = count as u8;
        (count > 0).then_some(OWN_COLORS)
    }

    /// A number, or the index of a choice. Negative if the setting has no default and is not set.
    pub fn number(&self, setting: Setting) -> f64 {
        self.values[setting as usize]
    }

    pub(crate) fn set_number(&mut self, setting: Setting, value: f64) {
        self.values[setting as usize] = value;
    }

    pub(crate) fn whole(&self, setting: Setting) -> usize {
        self.number(setting) as usize
    }

    pub(crate) fn is_on(&self, setting: Setting) -> bool {
        self.whole(setting) == 0
    }

    /// The birth and survival rule.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The number of colours in play. A rule's name can fix it.
    pub fn colors(&self) -> u8 {
        self.rule.colors().unwrap_or(self.whole(Setting::Colors) as u8)
    }

    pub(crate) fn edges(&self) -> Edges {
        if self.is_on(Setting::Edges) { Edges::Wrap } else { Edges::Dead }
    }

    /// The background (0) or a colour (1 to 8), in the round with this number.
    pub(crate) fn ink(&self, color: u8, round: u32) -> Rgba {
        let (choice, background) = (self.whole(Setting::Palette), self.number(Setting::Background));
        let named = match choice {
            SHUFFLE => round as usize % Palette::SHUFFLED,
            OWN_COLORS => 0,
            index => index,
        };
        match color {
            0 if background >= 0.0 => Rgba::from_bits(background as u32),
            1.. if choice == OWN_COLORS && color <= self.own_count => {
                self.own_colors[usize::from(color - 1)]
            }
            _ => PALETTES[named].ink(color),
        }
    }
}

/// Where `text` stands among space-separated `words`.
fn position(words: &str, text: &str) -> Option<usize> {
    let same = |word: &[u8]| {
        word.len() == text.len()
            && word.iter().zip(text.bytes()).all(|(a, b)| *a == b.to_ascii_lowercase())
    };
    words.as_bytes().split(|byte| *byte == b' ').position(same)
}
