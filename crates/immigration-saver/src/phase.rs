//! The passage from one round to the next: the result stays, fades out, and the next round comes in.

use immigration_picture::Reveal;

/// The winner's map stays this long, or this long if there is a finale: its replay, and three seconds more.
const VICTORY_MS: f64 = 2400.0;
const FINALE_MS: f64 = 9400.0;
const FADE_OUT_MS: f64 = 1100.0;
/// The last round's background gives way in this long, while the picture spreads for longer.
const FADE_IN_MS: f64 = 700.0;
const REVEAL_MS: f64 = 2800.0;

#[derive(Clone, Copy)]
pub(crate) enum Phase {
    /// The round has begun, and may still be coming in, or holding its words to be read.
    Playing { ms_to_fade_in: f64, ms_to_spread: f64, ms_to_hold: f64 },
    /// The round has its verdict.
    Over { has_finale: bool, age_ms: f64 },
}

impl Phase {
    pub const IN_FULL_VIEW: Self = Self::holding(0.0);
    pub const SPREADING: Self =
        Self::Playing { ms_to_fade_in: 0.0, ms_to_spread: REVEAL_MS, ms_to_hold: 0.0 };

    pub const fn holding(ms_to_hold: f64) -> Self {
        Self::Playing { ms_to_fade_in: 0.0, ms_to_spread: 0.0, ms_to_hold }
    }

    /// Has a round that is beginning fade in as well.
    pub fn fade_in(&mut self) {
        if let Self::Playing { ms_to_fade_in, .. } = self {
            *ms_to_fade_in = FADE_IN_MS;
        }
    }

    /// Has a round that is beginning show whole at once. It still holds its words.
    pub fn come_into_view(&mut self) {
        if let Self::Playing { ms_to_hold, .. } = *self {
            *self = Self::holding(ms_to_hold);
        }
    }

    pub fn is_holding(self) -> bool {
        matches!(self, Self::Playing { ms_to_hold, .. } if ms_to_hold > 0.0)
    }

    pub fn pass_time(&mut self, elapsed_ms: f64) {
        match self {
            Self::Playing { ms_to_fade_in, ms_to_spread, ms_to_hold } => {
                for ms in [ms_to_fade_in, ms_to_spread, ms_to_hold] {
                    *ms = (*ms - elapsed_ms).max(0.0);
                }
            }
            Self::Over { age_ms, .. } => *age_ms += elapsed_ms,
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Over { .. })
    }

    pub fn is_finale(self) -> bool {
        matches!(self, Self::Over { has_finale: true, .. })
    }

    pub fn has_faded_out(self) -> bool {
        self.is_over() && self.opacity() == 0.0
    }

    /// How visible the picture is, from 0 to 1.
    pub fn opacity(self) -> f64 {
        match self {
            Self::Playing { ms_to_fade_in, .. } => 1.0 - ms_to_fade_in / FADE_IN_MS,
            Self::Over { has_finale, age_ms } => {
                let stay_ms = if has_finale { FINALE_MS } else { VICTORY_MS };
                (1.0 - (age_ms - stay_ms) / FADE_OUT_MS).clamp(0.0, 1.0)
            }
        }
    }

    pub fn reveal(self) -> Reveal {
        match self {
            Self::Playing { ms_to_spread, .. } => Reveal(1.0 - (ms_to_spread / REVEAL_MS) as f32),
            Self::Over { .. } => Reveal::WHOLE,
        }
    }
}
