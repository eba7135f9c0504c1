//! The two settings that hold CSS colours. Each keeps its text, which a page reads back.

use super::format::{Format, Kind, ResolveColor, Unreadable, Value};
use immigration_picture::{Inks, PALETTES, Palette, Rgba};

const SHUFFLE: &str = "shuffle";
/// A list may end with this and a palette's name, which then takes the default palette's part.
const BASED_ON: &str = " on ";
/// This and one colour ask for a palette made from it.
const SHADES_OF: &str = "shades of ";
const PAGE_COLOR: &str = "var(--brand, currentcolor)";
/// `shuffle` leaves out the palettes after these, which are made for particular screens.
const SHUFFLED_PALETTES: usize = 6;

/// Where the colours come from.
#[derive(Clone, Debug, PartialEq)]
pub struct PaletteChoice {
    /// As it was written, in lower case.
    text: String,
    /// `None` gives another named palette each round.
    inks: Option<Inks>,
}

impl Default for PaletteChoice {
    fn default() -> Self {
        Self { text: PALETTES[0].name.into(), inks: Some(PALETTES[0].inks) }
    }
}

impl PaletteChoice {
    /// Shades of the page's own colour, unless that is a black, a white or a grey.
    pub(super) fn of_page(resolve_color: ResolveColor) -> Option<Self> {
        let color = resolve_color(PAGE_COLOR).filter(|color| color.has_hue())?;
        Some(Self { text: format!("{SHADES_OF}{PAGE_COLOR}"), inks: Some(Inks::shades_of(color)) })
    }

    /// The inks of the round with this seed.
    pub(crate) fn inks(&self, seed: u32) -> Inks {
        self.inks.unwrap_or(PALETTES[seed as usize % SHUFFLED_PALETTES].inks)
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
        let inks = match &*text {
            SHUFFLE => None,
            text => Some(read_inks(text, resolve_color).ok_or(Unreadable::Value)?),
        };
        Ok(PaletteChoice { text, inks })
    }

    fn value(&self, choice: &PaletteChoice) -> Value {
        Value::Text(choice.text.clone())
    }

    fn kind(&self) -> Kind {
        Kind::Palette
    }
}

/// Reads a palette's name, shades of one colour, or a list that takes the place of a palette's first colours.
fn read_inks(text: &str, resolve_color: ResolveColor) -> Option<Inks> {
    if let Some(palette) = named(text) {
        return Some(palette.inks);
    }
    if let Some(brand) = text.strip_prefix(SHADES_OF) {
        return resolve_color(brand.trim_ascii()).map(Inks::shades_of);
    }
    let (list, mut inks) = match text.rsplit_once(BASED_ON) {
        Some((list, name)) => (list, named(name.trim_ascii())?.inks),
        None => (text, PALETTES[0].inks),
    };
    for (ink, item) in inks.colors.iter_mut().zip(list_items(list)) {
        *ink = resolve_color(item)?;
    }
    list_items(list).next().map(|_| inks)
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
