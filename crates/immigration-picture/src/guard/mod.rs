//! The flash guard. WCAG 2.3.1 allows at most a quarter of any 341x256 px area to flash more than
//! three times in a second.
//!
//! The guard paints a few pixels of each frame, its *probes*, and counts the *swings* of their
//! light. A frame that would go past the limit is never shown, whatever its cause. From then on the
//! viewer sees a *blend* of the last generations, until the exact picture has calmed down.

mod blend;
mod probes;
mod swings;

use crate::color::{Ramps, Rgba};
use crate::fields::Frame;
use alloc::boxed::Box;
use blend::Blend;
use core::mem::{replace, take};
use probes::Probes;
use swings::Swings;

/// No frame may make more of an area's probes flash. The rest of the guideline's quarter is for
/// the pixels between them.
const MOST_SHARE: f32 = 0.2;
/// The exact picture is calm below this share. The gap keeps the guard from wavering.
const CALM_SHARE: f32 = 0.15;
/// Each of the blend's two stages lags by this long.
const LAG_MS: f64 = 250.0;
/// The lag runs out over this long, as the picture turns exact again.
const SHARPENING_MS: f64 = 600.0;
/// It waits this long before that, if the board is calm but goes on changing.
const CALM_MS: f64 = 2400.0;
/// A viewer's pan or zoom is no flash once the cells have been still for this long. Any sooner, a
/// board could flash for as long as it was being moved.
const STILL_MS: f64 = 500.0;

#[derive(Clone, Default)]
pub(crate) struct FlashGuard {
    probes: Probes,
    /// Those of the frames that were shown.
    seen: Swings,
    /// When the frame that the probes hold was shown, if it was. It joins `seen` at the next frame,
    /// as only then is it known how long it took to paint.
    shown_time_ms: Option<f64>,
    /// How much of the worst area flashed in the last frame.
    share: f32,
    /// Present while it acts.
    calming: Option<Box<Calming>>,
    has_new_cells: bool,
    is_moved_by_viewer: bool,
    /// When it last had a frame, and when one last had new cells.
    frame_time_ms: f64,
    change_time_ms: f64,
}

#[derive(Clone)]
struct Calming {
    blend: Blend,
    /// Those of the exact frames, which nobody sees.
    unseen: Swings,
    /// When those last flashed.
    flash_time_ms: f64,
}

impl FlashGuard {
    pub fn set_colors(&mut self, ramps: &Ramps, background: Rgba) {
        self.probes.set_colors(ramps, background);
    }

    pub fn note_new_cells(&mut self) {
        self.has_new_cells = true;
    }

    pub fn note_moved_by_viewer(&mut self) {
        self.is_moved_by_viewer = true;
    }

    pub fn note_cost(&mut self, cost_ms: f64) {
        self.shown_time_ms = self.shown_time_ms.map(|time_ms| time_ms + cost_ms);
    }

    pub fn is_acting(&self) -> bool {
        self.calming.is_some()
    }

    /// How much the last frame flashed, where 1 is the limit.
    pub fn nearness_to_limit(&self) -> f32 {
        self.share / MOST_SHARE
    }

    pub fn switch_off(&mut self) {
        (self.calming, self.share) = (None, 0.0);
    }

    /// Takes in an exact frame, and says whether [`FlashGuard::blended`] of it may be shown now.
    pub fn admit(&mut self, exact: Frame, now_ms: f64) -> bool {
        if let Some(time_ms) = self.shown_time_ms {
            self.seen.record(&self.probes, time_ms.min(now_ms));
        }
        let elapsed_ms = (now_ms - replace(&mut self.frame_time_ms, now_ms)).max(0.0);
        if take(&mut self.has_new_cells) {
            self.change_time_ms = now_ms;
        }
        let is_only_moved =
            take(&mut self.is_moved_by_viewer) && now_ms - self.change_time_ms > STILL_MS;
        self.probes.measure(exact);
        let lag_ms = self.watch_exact(now_ms);
        if let Some(calming) = self.calming.as_mut().filter(|_| lag_ms > 0.0) {
            calming.blend.follow(&exact.fields(), (elapsed_ms / (elapsed_ms + lag_ms)) as f32);
            self.probes.measure(Frame { blend: Some(calming.blend.grids()), ..exact });
        }
        if is_only_moved {
            self.seen.skip_to(&self.probes);
        }

        self.share = self.seen.flashing_share(&self.probes, now_ms);
        let is_safe = self.share <= MOST_SHARE;
        self.shown_time_ms = is_safe.then_some(now_ms);
        if is_safe && lag_ms == 0.0 {
            self.calming = None;
        } else if !self.is_acting() {
            let (blend, unseen) = (Blend::default(), self.seen.clone());
            self.calming = Some(Box::new(Calming { blend, unseen, flash_time_ms: now_ms }));
        }
        is_safe
    }

    /// What the viewer sees of the exact frame that was last admitted.
    pub fn blended<'a>(&'a self, exact: Frame<'a>) -> Frame<'a> {
        Frame { blend: self.calming.as_ref().map(|calming| calming.blend.grids()), ..exact }
    }

    /// Counts the swings of the exact frame that the probes have measured, and gives the lag that it needs.
    fn watch_exact(&mut self, now_ms: f64) -> f64 {
        let Some(calming) = &mut self.calming else { return 0.0 };
        if calming.unseen.flashing_share(&self.probes, now_ms) > CALM_SHARE {
            calming.flash_time_ms = now_ms;
        }
        calming.unseen.record(&self.probes, now_ms);
        let sharpening_time_ms = self.change_time_ms.min(calming.flash_time_ms + CALM_MS);
        LAG_MS * (1.0 - (now_ms - sharpening_time_ms) / SHARPENING_MS).clamp(0.0, 1.0)
    }
}
