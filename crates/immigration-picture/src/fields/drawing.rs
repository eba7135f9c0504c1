//! The numbers that tell a renderer how to draw the fields.

use super::window::Window;
use crate::look::LookParameters;

/// Tiles narrower than this many pixels have no room for a gap.
const SMALLEST_TILE: f32 = 4.0;
/// Spots in cells narrower than this many pixels have no shape, only a strength.
const SMALLEST_SPOT: f32 = 2.5;
/// Lines have their full width where samples are this many CSS pixels apart, and are finer below.
const ROOMY_SAMPLE: f32 = 7.0;

/// About the tone of the ground beside a coast, so that a line of it hardly shows.
const SOFT_LINE_TONE: f32 = 88.0;

/// Lengths are in pixels of the picture.
#[derive(Clone, Copy, Default)]
pub(crate) struct DrawingParameters {
    /// The width of a cell, or 0 if it is too small for a shape.
    pub cell: f32,
    /// The radius of a spot of size 255.
    pub spot_radius: f32,
    /// A spot's corner radius, as a share of its own.
    pub roundness: f32,
    /// How far up and to the left of its cell's middle a spot is.
    pub spot_shift: f32,
    pub coast_width: f32,
    pub coast_tone: f32,
    pub seam_width: f32,
    pub seam_tone: f32,
    pub contour_width: f32,
    pub contour_tone: f32,
    /// What a drop's tone starts from, before its depth and its light. It is 0 if there are none.
    pub drop_tone: f32,
    /// A drop is wherever there is this much liquid.
    pub drop_level: f32,
}

impl DrawingParameters {
    pub(super) fn of_tiles(cells: &Window) -> Self {
        let cell = 1.0 / cells.across.step;
        if cell < SMALLEST_TILE - 0.01 {
            return Self::default();
        }
        let round = |pixels: f32| (pixels + 0.5) as u32 as f32;
        let gap = round(cell / 11.0).max(1.0);
        let spot_radius = (cell - gap) / 2.0;
        let corner = if cell < 5.99 { 0.0 } else { round(cell / 5.0) };
        // Where cells lie on whole pixels, a gap on two sides only keeps all four sides sharp.
        let is_whole = |pixels: f32| (pixels - round(pixels)).abs() < 0.01;
        let is_aligned = [1.0, cells.across.origin, cells.down.origin]
            .iter()
            .all(|cells| is_whole(cells * cell));
        let spot_shift = if is_aligned { gap / 2.0 } else { 0.0 };
        Self { cell, spot_radius, roundness: corner / spot_radius, spot_shift, ..Self::default() }
    }

    pub(super) fn of_look(
        parameters: &LookParameters,
        cells: &Window,
        land: &Window,
        ratio: f32,
        calm: f32,
    ) -> Self {
        let (cell, sample) = (1.0 / cells.across.step, 1.0 / land.across.step);
        let has_shape = cell >= SMALLEST_SPOT;
        // Lines thicken a little in a close view, as if drawn with a broader pen.
        let room = sample / ROOMY_SAMPLE / ratio;
        let pen = ratio * room.min(0.85 + 0.15 * room);
        // In a fresh soup, strong coasts and large cells would flash.
        let calmed = |soft: f32, strong: f32| soft + (strong - soft) * calm;
        Self {
            cell: if has_shape { cell } else { 0.0 },
            spot_radius: match (parameters.has_drops, has_shape) {
                (true, _) => 0.0,
                (false, true) => calmed(0.43, 0.5) * cell,
                (false, false) => 0.55,
            },
            roundness: parameters.roundness,
            spot_shift: 0.0,
            coast_width: parameters.coast.width * pen,
            coast_tone: calmed(SOFT_LINE_TONE, parameters.coast.tone),
            seam_width: parameters.seam.width * pen,
            seam_tone: calmed(SOFT_LINE_TONE, parameters.seam.tone),
            contour_width: pen.max(1.0),
            contour_tone: parameters.contour * pen.min(1.0),
            drop_tone: if parameters.has_drops { calmed(62.0, 122.0) } else { 0.0 },
            drop_level: calmed(112.0, 88.0),
        }
    }
}
