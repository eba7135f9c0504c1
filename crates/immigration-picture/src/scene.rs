//! What a picture remembers from one frame to the next, and when a new frame is due.

use crate::ripples::Ripples;
use crate::shade::ALIVE;
use crate::shade_map::ShadeMap;
use crate::style::Style;
use crate::view::View;
use core::mem::take;
use immigration_core::{Board, Region, Size};

/// Afterglow falls through all its levels in about a third of a second.
const LEVELS_PER_MS: f64 = 0.065;
/// Between slow generations the afterglow is redrawn at this interval, for this long.
const AFTERGLOW_FRAME_MS: f64 = 90.0;
const AFTERGLOW_MS: f64 = 480.0;

/// One picture, ready for a renderer.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// What it shows, and where it belongs.
    pub view: View,
    /// How it is shown.
    pub style: &'a Style,
    pub(crate) map: &'a ShadeMap,
    pub(crate) ripples: &'a Ripples,
}

/// The territory, afterglow and ripples of one board. Its owner tells it what happens to the board.
pub struct Scene {
    style: Style,
    map: ShadeMap,
    ripples: Ripples,
    ms_since_frame: f64,
    ms_since_step: f64,
    needs_frame: bool,
}

impl Scene {
    /// A blank scene for a board of this size.
    pub fn new(size: Size) -> Self {
        Self {
            style: Style::default(),
            map: ShadeMap::new(size),
            ripples: Ripples::default(),
            ms_since_frame: 0.0,
            ms_since_step: 0.0,
            needs_frame: true,
        }
    }

    /// How the board is shown.
    pub fn style(&self) -> &Style {
        &self.style
    }

    /// Changes how the board is shown.
    pub fn set_style(&mut self, style: Style) {
        self.style = style;
        self.request_frame();
    }

    /// Says that there is something new to see: an edit, or another view.
    pub fn request_frame(&mut self) {
        self.needs_frame = true;
    }

    /// Forgets all territory, afterglow and ripples, for a board of this size.
    pub fn reset(&mut self, size: Size) {
        self.map.reset(size);
        self.ripples = Ripples::default();
        self.request_frame();
    }

    /// Follows the board to another size, with its old top left corner at (`left`, `top`).
    pub fn resize(&mut self, size: Size, left: isize, top: isize) {
        self.map.resize(size, left, top);
        self.ripples = Ripples::default();
        self.request_frame();
    }

    /// Starts a ripple in a colour, round a cell.
    pub fn add_ripple(&mut self, x: usize, y: usize, color: u8) {
        self.ripples.add(x, y, color);
    }

    /// Call it before each step, so that a generation that no frame shows still claims territory.
    pub fn before_step(&mut self, board: &Board) {
        if self.style.shows_territory {
            for region in board.active_regions() {
                // A frame that is still up to date has claimed these cells already.
                if self.needs_frame {
                    self.map.claim(board, region);
                }
                self.map.update_margin(region, board.edges());
            }
        }
        self.ms_since_step = 0.0;
        self.request_frame();
    }

    /// Lets the afterglow and the ripples age.
    pub fn pass_time(&mut self, elapsed_ms: f64) {
        self.ms_since_frame += elapsed_ms;
        self.ms_since_step += elapsed_ms;
    }

    /// The board as it is now, or `None` if that would look like the last frame.
    ///
    /// # Panics
    /// If the board is not of the scene's size.
    pub fn next_frame(&mut self, board: &Board, view: View) -> Option<Frame<'_>> {
        assert!(board.size() == self.map.size(), "a scene must be resized with its board");
        let is_glowing = self.style.shows_afterglow && self.ms_since_step < AFTERGLOW_MS;
        if !(take(&mut self.needs_frame) || is_glowing && self.ms_since_frame >= AFTERGLOW_FRAME_MS)
        {
            return None;
        }
        let levels = (take(&mut self.ms_since_frame) * LEVELS_PER_MS + 0.5) as u32;
        self.ripples.fade(levels);
        // At least one level, so that a dead cell never looks alive.
        let glow_levels = levels.clamp(1, ALIVE.into()) as u8;
        self.map.fade(if self.style.shows_afterglow { glow_levels } else { ALIVE });
        self.map.claim(board, Region::whole(board.size()));
        Some(Frame { view, style: &self.style, map: &self.map, ripples: &self.ripples })
    }
}
