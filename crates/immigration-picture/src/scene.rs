//! What a picture remembers from one frame to the next, and when a new frame is due.

use crate::color::{Ramps, Veil};
use crate::fields::Frame;
use crate::look::Look;
use crate::memory::shade::ALIVE;
use crate::memory::{Living, Moment, Ripples, ShadeMap};
use crate::pace::{Pace, Playback};
use crate::style::Style;
use crate::view::View;
use alloc::boxed::Box;
use core::mem::take;
use immigration_core::{Board, Region, Size};

/// The afterglow of tiles falls through all its levels in about a third of a second.
const LEVELS_PER_MS: f64 = 0.065;
/// Between slow generations that afterglow is redrawn at this interval, for this long.
const AFTERGLOW_FRAME_MS: f64 = 90.0;
const AFTERGLOW_MS: f64 = 480.0;

/// How soon the next frame is wanted.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum News {
    None,
    /// Something has moved, and is shown when the pace allows.
    Motion,
    /// Someone has changed something, and sees it at once.
    Change,
    /// The same, and nothing eases from the last frame to it.
    Cut,
}

/// The territory, light and motion of one board. Its owner tells it what happens to the board.
#[derive(Clone)]
pub struct Scene {
    /// How often it gives frames.
    pub pace: Pace,
    style: Style,
    veil: Veil,
    ramps: Box<Ramps>,
    shades: ShadeMap,
    ripples: Ripples,
    /// Tiles need none of this.
    living: Option<Box<Living>>,
    news: News,
    /// Whether the board's cells are as the last frame showed them.
    is_shown: bool,
    /// Whether steps change nothing. It is known only of a board that has settled.
    is_still: Option<bool>,
    /// Whether the last frame left something in motion.
    was_moving: bool,
    generation_ms: f64,
    ms_since_frame: f64,
    ms_since_step: f64,
}

impl Scene {
    /// A blank scene for a board of this size.
    pub fn new(size: Size) -> Self {
        let mut scene = Self {
            pace: Pace::default(),
            style: Style::default(),
            veil: Veil::NONE,
            ramps: Box::new([[0; 4]; _]),
            shades: ShadeMap::new(size),
            ripples: Ripples::default(),
            living: None,
            news: News::Cut,
            is_shown: false,
            is_still: None,
            was_moving: false,
            generation_ms: 0.0,
            ms_since_frame: 0.0,
            ms_since_step: 0.0,
        };
        scene.write_ramps();
        scene
    }

    /// How the board is shown.
    pub fn style(&self) -> &Style {
        &self.style
    }

    /// Changes how the board is shown.
    pub fn set_style(&mut self, style: Style) {
        if style == self.style {
            return;
        }
        self.style = style;
        self.write_ramps();
        if style.look == Look::Tiles {
            self.living = None;
        } else {
            let size = self.shades.plane.size();
            self.living.get_or_insert_with(|| Box::new(Living::new(size)));
        }
        self.note_edit();
        self.note(News::Cut);
    }

    /// Fades the picture.
    pub fn set_veil(&mut self, veil: Veil) {
        if veil != self.veil {
            self.veil = veil;
            self.write_ramps();
            self.note(News::Motion);
        }
    }

    /// Says what becomes of the frames.
    pub fn set_playback(&mut self, playback: Playback) {
        if playback != self.pace.playback() {
            self.pace.set_playback(playback);
            self.was_moving = false;
            self.note(News::Change);
        }
    }

    /// Says how many generations are played in a second, which is how fast cells swell and fade.
    pub fn set_speed(&mut self, speed: f64) {
        self.generation_ms = 1000.0 / speed;
    }

    /// Asks for a frame at once, as for another view.
    pub fn request_frame(&mut self) {
        self.note(News::Change);
    }

    /// Asks for a frame when the pace allows, as for a camera that moves.
    pub fn note_motion(&mut self) {
        self.was_moving = true;
        self.note(News::Motion);
    }

    /// Says that the cells or their rules were changed, other than by a step.
    pub fn note_edit(&mut self) {
        (self.is_shown, self.is_still) = (false, None);
        if let Some(living) = &mut self.living {
            living.note_change();
        }
        self.note(News::Change);
    }

    /// Forgets all territory, heat and ripples, for a board of this size.
    pub fn reset(&mut self, size: Size) {
        self.shades.plane.reset(size);
        if let Some(living) = &mut self.living {
            living.reset(size);
        }
        self.cut();
    }

    /// Follows the board to another size, with its old top left corner at (`left`, `top`).
    pub fn resize(&mut self, size: Size, left: isize, top: isize) {
        self.shades.plane.resize(size, left, top);
        if let Some(living) = &mut self.living {
            living.resize(size, left, top);
        }
        self.cut();
    }

    /// Says that cells of a colour have arrived round a cell, and starts a ripple there.
    pub fn note_arrival(&mut self, x: usize, y: usize, color: u8) {
        self.ripples.add(x, y, color);
        self.is_shown = false;
        if let Some(living) = &mut self.living {
            living.note_change();
        }
        self.note(News::Motion);
    }

