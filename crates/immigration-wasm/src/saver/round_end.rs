use immigration_saver::{Reason, Verdict};
use serde::Serialize;
use tsify::Tsify;

/// Why a round ended.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ReasonName {
    Dominance,
    Limit,
    Quiet,
    Extinct,
}

/// The `detail` of a `roundend` event.
#[derive(Tsify, Serialize)]
#[tsify(missing_as_null)]
pub struct RoundEnd {
    reason: ReasonName,
    /// A colour from 1 to 8, or null if none won.
    winner: Option<u8>,
    generation: f64,
}

impl RoundEnd {
    pub fn new(Verdict { reason, winner }: Verdict, generation: u64) -> Self {
        let reason = match reason {
            Reason::Dominance => ReasonName::Dominance,
            Reason::Limit => ReasonName::Limit,
            Reason::Quiet => ReasonName::Quiet,
            Reason::Extinct => ReasonName::Extinct,
        };
        Self { reason, winner, generation: generation as f64 }
    }
}
