//! Ramps for a picture that has text on top. Each is a thin veil of a colour that is neither light
//! nor dark, so it takes little contrast from dark text on a light page, or light text on a dark one.

use super::palette::Inks;
use super::ramps::{Ramps, mix, write_ramps};
use super::rgba::{BLACK, WHITE, linear, luminance};
use wide::f32x4;

/// White text keeps 4.5:1 over the densest veil of the lightest colour, on a page as light as #333.
/// Black text does over that of the darkest, on a page as dark as #ccc.
const LUMINANCE: core::ops::Range<f32> = 0.1..0.3;
/// The opacity at some tones. The first tones are clear, so that the dither leaves the page clean.
const OPACITIES: [(u8, f32); 6] =
    [(0, 0.0), (2, 0.0), (44, 0.09), (92, 0.19), (184, 0.4), (255, 0.58)];

pub(crate) fn ramps_behind_text(inks: &Inks, ramps: &mut Ramps) {
    write_ramps(inks, ramps, |ink| {
        let ink = of_middle_luminance(ink.opaque().to_floats());
        OPACITIES.map(|(tone, opacity)| (tone, ink, opacity))
    });
}

fn of_middle_luminance(mut color: f32x4) -> f32x4 {
    // The steps are too small to cross the whole range.
    loop {
        match luminance(linear(color)) {
            light if LUMINANCE.contains(&light) => return color,
            light => color = mix(color, if light < LUMINANCE.start { WHITE } else { BLACK }, 0.02),
        }
    }
}
