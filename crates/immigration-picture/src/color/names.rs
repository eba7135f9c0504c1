//! What a colour is called.

use super::palette::{PALETTES, rgb};
use super::rgba::Rgba;

/// Plain colours that people type, and no palette comes near.
const OTHERS: [(u32, &str); 15] = [
    (0xff0000, "Red"),
    (0x800000, "Maroon"),
    (0x8b4513, "Brown"),
    (0xffa500, "Orange"),
    (0xffd700, "Gold"),
    (0xffff00, "Yellow"),
    (0x008000, "Green"),
    (0x00ff00, "Green"),
    (0x00ffff, "Cyan"),
    (0x0000ff, "Blue"),
    (0x000080, "Navy"),
    (0x800080, "Purple"),
    (0xffc0cb, "Pink"),
    (0x808080, "Grey"),
    (0xc0c0c0, "Silver"),
];

/// The name of the nearest colour that has one.
pub fn color_name(ink: Rgba) -> &'static str {
    let of_palettes = PALETTES
        .iter()
        .flat_map(|palette| palette.inks.colors.into_iter().zip(palette.color_names.split(' ')));
    let named = of_palettes.chain(OTHERS.map(|(bits, name)| (rgb(bits), name)));
    named.min_by_key(|(other, _)| difference(ink, *other)).map_or("", |(_, name)| name)
}

/// Hue and greyness count for more than lightness, as they do in everyday names.
fn difference(one: Rgba, other: Rgba) -> i32 {
    let [red, green, blue] =
        [0, 1, 2].map(|index| i32::from(one.0[index]) - i32::from(other.0[index]));
    let tint = (red - green).pow(2) + (green - blue).pow(2) + (blue - red).pow(2);
    4 * tint + (red + green + blue).pow(2)
}
