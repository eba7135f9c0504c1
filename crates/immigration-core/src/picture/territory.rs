//! Who last held each cell, and how recently.
//!
//! A cell's *shade* is a byte: the low three bits name the owner, and the high five are a level of
//! brightness. A stored live cell, read this way, is at level [`ALIVE`], so claiming is copying.

use crate::cell::encode;
use crate::grid::{Grid, LANES, constant};
use crate::referee::Arrival;
use crate::{Board, Size};
use wide::u8x16;

pub(super) const COLOR_BITS: u8 = 0b111;
/// One step of brightness. Level 0 was never owned, and level 1 is plain ground.
pub(super) const LEVEL: u8 = 8;
/// The level of ground that touches a rival's. Afterglow lies between here and [`ALIVE`].
pub(super) const BORDER: u8 = 3;
pub(super) const ALIVE: u8 = encode(1) / LEVEL;

/// Afterglow falls through all its levels in about a third of a second.
const LEVELS_PER_MS: f64 = 0.065;
/// A ripple lasts this many levels of fading: a second and a half.
const RIPPLE_LIFE: u32 = 96;
const RIPPLE_REACH: usize = 12;

#[derive(Clone, Copy, Default)]
struct Ripple {
    arrival: Arrival,
    life: u32,
}

pub(crate) struct Territory {
    shades: Grid,
    ripples: [Ripple; 16],
    newest_ripple: usize,
    /// Whether a picture has claimed this generation's ground already.
    is_claimed: bool,
}

impl Territory {
    pub fn new(size: Size) -> Self {
        Self {
            shades: Grid::new(size),
            ripples: [Ripple::default(); 16],
            newest_ripple: 0,
            is_claimed: false,
        }
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.shades
    }

    pub fn clear(&mut self) {
        self.shades.bytes_mut().fill(0);
        self.ripples = [Ripple::default(); 16];
    }

    pub fn resize(&mut self, size: Size, left: isize, top: isize) {
        let old = core::mem::replace(self, Self::new(size));
        self.shades.paste(&old.shades, left, top);
    }

    /// Before a step: gives each live cell's ground to its colour, wherever something has changed.
    pub fn claim(&mut self, board: &Board) {
        if core::mem::take(&mut self.is_claimed) && !board.activity.was_edited() {
            return;
        }
        let (tiling, rows) = (board.activity.tiling(), board.size().rows());
        for band in 0..board.activity.bands() {
            let (mut changed, top) = (board.activity.changed(band), tiling.top(band));
            while let Some(columns) = tiling.take_run(&mut changed) {
                for y in top..(top + crate::step::BAND).min(rows) {
                    let start = board.now.index(columns.start, y) / LANES;
                    let end = board.now.index(columns.end, y).div_ceil(LANES);
                    let (shades, cells) = (self.shades.vectors_mut(), board.now.vectors());
                    debug_assert!(end <= shades.len().min(cells.len()));
                    for index in start..end.min(shades.len()).min(cells.len()) {
                        shades[index] = claimed(shades[index], cells[index]);
                    }
                }
            }
        }
    }

    /// Dims the afterglow by the time passed, and brings the live cells back to full brightness.
    pub fn fade(&mut self, board: &Board, elapsed_ms: f64, afterglow: bool) {
        self.is_claimed = true;
        let levels = (elapsed_ms * LEVELS_PER_MS + 0.5) as u32;
        for ripple in &mut self.ripples {
            ripple.life = ripple.life.saturating_sub(levels);
        }
        // At least one level, so that a dead cell never looks alive.
        let levels = if afterglow { levels.clamp(1, ALIVE.into()) as u8 } else { ALIVE };
        let (drop, color_bits, ground) =
            (constant(levels * LEVEL), constant(COLOR_BITS), constant(LEVEL));
        let (shades, cells) = (self.shades.vectors_mut(), board.now.vectors());
        debug_assert!(shades.len() <= cells.len());
        for index in 0..shades.len().min(cells.len()) {
            let shade = shades[index];
            let floor = (shade & color_bits | ground).min(shade);
            shades[index] = claimed(shade.saturating_sub(drop).max(floor), cells[index]);
        }
    }

    pub fn mark(&mut self, arrival: Arrival) {
        self.newest_ripple = (self.newest_ripple + 1) % self.ripples.len();
        self.ripples[self.newest_ripple] = Ripple { arrival, life: RIPPLE_LIFE };
    }

    /// Draws a widening ring round each recent arrival, on the shades of row `y` from column `left`.
    pub(super) fn draw_ripples(&self, left: usize, y: usize, shades: &mut [u8]) {
        for &Ripple { arrival, life } in &self.ripples {
            let dy = y.abs_diff(arrival.y);
            if life == 0 || dy > RIPPLE_REACH {
                continue;
            }
            let strength = life as f32 / RIPPLE_LIFE as f32;
            let radius = RIPPLE_REACH as f32 - 1.0 - 8.0 * strength * strength;
            for x in arrival.x.saturating_sub(RIPPLE_REACH)..arrival.x + RIPPLE_REACH {
                let dx = x.abs_diff(arrival.x);
                // Near the ring this is the distance from it, with no square root.
                let miss = ((dx * dx + dy * dy) as f32 / radius - radius).abs() / 2.0;
                let level = ((1.0 - miss) * strength * f32::from(ALIVE - BORDER - 4)) as u8;
                if let Some(shade) = shades.get_mut(x.wrapping_sub(left)).filter(|_| level > 1) {
                    *shade = (*shade).max((BORDER + level) * LEVEL + encode(arrival.color) % LEVEL);
                }
            }
        }
    }
}

#[inline(always)]
fn claimed(shades: u8x16, cells: u8x16) -> u8x16 {
    shades & cells.simd_eq(u8x16::ZERO) | cells
}
