//! Turns time into generations, whatever the display's refresh rate, and into words.

/// A longer gap between frames is a stall or a sleep, and is not made up for.
const LONGEST_FRAME_MS: f64 = 250.0;
/// A fast game plays several generations at a time, rather than wake more often than this.
const SHORTEST_SLEEP_MS: f64 = 16.0;
/// A slow game wakes this often, so that none of its sleep is taken for a stall.
const LONGEST_SLEEP_MS: f64 = 200.0;

/// Counts generations off the time that passes.
#[derive(Clone, Default)]
pub struct Clock {
    /// The part of a generation that has already passed.
    fraction: f64,
}

impl Clock {
    /// The time that counts, out of the time between two frames.
    pub fn counted(elapsed_ms: f64) -> f64 {
        // A clock set back, or a time that is no number, counts as none.
        if elapsed_ms > 0.0 { elapsed_ms.min(LONGEST_FRAME_MS) } else { 0.0 }
    }

    /// The generations that fall due in some time, at `speed` generations a second.
    pub fn generations_due(&mut self, elapsed_ms: f64, speed: f64) -> u32 {
        self.fraction += elapsed_ms * speed / 1000.0;
        // Rounding keeps a speed that divides the refresh rate off the knife edge between frames.
        let due = (self.fraction + 0.1) as u32;
        self.fraction -= f64::from(due);
        due
    }

    /// How long it is until the next generation falls due.
    pub fn ms_to_next_generation(&self, speed: f64) -> f64 {
        ((1.0 - self.fraction) * 1000.0 / speed).clamp(SHORTEST_SLEEP_MS, LONGEST_SLEEP_MS)
    }
}

/// What the clock shows at an hour from 0 to 23. Twelve hours have no AM or PM.
pub fn time_of_day(hour: u32, minute: u32, has_twelve_hours: bool) -> String {
    match has_twelve_hours {
        true => format!("{}:{minute:02}", (hour + 11) % 12 + 1),
        false => format!("{hour:02}:{minute:02}"),
    }
}
