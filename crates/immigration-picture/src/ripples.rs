//! Rings that widen round a place, to draw the eye to it.

use crate::shade::{ALIVE, BORDER, shade};

/// A ripple lasts as long as this many levels of afterglow take to fade: a second and a half.
const LIFE: u32 = 96;
/// In cells from its centre.
const REACH: usize = 12;
/// A new ripple replaces the oldest of this many.
const MOST: usize = 16;

#[derive(Clone, Copy, Default)]
struct Ripple {
    x: usize,
    y: usize,
    color: u8,
    life: u32,
}

#[derive(Default)]
pub(crate) struct Ripples {
    ripples: [Ripple; MOST],
    newest: usize,
}

impl Ripples {
    pub fn add(&mut self, x: usize, y: usize, color: u8) {
        self.newest = (self.newest + 1) % MOST;
        self.ripples[self.newest] = Ripple { x, y, color, life: LIFE };
    }

    pub fn fade(&mut self, levels: u32) {
        for ripple in &mut self.ripples {
            ripple.life = ripple.life.saturating_sub(levels);
        }
    }

    /// Draws them on the shades of row `y`, which start at column `left`.
    pub fn draw(&self, left: usize, y: usize, shades: &mut [u8]) {
        for ripple in &self.ripples {
            let dy = y.abs_diff(ripple.y);
            if ripple.life == 0 || dy > REACH {
                continue;
            }
            let strength = ripple.life as f32 / LIFE as f32;
            let radius = REACH as f32 - 1.0 - 8.0 * strength * strength;
            let end = (ripple.x + REACH).min(left + shades.len());
            for x in ripple.x.saturating_sub(REACH).max(left)..end {
                let dx = x.abs_diff(ripple.x);
                // Near the ring this is the distance from it, with no square root.
                let miss = ((dx * dx + dy * dy) as f32 / radius - radius).abs() / 2.0;
                let level = ((1.0 - miss) * strength * f32::from(ALIVE - BORDER - 4)) as u8;
                if level > 1 {
                    shades[x - left] = shades[x - left].max(shade(ripple.color, BORDER + level));
                }
            }
        }
    }
}
