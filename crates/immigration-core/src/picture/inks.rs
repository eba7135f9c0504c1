//! The pixel for each shade. Ground and afterglow are translucent, so any background shows through.

use super::territory::{ALIVE, BORDER, LEVEL};
use crate::cell::{MAX_COLORS, encode};
use crate::game::Game;
use crate::settings::Setting;

const GROUND_OPACITY: f32 = 0.17;
const BORDER_OPACITY: f32 = 0.38;
const BRIGHTEST_AFTERGLOW: f32 = 0.68;

pub(super) struct Inks([u32; 256]);

impl Inks {
    pub fn new(game: &Game) -> Self {
        let (background, colors) = game.settings.inks(game.round);
        let shows_map = game.settings.is_on(Setting::Territory);
        let mut inks = [0; 256];
        for (index, color) in colors.iter().enumerate().take(MAX_COLORS.into()) {
            let deep = if background.is_dark() { color.deepened() } else { *color };
            let floor = if shows_map { GROUND_OPACITY } else { 0.0 };
            for level in 1..ALIVE + 1 {
                let glow = f32::from(level.saturating_sub(BORDER)) / f32::from(ALIVE - BORDER);
                let opacity = match level {
                    ALIVE => 1.0,
                    BORDER if shows_map => BORDER_OPACITY,
                    _ => floor + (BRIGHTEST_AFTERGLOW - floor) * glow,
                };
                let shade = level * LEVEL + encode(index as u8 + 1) % LEVEL;
                inks[usize::from(shade)] = deep.mixed(*color, glow * glow, opacity).to_pixel();
            }
        }
        Self(inks)
    }

    #[inline(always)]
    pub fn of(&self, shade: u8) -> u32 {
        self.0[usize::from(shade)]
    }

    /// Turns a row of shades into pixels, eight a turn: a build for size unrolls nothing itself.
    #[inline(never)]
    pub fn fill(&self, pixels: &mut [u32], shades: &[u8]) {
        let (shades, last_shades) = shades[..pixels.len()].as_chunks::<8>();
        let (pixels, last_pixels) = pixels.as_chunks_mut::<8>();
        let shades = &shades[..pixels.len()];
        for index in 0..pixels.len() {
            let (pixels, shades) = (&mut pixels[index], &shades[index]);
            macro_rules! look_up {
                ($($lane:literal)*) => {$(pixels[$lane] = self.of(shades[$lane]);)*};
            }
            look_up!(0 1 2 3 4 5 6 7);
        }
        for (pixel, shade) in last_pixels.iter_mut().zip(last_shades) {
            *pixel = self.of(*shade);
        }
    }
}
