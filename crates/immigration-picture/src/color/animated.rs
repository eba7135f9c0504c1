//! The ramps of the animated looks. Each climbs from the background through a colour's ground to its
//! cells: towards light on a dark background, and towards ink on a light one.

use super::palette::{Inks, PaletteTuning};
use super::ramps::{Ramps, Stop, mix, write_ramps};
use super::rgba::{BLACK, WHITE, luma};
use wide::f32x4;

/// The first tones are all background, so that the dither leaves it clean.
const BARE: u8 = 2;
const INLAND: u8 = 44;
const NEAR_RIVAL: u8 = 92;
const LIT: u8 = 150;
/// The palette's own colour.
const CELL: u8 = 216;
const HOT: u8 = 255;

/// A purer one would be a saturated red, whose every swing counts towards the flash limit.
const CRIMSON: f32x4 = f32x4::from_array([1.0, 0.36, 0.48, 1.0]);

pub(crate) fn animated_ramps(inks: &Inks, ramps: &mut Ramps) {
    let (background, tuning) = (inks.background, inks.tuning);
    let backdrop = background.opaque().to_floats();
    write_ramps(inks, ramps, |ink| {
        let ink = ink.opaque().to_floats();
        let [inland, near_rival, lit, cell, hot] = if background.is_clear() {
            on_anything(ink)
        } else if luma(backdrop) < 0.5 {
            on_dark(ink, tuning)
        } else {
            on_paper(ink, backdrop)
        };
        [(0, ink, 0.0), (BARE, ink, 0.0), inland, near_rival, lit, cell, hot]
    });
}

fn on_dark(ink: f32x4, tuning: &PaletteTuning) -> [Stop; 5] {
    let rich = enriched(ink);
    // Dim orange reads as brown, and dim yellow as mustard. So warm ground cools as embers do, towards crimson.
    let warmth = warmth(rich);
    let cooled = |share: f32| mix(rich, CRIMSON, share * warmth);
    // The inland tint bends the hue, but must not make it grey.
    let tinted = |color: f32x4, share: f32| {
        let bent = mix(color, tuning.inland_tint.to_floats(), share * (1.0 - warmth));
        with_greyness(bent, greyness(color))
    };
    // A dark hue needs more of itself to be seen.
    let ground =
        tuning.ground * (1.0 + 0.1 * warmth + (0.66 - luma(rich) / brightest(rich)).max(0.0));
    let near_rival = (0.2 + 0.36 * ground).min(1.2 * ground) * (1.0 + 0.2 * warmth);
    let lit = (0.84 + 0.16 * warmth).min(0.3 + ground);
    [
        (INLAND, dimmed(tinted(cooled(1.0), 0.26), 0.3 * ground), 0.78 + 0.2 * warmth),
        (NEAR_RIVAL, dimmed(tinted(cooled(0.7), 0.18), near_rival.min(1.0)), 0.95),
        (LIT, dimmed(mix(tinted(cooled(0.4), 0.08), ink, 0.45 - 0.2 * warmth), lit), 1.0),
        (CELL, ink, 1.0),
        (HOT, mix(ink, tuning.heat_tint.to_floats(), tuning.glare), 1.0),
    ]
}

fn on_paper(ink: f32x4, paper: f32x4) -> [Stop; 5] {
    let rich = enriched(ink);
    // Washes are brought near one lightness, so that none shouts. Darkened gold leans to rust.
    let pure = dimmed(rich, 0.68 + 0.32 / brightest(rich).max(0.4));
    let pale = mix(pure, WHITE, (0.66 - luma(pure)).max(0.2));
    let wash = no_lighter_than(mix(pale, dimmed(WHITE, luma(pale)), 0.12), 0.74);
    // A thin wash would take the hue of the paper, so a thicker one is thinned with white.
    let thinned =
        |share: f32| mix(dimmed(WHITE, luma(paper)), wash * mix(WHITE, paper, 0.5), share);
    let rust = mix(rich, rich * f32x4::from_array([1.0, 0.5, 0.2, 1.0]), goldness(rich));
    let ink = if luma(ink) > 0.45 { no_lighter_than(rust, 0.37) } else { ink };
    [
        (INLAND, thinned(0.55), 0.68),
        (NEAR_RIVAL, thinned(0.85), 0.84),
        (LIT, mix(wash, ink, 0.32), 0.9),
        (CELL, ink, 1.0),
        (HOT, dimmed(ink, 0.52), 1.0),
    ]
}

/// The page behind may be light or dark, so nothing here goes to white or to black.
fn on_anything(ink: f32x4) -> [Stop; 5] {
    let rich = no_lighter_than(enriched(ink), 0.56);
    [
        (INLAND, rich, 0.14),
        (NEAR_RIVAL, rich, 0.3),
        (LIT, rich, 0.46),
        (CELL, rich, 0.95),
        (HOT, rich, 1.0),
    ]
}

/// The same hue and brightness with less grey. A pale colour stays paler than a strong one.
fn enriched(color: f32x4) -> f32x4 {
    with_greyness(color, greyness(color) * (0.2 + 0.8 * greyness(color)))
}

/// From 0 for a pure hue to 1 for a grey.
fn greyness(color: f32x4) -> f32 {
    let [red, green, blue, _] = color.to_array();
    red.min(green).min(blue) / brightest(color)
}

#[inline(never)]
fn with_greyness(color: f32x4, wanted: f32) -> f32x4 {
    mix(dimmed(WHITE, brightest(color)), color, (1.0 - wanted) / (1.0 - greyness(color)).max(0.05))
}

/// 1 for orange, yellow and cream, which turn brown as they darken, and 0 for red, green and the cool hues.
fn warmth(color: f32x4) -> f32 {
    let [red, green, blue, _] = (color / brightest(color)).to_array();
    let towards_yellow = (green - blue) / (1.0 - blue).max(0.2);
    (4.0 * towards_yellow).min(8.0 * (red - 0.8)).clamp(0.0, 1.0)
}

/// From 0 to 1: how near a colour is to gold, as against red, green or a pale yellow.
fn goldness(color: f32x4) -> f32 {
    let [red, green, blue, _] = (color / brightest(color)).to_array();
    ((red.min(green) - blue) * red * red * 1.7 - (green - 0.8).max(0.0) * 3.0).clamp(0.0, 1.0)
}

fn no_lighter_than(color: f32x4, limit: f32) -> f32x4 {
    dimmed(color, limit / luma(color).max(limit))
}

fn dimmed(color: f32x4, share: f32) -> f32x4 {
    mix(BLACK, color, share)
}

/// It is never 0, so that it can divide.
fn brightest(color: f32x4) -> f32 {
    let [red, green, blue, _] = color.to_array();
    red.max(green).max(blue).max(0.01)
}
