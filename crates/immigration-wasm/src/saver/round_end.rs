use immigration_saver::{Reason, Verdict};
use serde::Serialize;
use tsify::Tsify;

/// The `detail` of a `roundend` event.
#[derive(Tsify, Serialize)]
#[tsify(missing_as_null)]
pub struct RoundEnd {
    #[tsify(type = r#""dominance" | "limit" | "quiet" | "extinct""#)]
    reason: &'static str,
    /// A colour from 1 to 8, or null if none won.
    winner: Option<u8>,
    generation: f64,
}

impl RoundEnd {
    pub fn new(Verdict { reason, winner }: Verdict, generation: u64) -> Self {
        let reason = match reason {
            Reason::Dominance => "dominance",
            Reason::Limit => "limit",
            Reason::Quiet => "quiet",
            Reason::Extinct => "extinct",
        };
        Self { reason, winner, generation: generation as f64 }
    }
}
