//! The light of one pixel in each small square of the screen.

use crate::color::{Ramps, Rgba, linear, luminance};
use crate::fields::Frame;
use crate::lanes::LANES;
use crate::paint::Painter;
use alloc::vec::Vec;
use bytemuck::must_cast;
use wide::{f32x4, u8x16};

/// The side of a probe's square, in CSS pixels.
pub(super) const SPACING: usize = 12;
/// Probes that are further apart than this many cells would not fit in one of the painter's blocks.
const MOST_CELLS_APART: f32 = 1.5;

#[derive(Clone, Default)]
pub(super) struct Probes {
    /// How many there are in a row.
    pub columns: usize,
    /// Row by row, in blocks of eight.
    pub lights: Vec<u8x16>,
    /// The light of each entry of the ramps.
    ramp_lights: Vec<Light>,
    painter: Painter,
}

impl Probes {
    pub fn set_colors(&mut self, ramps: &Ramps, background: Rgba) {
        self.ramp_lights.clear();
        self.ramp_lights.extend(ramps.iter().map(|&pixel| light_of(Rgba(pixel), background)));
    }

    pub fn blocks_in_row(&self) -> usize {
        self.columns.div_ceil(LANES)
    }

    pub fn measure(&mut self, frame: Frame) {
        let (fields, [width, height]) = (frame.fields(), frame.pixels());
        let spacing = (SPACING as f64 * frame.view.ratio / frame.coarseness as f64) as f32;
        let [columns, rows] =
            [width, height].map(|pixels| (pixels as f32 / spacing).max(1.0) as usize);
        self.columns = columns;

        // Among small cells the probes of a block stand closer together, somewhere in its width.
        let gap = spacing.min(MOST_CELLS_APART / fields.cells.across.step);
        let column_of = |probe: usize| {
            let (block, lane) = (probe / LANES, probe % LANES);
            let start = LANES as f32 * (block as f32 * spacing + scatter(block) * (spacing - gap));
            (start + (lane as f32 + scatter(probe)) * gap) as usize
        };
        self.painter.begin(&fields, columns, &column_of);

        let ramp_lights = &self.ramp_lights[..frame.ramps.len()];
        self.lights.clear();
        for row in 0..rows {
            let y = (((row as f32 + scatter(row)) * spacing) as usize).min(height - 1);
            self.lights.extend(self.painter.blocks(&fields, y).iter().map(|block| {
                let entries = block.clamped().ramp_entries();
                must_cast::<_, u8x16>(
                    entries.map(|entry| ramp_lights[entry as usize % ramp_lights.len()]),
                )
            }));
        }
    }
}

/// From 0 to 1, in steps of the golden ratio. Any few in a row are spread evenly, so the probes are
/// fair to every part of a cell.
fn scatter(index: usize) -> f32 {
    f32::from((index as u16).wrapping_mul(40_503)) / 65_536.0
}

/// A pixel's brightness and its saturated red, whose swings the guideline counts.
type Light = [u8; 2];

/// The least change of each that is a swing: 0.1 of luminance and 20/320 of red, rounded down.
pub(super) const SWING: Light = [12, 15];

fn light_of(pixel: Rgba, background: Rgba) -> Light {
    let transparency = |color: f32x4| 1.0 - color.to_array()[3];
    let color = pixel.to_floats() + background.to_floats() * transparency(pixel.to_floats());
    let (on_black, on_white) = (linear(color), linear(color + transparency(color)));
    // The page behind may be dark or light, so to hide it counts as light too. That is the same for
    // all opaque pixels.
    let hidden = 1.0 - (luminance(on_white) - luminance(on_black));
    let brightness = (luminance(on_black) + hidden) / 2.0;

    let [red, green, blue, _] = on_black.to_array();
    let redness = if red >= 0.8 * (red + green + blue) { red - green - blue } else { 0.0 };
    [brightness, redness].map(|share| (255.0 * share + 0.5) as u8)
}