    /// Call it before each step, so that a generation that no frame shows still leaves its mark.
    pub fn before_step(&mut self, board: &Board) {
        // A board where nothing differs from two generations ago is still, unless it has blinkers.
        let has_settled = board.active_regions().next().is_none();
        self.is_still =
            has_settled.then(|| self.is_still.unwrap_or_else(|| board.count_changes() == 0));
        let is_still = self.is_still == Some(true);
        if !self.is_shown && (self.style.shows_territory || self.living.is_some()) {
            board.active_regions().for_each(|region| self.shades.claim(board, region));
        }
        if let Some(living) = &mut self.living {
            living.before_step(board, is_still);
        }
        if !is_still {
            (self.is_shown, self.ms_since_step) = (false, 0.0);
        }
        if !is_still || self.has_afterglow() {
            self.note(News::Motion);
        }
    }

    /// Lets time pass.
    pub fn pass_time(&mut self, elapsed_ms: f64) {
        self.ms_since_frame += elapsed_ms;
        self.ms_since_step += elapsed_ms;
    }

    /// How long it is until a frame is due. It is infinite if there is nothing new to see.
    pub fn ms_to_next_frame(&self) -> f64 {
        self.wait_ms(self.pace.interval_ms()) - self.ms_since_frame
    }

    /// Brings the picture up to date with the board, if a frame of so many pixels is due, and says
    /// whether it was.
    ///
    /// # Panics
    /// If the board is not of the scene's size.
    pub fn update(&mut self, board: &Board, pixels: usize) -> bool {
        assert!(board.size() == self.shades.plane.size(), "a scene must be resized with its board");
        if self.ms_since_frame < self.wait_ms(self.pace.earliest_ms()) {
            return false;
        }
        let elapsed_ms = take(&mut self.ms_since_frame);
        // At least one level, so that a dead cell never looks alive.
        let levels = ((elapsed_ms * LEVELS_PER_MS + 0.5) as u8).clamp(1, ALIVE);
        if !self.is_shown || elapsed_ms > 0.0 {
            self.shades.fade(if self.style.shows_afterglow { levels } else { ALIVE });
            self.shades.claim(board, Region::whole(board.size()));
        }
        self.ripples.pass_time(elapsed_ms);
        self.follow(board, elapsed_ms);
        let gap_ms = self.was_moving.then_some(elapsed_ms);
        self.pace.note_picture(pixels, self.generation_ms, gap_ms);
        (self.news, self.is_shown, self.was_moving) = (News::None, true, self.is_moving());
        true
    }

    /// The picture as of the last update, in any view.
    pub fn frame(&self, board: &Board, view: View) -> Frame<'_> {
        Frame {
            view,
            coarseness: self.pace.coarseness(),
            style: &self.style,
            ramps: &self.ramps,
            edges: board.edges(),
            shades: &self.shades,
            ripples: &self.ripples,
            living: self.living.as_deref(),
        }
    }

    fn follow(&mut self, board: &Board, elapsed_ms: f64) {
        let Some((living, mut recipe)) = self.living.as_mut().zip(self.style.recipe(board.size()))
        else {
            return;
        };
        let is_still = self.pace.playback() == Playback::Still;
        if is_still {
            // A paused picture shows the present generation, and nothing else.
            recipe.ember_size = 0.0;
            self.ripples = Ripples::default();
        }
        // After a sleep, motion starts from the last interval, not from the last frame.
        let elapsed_ms =
            if self.was_moving { elapsed_ms } else { elapsed_ms.min(self.pace.interval_ms()) };
        let moment = Moment { elapsed_ms, generation_ms: self.generation_ms };
        living.follow(
            board,
            &self.shades,
            &recipe,
            Some(moment).filter(|_| !is_still && self.news != News::Cut),
        );
    }

    /// How long after the last frame the next is due, if frames may come at some interval.
    fn wait_ms(&self, interval_ms: f64) -> f64 {
        if self.news >= News::Change {
            0.0
        } else if self.news == News::Motion || self.is_moving() {
            interval_ms
        } else if self.has_afterglow() {
            AFTERGLOW_FRAME_MS
        } else {
            f64::INFINITY
        }
    }

    fn is_moving(&self) -> bool {
        self.living
            .as_ref()
            .is_some_and(|living| living.is_moving() || self.ripples.iter().next().is_some())
    }

    /// Whether the last frame showed tiles that are still fading.
    fn has_afterglow(&self) -> bool {
        let ms_from_step_to_frame = self.ms_since_step - self.ms_since_frame;
        self.living.is_none() && self.style.shows_afterglow && ms_from_step_to_frame < AFTERGLOW_MS
    }

    fn note(&mut self, news: News) {
        if news > self.news {
            self.news = news;
        }
    }

    fn cut(&mut self) {
        self.ripples = Ripples::default();
        self.note_edit();
        self.note(News::Cut);
    }

    fn write_ramps(&mut self) {
        self.style.write_ramps(&mut self.ramps);
        if self.veil.strength > 0.0 {
            self.veil.cover(&mut self.ramps);
        }
    }
}
