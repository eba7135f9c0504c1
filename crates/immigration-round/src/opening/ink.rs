//! Which pixels of a picture are its words or its logo.

use alloc::vec::Vec;

/// A pixel that differs from the paper by more than this, in any channel, is ink.
const CONTRAST: u8 = 64;
/// Ink that covers this percentage of a picture is a badge, and what counts is drawn on it.
const BADGE_PERCENT: usize = 70;

type Pixel = [u8; 4];

/// What can be seen through is paper. In a picture with little of that, so is its commonest colour.
pub(super) fn find_ink(pixels: &[Pixel]) -> Vec<bool> {
    let is_solid = |pixel: &Pixel| pixel[3] >= 128;
    let solid: Vec<bool> = pixels.iter().map(is_solid).collect();
    let solids = || pixels.iter().filter(|pixel| is_solid(pixel));
    if 100 * solids().count() < BADGE_PERCENT * pixels.len() {
        return solid;
    }
    let paper = commonest(solids());
    let is_ink = |pixel: &Pixel| {
        is_solid(pixel) && (0..3).any(|channel| pixel[channel].abs_diff(paper[channel]) > CONTRAST)
    };
    let ink: Vec<bool> = pixels.iter().map(is_ink).collect();
    // A plain disc is a logo too, though a picture of one flat colour is not.
    if ink.contains(&true) || !solid.contains(&false) { ink } else { solid }
}

/// To within an eighth of each channel.
fn commonest<'a>(pixels: impl Iterator<Item = &'a Pixel>) -> Pixel {
    let mut counts = [0_u32; 8 * 8 * 8];
    let mut best = (0, [0; 4]);
    for pixel in pixels {
        let bin = pixel[..3].iter().fold(0, |bin, channel| 8 * bin + usize::from(channel / 32));
        counts[bin] += 1;
        if counts[bin] > best.0 {
            best = (counts[bin], *pixel);
        }
    }
    best.1
}
