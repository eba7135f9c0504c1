//! The ramps of tiles, where a tone is simply an opacity.

use super::palette::Inks;
use super::ramps::{Ramps, write_ramps};
use super::rgba::Rgba;

pub(crate) fn tile_ramps(inks: &Inks, ramps: &mut Ramps) {
    let is_dark = !inks.background.is_clear() && inks.background.0[1] < 128;
    write_ramps(inks, ramps, |ink| {
        let ink = ink.opaque();
        let deep = if is_dark { deepened(ink) } else { ink }.to_floats();
        let (warm, ink) = ((deep + ink.to_floats()) * 0.5, ink.to_floats());
        [(0, deep), (120, deep), (144, warm), (186, warm), (255, ink)]
            .map(|(tone, color)| (tone, color, f32::from(tone) / 255.0))
    });
}

/// A richer neighbour of a colour, for dim territory. Orange and yellow turn brown and olive when
/// they are merely dimmed, so they lean towards crimson, and lime towards emerald.
fn deepened(Rgba([red, green, blue, alpha]): Rgba) -> Rgba {
    let warmth = red.min(green).saturating_sub(blue);
    let grey = red.min(green).min(blue) / 3 * 2;
    let blue = blue - grey + warmth / 2;
    if red >= green && warmth > 0 {
        Rgba([red - red / 16, green - grey - warmth + warmth / 8, blue, alpha])
    } else {
        Rgba([red - grey - warmth, green - grey, blue, alpha])
    }
}
