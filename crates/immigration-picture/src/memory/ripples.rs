//! Rings that widen round a place, to draw the eye to it.

const LIFE_MS: f32 = 1480.0;
/// No ring goes further from its centre than this many cells.
pub(crate) const REACH: f32 = 12.0;
/// A new ripple replaces the oldest of this many.
const MOST: usize = 32;

#[derive(Clone, Copy, Default)]
pub(crate) struct Ripple {
    pub x: usize,
    pub y: usize,
    pub color: u8,
    /// From 1 when it is new, down to 0.
    pub strength: f32,
}

impl Ripple {
    /// In cells.
    pub fn radius(&self) -> f32 {
        REACH - 1.0 - 8.0 * self.strength * self.strength
    }
}

#[derive(Clone, Default)]
pub(crate) struct Ripples {
    ripples: [Ripple; MOST],
    newest: usize,
}

impl Ripples {
    pub fn add(&mut self, x: usize, y: usize, color: u8) {
        self.newest = (self.newest + 1) % MOST;
        self.ripples[self.newest] = Ripple { x, y, color, strength: 1.0 };
    }

    pub fn pass_time(&mut self, elapsed_ms: f64) {
        for ripple in &mut self.ripples {
            ripple.strength = (ripple.strength - elapsed_ms as f32 / LIFE_MS).max(0.0);
        }
    }

    /// Those that have not faded yet.
    pub fn iter(&self) -> impl Iterator<Item = &Ripple> {
        self.ripples.iter().filter(|ripple| ripple.strength > 0.0)
    }
}
