//! The two settings that hold CSS colours. Each keeps its text, which a page reads back.

use super::format::{Format, Kind, ResolveColor, Unreadable, Value};
use immigration_core::MAX_COLORS;
use immigration_picture::{Inks, PALETTES, Palette, Rgba};

const SHUFFLE: &str = "shuffle";
/// A list may end with this and a palette's name, which then takes the default palette's part.
const BASED_ON: &str = " on ";
/// This and one colour ask for a palette made from it.
const SHADES_OF: &str = "shades of ";
/// `shuffle` leaves out the palettes after these, which are made for particular screens.
const SHUFFLED_PALETTES: usize = 6;

/// Where the colours come from.
#[derive(Clone, Debug, PartialEq)]
pub enum PaletteChoice {
    /// One of the named palettes.
    Named(&'static Palette),
    /// Another named palette each round.
    Shuffle,
    /// A list of CSS colours, or shades of one.
    Own {
        /// As it was written, in lower case.
        text: String,
        /// The palette that it is based on, with those colours in place of its first.
        inks: Inks,
    },
}

impl PaletteChoice {
    /// The inks of the round with this seed.
    pub(crate) fn inks(&self, seed: u32) -> Inks {
        match self {
            Self::Named(palette) => palette.inks,
            Self::Shuffle => PALETTES[seed as usize % SHUFFLED_PALETTES].inks,
            Self::Own { inks, .. } => *inks,
        }
    }
}

/// A background in place of the palette's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Background {
    /// As it was written, in lower case.
    pub text: String,
    /// What that looks like.
    pub ink: Rgba,
}

pub(super) struct CssColor;

impl Format for CssColor {
    type Type = Background;

    fn read(&self, text: &str, resolve_color: ResolveColor) -> Result<Background, Unreadable> {
        let text = in_lower_case(text);
        Ok(Background { ink: resolve_color(&text).ok_or(Unreadable::Value)?, text })
    }

    fn value(&self, background: &Background) -> Value {
        Value::Text(background.text.clone())
    }

    fn kind(&self) -> Kind {
        Kind::Color
    }
}

pub(super) struct PaletteText;

impl Format for PaletteText {
    type Type = PaletteChoice;

    fn read(&self, text: &str, resolve_color: ResolveColor) -> Result<PaletteChoice, Unreadable> {
        let text = in_lower_case(text);
        if text == SHUFFLE {
            return Ok(PaletteChoice::Shuffle);
        }
        if let Some(palette) = named(&text) {
            return Ok(PaletteChoice::Named(palette));
        }
        if let Some(brand) = text.strip_prefix(SHADES_OF) {
            let inks = Inks::shades_of(resolve_color(brand.trim_ascii()).ok_or(Unreadable::Value)?);
            return Ok(PaletteChoice::Own { text, inks });
        }
        let (list, base) = match text.rsplit_once(BASED_ON) {
            Some((list, name)) => (list, named(name.trim_ascii()).ok_or(Unreadable::Value)?),
            None => (&*text, &PALETTES[0]),
        };
        if list_items(list).next().is_none() {
            return Err(Unreadable::Value);
        }
        let mut inks = base.inks;
        for (index, item) in list_items(list).take(MAX_COLORS.into()).enumerate() {
            inks.colors[index] = resolve_color(item).ok_or(Unreadable::Value)?;
        }
        Ok(PaletteChoice::Own { text, inks })
    }

    fn value(&self, choice: &PaletteChoice) -> Value {
        Value::Text(match choice {
            PaletteChoice::Named(palette) => palette.name.into(),
            PaletteChoice::Shuffle => SHUFFLE.into(),
            PaletteChoice::Own { text, .. } => text.clone(),
        })
    }

    fn kind(&self) -> Kind {
        Kind::Palette
    }
}

/// The name of a CSS variable keeps its case, which matters.
fn in_lower_case(text: &str) -> String {
    let (mut last, mut is_in_variable) = (' ', false);
    let lowered = |character: char| {
        is_in_variable =
            (last, character) == ('-', '-') || is_in_variable && !",) ".contains(character);
        last = character;
        if is_in_variable { character } else { character.to_ascii_lowercase() }
    };
    text.chars().map(lowered).collect()
}

fn named(name: &str) -> Option<&'static Palette> {
    PALETTES.iter().find(|palette| palette.name == name)
}

/// The items of a list that are not empty. The commas of `rgb(1, 2, 3)` separate none.
fn list_items(list: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let is_separator = move |character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == ',' && depth <= 0
    };
    list.split(is_separator).map(str::trim_ascii).filter(|item| !item.is_empty())
}
