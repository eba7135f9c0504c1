//! A picture that spreads from its middle. The ground comes first, and the cells follow once a fresh
//! soup has had time to thin out, so that it never looks like static.

use super::window::{Row, Window};
use bytemuck::must_cast_slice_mut;

/// The width of the light's edge, as a share of the picture's area.
const SOFTNESS: f32 = 0.55;

/// How far a picture has spread, from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Reveal(pub f32);

impl Reveal {
    /// All of the picture shows.
    pub const WHOLE: Self = Self(1.0);

    pub(super) fn of_ground(self) -> Self {
        // The first picture already has a glow in its middle.
        Self(0.15 + self.0 * 1.25)
    }

    pub(super) fn of_cells(self) -> Self {
        Self((self.0 - 0.25) / 0.75)
    }

    /// Dims a row of tiles and the territory under them.
    pub(super) fn dim_tiles(self, window: &Window, row: usize, grounds: &mut Row, tones: &mut Row) {
        if self == Self::WHOLE {
            return;
        }
        self.of_ground().dim(window, row, grounds);
        self.of_cells().dim(window, row, tones);
        // A tile must not be darker than the ground that it lies on.
        for (tone, ground) in tones.iter_mut().zip(&*grounds) {
            *tone = tone.max(*ground);
        }
    }

    /// Scales a row's entries towards 0, by how little light has reached each.
    pub(super) fn dim(self, window: &Window, row: usize, entries: &mut Row) {
        self.mix(window, row, entries, 0.0);
    }

    /// The same, towards 255.
    pub(super) fn raise(self, window: &Window, row: usize, entries: &mut Row) {
        self.mix(window, row, entries, 255.0);
    }

    #[inline(never)]
    fn mix(self, window: &Window, row: usize, entries: &mut Row, in_darkness: f32) {
        if self.0 >= 1.0 {
            return;
        }
        let [right, bottom] = [window.across, window.down].map(|axis| axis.entries as f32 / 2.0);
        let (front, corner) = (self.0 * (1.0 + SOFTNESS), right * right + bottom * bottom);
        let down = row as f32 - bottom;
        for (column, entry) in must_cast_slice_mut::<_, u8>(entries).iter_mut().enumerate() {
            let across = column as f32 - right;
            let reach = (front - (across * across + down * down) / corner) / SOFTNESS;
            let reach = reach.clamp(0.0, 1.0);
            let light = reach * reach * (3.0 - 2.0 * reach);
            *entry = (in_darkness + (f32::from(*entry) - in_darkness) * light) as u8;
        }
    }
}
