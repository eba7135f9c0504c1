//! What a picture remembers from one frame to the next.

use crate::color::{Fade, Ramps};
use crate::fields::{Frame, Reveal};
use crate::guard::FlashGuard;
use crate::look::Look;
use crate::memory::shade::ALIVE;
use crate::memory::{Animation, Moment, Ripples, ShadeMap, Territory};
use crate::pace::{Pace, Playback};
use crate::schedule::{Pending, Schedule};
use crate::style::Style;
use crate::view::View;
use alloc::boxed::Box;
use core::mem::{replace, take};
use immigration_core::{Board, Region, Size};

/// The afterglow of tiles falls through all its levels in about a third of a second.
const LEVELS_PER_MS: f64 = 0.065;
/// It is surely gone after this long.
const AFTERGLOW_MS: f64 = 480.0;
/// The core does not track which parts of a very narrow board have settled.
const TINY_BOARD: usize = 4096;

/// The territory, light and motion of one board. Its owner tells it what happens to the board.
#[derive(Clone)]
pub struct Picture {
    schedule: Schedule,
    style: Style,
    fade: Fade,
    reveal: Reveal,
    ramps: Box<Ramps>,
    shades: ShadeMap,
    ripples: Ripples,
    /// Tiles need none of this.
    animation: Option<Box<Animation>>,
    guard: FlashGuard,
    /// Whether the board's cells are as the last frame showed them.
    is_shown: bool,
    /// Whether the last frame showed tiles that were still fading.
    has_afterglow: bool,
    /// Whether they have been changed since the last step.
    is_edited: bool,
    /// Whether that step changed any, if that has been counted.
    has_changes: Option<bool>,
    generation_ms: f64,
    ms_since_change: f64,
}

impl Picture {
    /// A blank picture for a board of this size.
    pub fn new(size: Size) -> Self {
        let mut picture = Self {
            schedule: Schedule::default(),
            style: Style::default(),
            fade: Fade::NONE,
            reveal: Reveal::WHOLE,
            ramps: Box::new([[0; 4]; _]),
            shades: ShadeMap::new(size),
            ripples: Ripples::default(),
            animation: None,
            guard: FlashGuard::default(),
            is_shown: false,
            has_afterglow: false,
            is_edited: true,
            has_changes: None,
            generation_ms: 0.0,
            ms_since_change: 0.0,
        };
        picture.write_ramps();
        picture.cut();
        picture
    }

    /// That of its board.
    pub fn size(&self) -> Size {
        self.shades.plane.size()
    }

    /// How the board is shown.
    pub fn style(&self) -> &Style {
        &self.style
    }

    /// Changes how the board is shown.
    pub fn set_style(&mut self, style: Style) {
        if replace(&mut self.style, style) == style {
            return;
        }
        self.write_ramps();
        if !style.limits_flashing {
            self.guard.switch_off();
        }
        if style.look == Look::Tiles {
            self.animation = None;
        } else {
            let size = self.shades.plane.size();
            self.animation.get_or_insert_with(|| Box::new(Animation::new(size)));
        }
        self.cut();
    }

    /// Fades the picture.
    pub fn set_fade(&mut self, fade: Fade) {
        if replace(&mut self.fade, fade) != fade {
            self.write_ramps();
            self.schedule.note(Pending::Motion);
        }
    }

    /// Shows only as much of the picture as has spread from its middle.
    pub fn set_reveal(&mut self, reveal: Reveal) {
        if replace(&mut self.reveal, reveal) != reveal {
            self.schedule.note(Pending::Motion);
        }
    }

    /// Who holds the ground of the board now, on a map of some size.
    pub fn territory(&mut self, board: &Board, size: Size) -> Territory {
        self.shades.claim(board, Region::whole(board.size()));
        Territory::of(&self.shades, size)
    }

    /// Glides to a territory of the picture's size.
    pub fn show_territory(&mut self, territory: &Territory) {
        territory.copy_to(&mut self.shades);
        self.note_new_cells(Pending::Motion);
    }

    /// How often it gives frames.
    pub fn pace(&self) -> &Pace {
        &self.schedule.pace
    }

    /// Says how long the last frame took to work out and paint.
    pub fn note_cost(&mut self, cost_ms: f64) {
        self.schedule.pace.note_cost(cost_ms);
        self.guard.note_cost(cost_ms);
    }

