//! The passage from one round to the next: the winner's map stays, fades out, and the next fades in.

const VICTORY_MS: f64 = 2400.0;
const FADE_OUT_MS: f64 = 1100.0;
const FADE_IN_MS: f64 = 700.0;

#[derive(Clone, Copy)]
pub(crate) enum Phase {
    /// The round has begun, and may still be fading in.
    Playing { ms_to_full_view: f64 },
    /// The round has its verdict.
    Over { ms_to_next_round: f64 },
}

impl Phase {
    pub const IN_FULL_VIEW: Self = Self::Playing { ms_to_full_view: 0.0 };
    pub const FADING_IN: Self = Self::Playing { ms_to_full_view: FADE_IN_MS };
    pub const JUST_OVER: Self = Self::Over { ms_to_next_round: VICTORY_MS + FADE_OUT_MS };

    pub fn pass_time(&mut self, elapsed_ms: f64) {
        let (Self::Playing { ms_to_full_view: ms } | Self::Over { ms_to_next_round: ms }) = self;
        *ms = (*ms - elapsed_ms).max(0.0);
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Over { .. })
    }

    pub fn has_faded_out(self) -> bool {
        matches!(self, Self::Over { ms_to_next_round: 0.0 })
    }

    /// How visible the picture is, from 0 to 1.
    pub fn opacity(self) -> f64 {
        match self {
            Self::Playing { ms_to_full_view } => 1.0 - ms_to_full_view / FADE_IN_MS,
            Self::Over { ms_to_next_round } => (ms_to_next_round / FADE_OUT_MS).min(1.0),
        }
    }
}
