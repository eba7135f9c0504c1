//! How often pictures are drawn, and how finely. It follows what they turn out to cost.

/// What becomes of a board's pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Playback {
    /// The board is paused or unseen. Each picture is drawn at once, and shows the present generation.
    #[default]
    Paused,
    /// A [`Painter`](crate::Painter) paints them.
    Painted,
    /// A shader enlarges them.
    Shaded,
}

/// A rate of pictures.
#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub interval_ms: f64,
    /// A picture may come this early, which lets it fall in step with the generations.
    pub earliest_ms: f64,
}

const SIXTY: Rate = Rate { interval_ms: 1000.0 / 60.0, earliest_ms: 15.5 };
const THIRTY: Rate = Rate { interval_ms: 1000.0 / 30.0, earliest_ms: 30.0 };
const FIFTEEN: Rate = Rate { interval_ms: 1000.0 / 15.0, earliest_ms: 57.0 };

/// Thirty are painted a second if each has no more pixels than this, or the game is faster than fifteen.
const CHEAP_PIXELS: usize = 1_100_000;
/// They must also take no longer than this.
const CHEAP_MS: f64 = 9.0;
/// Pictures that take longer than this are made coarser.
const DEAR_MS: f64 = 33.0;
/// So are those that take this long, if the game cannot keep its speed.
const DEAR_WHILE_BEHIND_MS: f64 = 12.0;
const COARSEST: usize = 4;
/// It does less after this many dear pictures, and more after this many cheap ones.
const DEAR_PICTURES: u32 = 8;
const CHEAP_PICTURES: u32 = 30;
/// Pictures that were wanted at once and come further apart than this are not smooth.
const SMOOTH_GAP_MS: f64 = 36.5;

/// The governor of one board's pictures.
#[derive(Clone, Default)]
pub struct Pace {
    playback: Playback,
    /// At 0 it may paint thirty a second. From 1 up it paints fifteen, at that coarseness.
    cutback: usize,
    /// Since the cutback or the playback changed.
    pictures: u32,
    /// How often it has had to do less. Each time doubles the wait to do more, so that it does not waver.
    retreats: u32,
    mean_cost_ms: f64,
    mean_gap_ms: f64,
    wants_thirty: bool,
    is_behind: bool,
    /// The least time between two pictures that a host allows, or 0.
    pub limit_ms: f64,
}

impl Pace {
    /// What becomes of the pictures.
    pub fn playback(&self) -> Playback {
        self.playback
    }

    pub(crate) fn set_playback(&mut self, playback: Playback) {
        (self.playback, self.pictures, self.mean_gap_ms) = (playback, 0, 0.0);
    }

    /// Whether pictures come thirty times a second or more.
    pub fn is_smooth(&self) -> bool {
        self.playback != Playback::Paused
            && self.rate().interval_ms < SMOOTH_GAP_MS
            && !self.is_lagging()
    }

    /// Whether pictures have been coming too slowly for smooth motion, when they were asked for.
    pub(crate) fn is_lagging(&self) -> bool {
        self.mean_gap_ms > SMOOTH_GAP_MS
    }

    /// Says that the game has had to drop generations.
    pub fn note_behind(&mut self) {
        self.is_behind = true;
    }

    /// Says how long the last picture took to work out and paint.
    pub(crate) fn note_cost(&mut self, cost_ms: f64) {
        if self.playback != Playback::Painted {
            return;
        }
        // One stall, such as a garbage collection, must not count for much.
        let cost_ms = cost_ms.min(if self.cutback == 0 { 2.0 * CHEAP_MS } else { 2.0 * DEAR_MS });
        self.pictures = self.pictures.saturating_add(1);
        self.mean_cost_ms += (cost_ms - self.mean_cost_ms) / f64::from(self.pictures.min(16));
        let dear_ms =
            if core::mem::take(&mut self.is_behind) { DEAR_WHILE_BEHIND_MS } else { DEAR_MS };
        let (too_dear_ms, to_spare_ms) = match self.cutback {
            0 => (CHEAP_MS, 0.0),
            1 => (dear_ms, 0.6 * CHEAP_MS),
            // The next finer picture may have four times the pixels.
            _ => (dear_ms, 0.25 * dear_ms),
        };
        if self.pictures >= DEAR_PICTURES
            && self.mean_cost_ms > too_dear_ms
            && self.cutback < COARSEST
        {
            (self.cutback, self.pictures) = (self.cutback + 1, 0);
            self.retreats = (self.retreats + 1).min(8);
        } else if self.pictures >= CHEAP_PICTURES << self.retreats
            && self.mean_cost_ms < to_spare_ms
        {
            (self.cutback, self.pictures) = (self.cutback - 1, 0);
        }
    }

    /// Notes a picture of some pixels. `gap_ms` is the time since the last, if it was wanted at once.
    pub(crate) fn note_picture(&mut self, pixels: usize, generation_ms: f64, gap_ms: Option<f64>) {
        self.wants_thirty = pixels <= CHEAP_PIXELS || generation_ms < FIFTEEN.earliest_ms;
        let is_meant_smooth = self.rate().interval_ms < SMOOTH_GAP_MS;
        let gap_ms = gap_ms.filter(|_| is_meant_smooth).unwrap_or(0.0).min(3.0 * SMOOTH_GAP_MS);
        self.mean_gap_ms += (gap_ms - self.mean_gap_ms) / 32.0;
    }

    pub(crate) fn coarseness(&self) -> usize {
        if self.playback == Playback::Painted { self.cutback.max(1) } else { 1 }
    }

    pub(crate) fn rate(&self) -> Rate {
        let usual = match self.playback {
            Playback::Paused => return Rate { interval_ms: 0.0, earliest_ms: 0.0 },
            Playback::Painted if self.cutback == 0 && self.wants_thirty => THIRTY,
            Playback::Painted => FIFTEEN,
            Playback::Shaded => SIXTY,
        };
        let limited = |ms: f64| ms.max(self.limit_ms);
        Rate { interval_ms: limited(usual.interval_ms), earliest_ms: limited(usual.earliest_ms) }
    }
}
