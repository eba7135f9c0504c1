//! The colour of each tone of each owner.

use super::palette::Inks;
use super::rgba::Rgba;
use core::ops::Range;
use immigration_core::MAX_COLORS;
use wide::f32x4;

pub(crate) const TONES: usize = 256;

/// The owner number of colours 1 to 8. Where cells share a pixel, the highest shows.
pub(crate) const OWNERS: [u8; MAX_COLORS as usize] = [7, 6, 3, 5, 4, 2, 1, 0];

/// Red, green, blue and opacity.
pub(crate) type Pixel = [u8; 4];

/// One ramp after another, by owner number.
pub(crate) type Ramps = [Pixel; TONES * OWNERS.len()];

/// A point that a ramp passes through: a tone, a colour, and its opacity over the background.
pub(super) type Stop = (u8, f32x4, f32);

/// Writes each colour's ramp through its stops, which run from tone 0 to tone 255.
pub(super) fn write_ramps<const STOPS: usize>(
    inks: &Inks,
    ramps: &mut Ramps,
    stops_of: impl Fn(Rgba) -> [Stop; STOPS],
) {
    for (ink, owner) in inks.colors.into_iter().zip(OWNERS) {
        write_ramp(&stops_of(ink), inks.background, &mut ramps[usize::from(owner) * TONES..]);
    }
}

#[inline(never)]
fn write_ramp(stops: &[Stop], background: Rgba, ramp: &mut [Pixel]) {
    let behind = as_painted(background);
    let over = |(_, color, opacity): Stop| mix(behind, color, opacity);
    for pair in stops.windows(2) {
        let (first, last, from, to) = (pair[0].0, pair[1].0, over(pair[0]), over(pair[1]));
        for tone in first..=last {
            let along = f32::from(tone - first) / f32::from(last - first);
            ramp[usize::from(tone)] = Rgba::from_floats(mix(from, to, along)).0;
        }
    }
}

/// Makes the low tones of each ramp stand out less from the background. That tapers off over
/// some tones, and leaves those above as they are.
pub(crate) fn dim_ground(ramps: &mut Ramps, strength: f32, taper: Range<usize>) {
    for ramp in ramps.chunks_mut(TONES) {
        let background = Rgba(ramp[0]).to_floats();
        for (tone, pixel) in ramp[..taper.end].iter_mut().enumerate() {
            let tapered = tone.saturating_sub(taper.start) as f32 / taper.len() as f32;
            let scaled =
                mix(background, Rgba(*pixel).to_floats(), strength + (1.0 - strength) * tapered);
            *pixel = Rgba::from_floats(scaled).0;
        }
    }
}

/// Only an opaque background is painted. Any other is left to the page, which puts it behind the picture.
fn as_painted(background: Rgba) -> f32x4 {
    if background.is_opaque() { background.to_floats() } else { f32x4::ZERO }
}

pub(super) fn mix(from: f32x4, to: f32x4, share: f32) -> f32x4 {
    from + (to - from) * share
}

/// A colour laid over the whole picture, which fades it between rounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fade {
    /// All that is seen at full strength.
    pub color: Rgba,
    /// From 0 to 1.
    pub strength: f32,
}

impl Fade {
    /// It hides nothing.
    pub const NONE: Self = Self { color: Rgba([0; 4]), strength: 0.0 };

    pub(crate) fn cover(self, ramps: &mut Ramps) {
        let color = as_painted(self.color);
        for pixel in ramps {
            let under = Rgba(*pixel).to_floats();
            *pixel = Rgba::from_floats(mix(under, color, self.strength)).0;
        }
    }
}

/// The ramps of tiles, where a tone is simply an opacity.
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