    /// How often it gives frames, to be limited or slowed.
    pub fn pace_mut(&mut self) -> &mut Pace {
        &mut self.schedule.pace
    }

    /// Says what becomes of the frames.
    pub fn set_playback(&mut self, playback: Playback) {
        self.schedule.set_playback(playback);
    }

    /// Says how many generations are played in a second, which is how fast cells swell and fade.
    pub fn set_speed(&mut self, speed: f64) {
        self.generation_ms = 1000.0 / speed;
    }

    /// Asks for a frame at once, as for another view.
    pub fn request_frame(&mut self) {
        self.schedule.note(Pending::Change);
    }

    /// Says that the viewer has panned, zoomed or resized the picture. Over still cells that is no flashing.
    pub fn note_moved_by_viewer(&mut self) {
        self.guard.note_moved_by_viewer();
        self.request_frame();
    }

    /// Asks for another frame when the pace allows, as for a camera that moves.
    pub fn keep_moving(&mut self) {
        self.schedule.keep_running();
    }

    /// Says that the cells or their rules were changed, other than by a step.
    pub fn note_edit(&mut self) {
        self.note_new_cells(Pending::Change);
    }

    /// Says that the cells have moved on, by steps that it was not told of one by one.
    pub fn note_step(&mut self) {
        self.note_new_cells(Pending::Motion);
    }

    /// Says that its board now holds another part of a larger one. Those cells have not changed, so that is no flashing.
    pub fn show_other_part(&mut self, board: &Board) {
        let is_shown = self.is_shown;
        self.reset(board.size());
        self.shades.claim(board, Region::whole(board.size()));
        self.is_shown = is_shown;
    }

    /// Says that cells of a colour have arrived round a cell, and starts a ripple there.
    pub fn note_arrival(&mut self, x: usize, y: usize, color: u8) {
        self.ripples.add(x, y, color);
        self.note_new_cells(Pending::Motion);
    }

    /// Forgets who held the ground of a region, whose cells were changed.
    pub fn forget_ground(&mut self, region: Region) {
        self.shades.forget(region);
        self.note_edit();
    }

    /// Forgets all territory, heat and ripples, for a board of this size.
    pub fn reset(&mut self, size: Size) {
        self.shades.plane.reset(size);
        if let Some(animation) = &mut self.animation {
            animation.reset(size);
        }
        self.cut();
    }

    /// Follows the board to another size, with its old top left corner at (`left`, `top`).
    pub fn resize(&mut self, size: Size, left: isize, top: isize) {
        self.shades.plane.resize(size, left, top);
        if let Some(animation) = &mut self.animation {
            animation.resize(size, left, top);
        }
        self.cut();
    }

    /// Call it before each step, so that a generation that no frame shows still leaves its mark.
    pub fn before_step(&mut self, board: &Board) {
        let will_change = self.will_change(board);
        if !self.is_shown && (self.style.shows_territory || self.animation.is_some()) {
            board.active_regions().for_each(|region| self.shades.claim(board, region));
        }
        if will_change {
            (self.is_shown, self.ms_since_change) = (false, 0.0);
        }
        let is_cooling = self
            .animation
            .as_mut()
            .is_some_and(|animation| animation.before_step(board, will_change));
        if will_change || is_cooling || self.has_afterglow {
            self.schedule.note(Pending::Motion);
        }
    }

    /// Lets time pass.
    pub fn pass_time(&mut self, elapsed_ms: f64) {
        self.schedule.pass_time(elapsed_ms);
        self.ripples.pass_time(elapsed_ms);
        self.ms_since_change += elapsed_ms;
    }

    /// How long it is until a frame is due. It is infinite if there is nothing new to see.
    pub fn ms_to_next_frame(&self) -> f64 {
        self.schedule.ms_to_next_frame()
    }

    /// Brings the picture up to date with the board if a frame of so many pixels is due, and says
    /// whether it was.
    ///
    /// # Panics
    /// If the board is not of the picture's size.
    pub fn update(&mut self, board: &Board, pixels: usize) -> bool {
        assert!(
            board.size() == self.shades.plane.size(),
            "a picture must be resized with its board"
        );
        let Some(turn) = self.schedule.take_turn(pixels, self.generation_ms) else { return false };
        if !self.is_shown {
            self.guard.note_new_cells();
        }
        if !replace(&mut self.is_shown, true) || self.has_afterglow && turn.ms_since_frame > 0.0 {
            // At least one level, so that a dead cell never looks alive.
            let levels = ((turn.ms_since_frame * LEVELS_PER_MS + 0.5) as u8).clamp(1, ALIVE);
            self.shades.fade(if self.style.shows_afterglow { levels } else { ALIVE });
            self.shades.claim(board, Region::whole(board.size()));
        }
        self.has_afterglow = self.animation.is_none()
            && self.style.shows_afterglow
            && self.ms_since_change < AFTERGLOW_MS;
        if self.animation.is_some() {
            self.update_animation(board, turn.motion_ms);
        } else if self.has_afterglow || self.ripples.iter().next().is_some() {
            self.schedule.note(Pending::Afterglow);
        }
        true
    }

    /// The exact picture as of the last update, in any view. It is for a still.
    pub fn frame(&self, board: &Board, view: View) -> Frame<'_> {
        Frame {
            view,
            coarseness: self.pace().coarseness(),
            style: &self.style,
            ramps: &self.ramps,
            reveal: self.reveal,
            edges: board.edges(),
            shades: &self.shades,
            ripples: &self.ripples,
            animation: self.animation.as_deref(),
            blend: None,
        }
    }

    /// The picture to show a viewer after an update, at a time on the viewer's own clock. It is
    /// blended if the exact one flashes, and there is none if the last must stay for now.
    pub fn guarded_frame(&mut self, board: &Board, view: View, now_ms: f64) -> Option<Frame<'_>> {
        let mut guard = take(&mut self.guard);
        let is_safe = !self.style.limits_flashing || guard.admit(self.frame(board, view), now_ms);
        self.guard = guard;
        if self.guard.is_acting() {
            self.schedule.keep_running();
        }
        is_safe.then(|| self.guard.blended(self.frame(board, view)))
    }

    /// Whether the flash guard is blending generations. It then wants frames, even while paused.
    pub fn is_guarded(&self) -> bool {
        self.guard.is_acting()
    }

    /// How much the last frame flashed, where 1 is the limit.
    pub fn nearness_to_flash_limit(&self) -> f64 {
        self.guard.nearness_to_limit().into()
    }

    /// Whether the next step may change a cell. It cannot if the last changed none, but to count
    /// the changes is worth while only on a board that has settled, or a tiny one.
    fn will_change(&mut self, board: &Board) -> bool {
        let (has_settled, is_edited) =
            (board.active_regions().next().is_none(), take(&mut self.is_edited));
        if is_edited || !has_settled {
            self.has_changes = None;
        }
        let is_worth_counting = !is_edited && (has_settled || board.size().area() <= TINY_BOARD);
        !is_worth_counting || *self.has_changes.get_or_insert_with(|| board.count_changes() > 0)
    }

    fn update_animation(&mut self, board: &Board, motion_ms: Option<f64>) {
        let Some((animation, mut parameters)) =
            self.animation.as_mut().zip(self.style.parameters(board.size()))
        else {
            return;
        };
        if self.schedule.pace.playback() == Playback::Paused {
            // A paused picture shows the present generation, and nothing else.
            parameters.afterglow_size = 0.0;
            self.ripples = Ripples::default();
        }
        let moment =
            motion_ms.map(|elapsed_ms| Moment { elapsed_ms, generation_ms: self.generation_ms });
        animation.update(board, &self.shades, &parameters, moment);
        if animation.is_moving() || self.ripples.iter().next().is_some() {
            self.schedule.keep_running();
        }
    }

    fn note_new_cells(&mut self, pending: Pending) {
        (self.is_shown, self.is_edited) = (false, true);
        if let Some(animation) = &mut self.animation {
            animation.note_change();
        }
        self.schedule.note(pending);
    }

    fn cut(&mut self) {
        self.ripples = Ripples::default();
        self.note_new_cells(Pending::Cut);
    }

    fn write_ramps(&mut self) {
        self.style.write_ramps(&mut self.ramps);
        if self.fade.strength > 0.0 {
            self.fade.cover(&mut self.ramps);
        }
        self.guard.set_colors(&self.ramps, self.style.inks.background);
    }
}
